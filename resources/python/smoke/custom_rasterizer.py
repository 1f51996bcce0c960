"""Draws one triangle with Hunyuan3D's rasterizer, and checks what it covers."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch

    # isort: split
    import custom_rasterizer_kernel

    # With CPU tensors it would silently take a CPU path.
    vertices = torch.tensor([[-0.8, -0.8, 0, 1], [0.8, -0.8, 0, 1], [0, 0.8, 0, 1]], device="cuda")
    triangles = torch.tensor([[0, 1, 2]], device="cuda", dtype=torch.int32)
    ids, weights = custom_rasterizer_kernel.rasterize_image(vertices, triangles, torch.zeros(0), 128, 128, 1e-6, 0)
    covered = (ids == 1).float()
    # The triangle's area is 1.28 of the screen's 4.
    torch.testing.assert_close(float(covered.mean()), 0.32, atol=0.015, rtol=0)
    torch.testing.assert_close(weights.sum(-1), covered, atol=1e-4, rtol=0)
    return {}
