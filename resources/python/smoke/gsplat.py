"""Draws one red Gaussian with gsplat, and checks its pixel and gradient."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from gsplat import rasterization

    colours = torch.tensor([[1.0, 0, 0]], device="cuda", requires_grad=True)
    image, _, _ = rasterization(
        means=torch.tensor([[0.0, 0, 4]], device="cuda"),
        quats=torch.tensor([[1.0, 0, 0, 0]], device="cuda"),
        scales=torch.full((1, 3), 0.5, device="cuda"),
        opacities=torch.tensor([0.8], device="cuda"),
        colors=colours,
        viewmats=torch.eye(4, device="cuda")[None],
        Ks=torch.tensor([[[64.0, 0, 32], [0, 64, 32], [0, 0, 1]]], device="cuda"),
        width=64,
        height=64,
    )
    torch.testing.assert_close(image[0, 32, 32].tolist(), [0.8, 0.0, 0.0], atol=0.02, rtol=0)
    image[0, 32, 32].sum().backward()
    torch.testing.assert_close(colours.grad[0].tolist(), [0.8] * 3, atol=0.02, rtol=0)
    return {}
