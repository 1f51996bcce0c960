"""Compares CublasLinear with torch's own linear layer."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from cublas_ops import CublasLinear

    torch.manual_seed(0)
    inputs = torch.randn(64, 256, device="cuda", dtype=torch.float16)
    for bias in (True, False):
        layer = CublasLinear(256, 128, bias=bias, device="cuda", dtype=torch.float16)
        with torch.no_grad():
            expected = torch.nn.functional.linear(inputs, layer.weight, layer.bias)
            # It accumulates in half precision, which is its point.
            torch.testing.assert_close(layer(inputs), expected, atol=2e-2, rtol=2e-2)
    return {}
