"""Compares causal-conv1d's values and gradients with torch's convolution."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from causal_conv1d import causal_conv1d_fn

    torch.manual_seed(0)
    inputs = [torch.randn(shape, device="cuda", requires_grad=True) for shape in ((2, 16, 64), (16, 4), (16,))]
    signal, weights, bias = (tensor.double() for tensor in inputs)
    expected = torch.nn.functional.conv1d(signal, weights[:, None], bias, padding=3, groups=16)[..., :64].float()
    actual = causal_conv1d_fn(*inputs)
    torch.testing.assert_close(actual, expected, atol=1e-3, rtol=1e-3)
    slope = torch.randn_like(actual)
    torch.testing.assert_close(
        torch.autograd.grad(actual, inputs, slope), torch.autograd.grad(expected, inputs, slope), atol=1e-3, rtol=1e-3
    )
    return {}
