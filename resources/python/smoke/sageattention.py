"""Compares SageAttention with exact attention."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from sageattention import core, sageattn

    # The package swallows a failure to load its kernels. Importing them here shows the reason.
    major, minor = torch.cuda.get_device_capability()
    family = "90" if major == 9 else "89" if (major, minor) >= (8, 9) else "80"
    if major >= 8 and not getattr(core, f"SM{family}_ENABLED"):
        __import__(f"sageattention._qattn_sm{family}")
        raise AssertionError(f"SageAttention could not load its sm{family} kernels")

    torch.manual_seed(0)
    q, k, v = (torch.randn(2, 8, 512, 128, device="cuda", dtype=torch.float16) for _ in range(3))
    expected = (q.float() @ k.float().transpose(-1, -2) / 128**0.5).softmax(-1) @ v.float()
    # Eight-bit attention is a few per cent off by design; a broken kernel is off by the whole.
    error = float((sageattn(q, k, v).float() - expected).norm() / expected.norm())
    if not error < 0.1:
        raise AssertionError(f"SageAttention is off by {error:.0%}")
    print(f"Relative error: {error:.4f}")
    return {}
