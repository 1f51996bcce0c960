"""Compares a matrix product and a convolution on the GPU with the CPU's."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch

    torch.manual_seed(0)
    left, right = torch.rand(2, 64, 64)
    torch.testing.assert_close((left.cuda() @ right.cuda()).relu().cpu(), left @ right, atol=0, rtol=1e-2)
    image, weights = torch.rand(1, 3, 32, 32), torch.rand(4, 3, 3, 3)
    convolve = torch.nn.functional.conv2d
    torch.testing.assert_close(
        convolve(image.cuda(), weights.cuda()).cpu(), convolve(image, weights), atol=0, rtol=1e-2
    )
    return {}
