"""Packs weights into four bits and back, and compares them with the original."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from bitsandbytes.functional import dequantize_4bit, quantize_4bit

    torch.manual_seed(0)
    weights = torch.randn(256, 256, device="cuda")
    packed, state = quantize_4bit(weights, quant_type="nf4")
    # Four bits are a tenth off by design; a broken kernel is off by the whole.
    error = float((dequantize_4bit(packed, state) - weights).norm() / weights.norm())
    if not error < 0.15:
        raise AssertionError(f"bitsandbytes is off by {error:.0%}")
    return {}
