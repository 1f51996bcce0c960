"""Compares FlashAttention's values and gradients with exact attention."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from flash_attn import flash_attn_func

    torch.manual_seed(0)
    inputs = [torch.randn(2, 256, 4, 64, device="cuda", dtype=torch.float16, requires_grad=True) for _ in range(3)]
    q, k, v = (tensor.float().transpose(1, 2) for tensor in inputs)
    expected = ((q @ k.transpose(-1, -2) / 8).softmax(-1) @ v).transpose(1, 2).half()
    actual = flash_attn_func(*inputs)
    torch.testing.assert_close(actual, expected, atol=5e-3, rtol=1e-2)
    weights = torch.randn_like(actual)
    torch.testing.assert_close(
        torch.autograd.grad(actual, inputs, weights),
        torch.autograd.grad(expected, inputs, weights),
        atol=1e-2,
        rtol=1e-2,
    )
    return {}
