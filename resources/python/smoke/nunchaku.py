"""Compares Nunchaku's product with four-bit weights with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from nunchaku._C import ops

    torch.manual_seed(0)
    outputs, inputs, group = 64, 512, 64
    vector = torch.randn(1, inputs, device="cuda", dtype=torch.float16)
    scales, zeros = (0.1 * torch.randn(inputs // group, outputs, device="cuda", dtype=torch.float16) for _ in range(2))
    # Every weight is 3, so the order in which they are packed does not matter.
    packed = torch.full((outputs // 4, inputs // 2), 0x33333333, device="cuda", dtype=torch.int32)
    weights = (3 * scales.float() + zeros.float()).repeat_interleave(group, dim=0)
    actual = ops.gemv_awq(vector, packed, scales, zeros, 1, outputs, inputs, group)
    torch.testing.assert_close(actual.float(), vector.float() @ weights, atol=0.05, rtol=0.01)
    return {}
