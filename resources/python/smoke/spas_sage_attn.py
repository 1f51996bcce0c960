"""Compares SpargeAttention with exact attention, on a sequence too short to skip any of it."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import spas_sage_attn
    import torch

    # Only woct0rdho's fork has the function that also serves RTX 20 cards.
    attend = getattr(spas_sage_attn, "spas_sage_attn_meansim", spas_sage_attn.spas_sage2_attn_meansim_cuda)
    torch.manual_seed(0)
    q, k, v = (torch.randn(2, 8, 128, 128, device="cuda", dtype=torch.float16) for _ in range(3))
    expected = (q.float() @ k.float().transpose(-1, -2) / 128**0.5).softmax(-1) @ v.float()
    # Eight-bit attention is a few per cent off by design; a broken kernel is off by the whole.
    error = float((attend(q, k, v).float() - expected).norm() / expected.norm())
    if not error < 0.2:
        raise AssertionError(f"SpargeAttention is off by {error:.0%}")
    return {}
