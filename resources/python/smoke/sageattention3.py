"""Compares SageAttention 3 with exact attention."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from sageattn3 import sageattn3_blackwell

    torch.manual_seed(0)
    q, k, v = (torch.randn(2, 8, 512, 128, device="cuda", dtype=torch.float16) for _ in range(3))
    # The reference comes first, because some versions change k in place.
    expected = torch.nn.functional.scaled_dot_product_attention(q, k, v).float()
    error = float((sageattn3_blackwell(q, k, v).float() - expected).norm() / expected.norm())
    if not error < 0.5:
        raise AssertionError(f"SageAttention 3 is off by {error:.0%}")
    return {}
