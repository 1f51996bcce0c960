"""Compares FlashAttention 3 with exact attention."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from flash_attn_interface import flash_attn_func

    torch.manual_seed(0)
    inputs = [torch.randn(2, 256, 4, 128, device="cuda", dtype=torch.bfloat16) for _ in range(3)]
    q, k, v = (tensor.float().transpose(1, 2) for tensor in inputs)
    expected = ((q @ k.transpose(-1, -2) / 128**0.5).softmax(-1) @ v).transpose(1, 2)
    result = flash_attn_func(*inputs)
    # Older versions also return the softmax's sums.
    actual = result[0] if isinstance(result, tuple) else result
    torch.testing.assert_close(actual.float(), expected, atol=2e-2, rtol=2e-2)
    return {}
