"""Compares a linear layer with eight-bit weights with the original."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from torchao.quantization import Int8WeightOnlyConfig, quantize_

    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(256, 256)).cuda().requires_grad_(False)
    inputs = torch.randn(32, 256, device="cuda")
    expected = model(inputs)
    quantize_(model, Int8WeightOnlyConfig())
    torch.testing.assert_close(model(inputs), expected, atol=0.03, rtol=0)
    return {}
