"""Draws one red voxel, and checks the pixel that looks through it."""

from __future__ import annotations

import math
from types import SimpleNamespace


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from diffoctreerast import OctreeVoxelRasterizer

    # The package's own class for these lacks with_distloss, which the rasterizer reads.
    settings = SimpleNamespace(
        image_height=64,
        image_width=64,
        tanfovx=0.5,
        tanfovy=0.5,
        bg=torch.zeros(3, device="cuda"),
        scale_modifier=1.0,
        viewmatrix=torch.eye(4, device="cuda"),
        projmatrix=torch.tensor([[2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 1, 1], [0, 0, -0.01, 0]], device="cuda"),
        sh_degree=0,
        campos=torch.zeros(3, device="cuda"),
        with_distloss=False,
        debug=False,
    )
    # A cube of side 1 and density 1, in the middle of a box of side 2.
    image = OctreeVoxelRasterizer(settings)(
        positions=torch.full((1, 3), 0.5, device="cuda"),
        densities=torch.ones(1, 1, device="cuda"),
        colors_precomp=torch.tensor([[1.0, 0, 0]], device="cuda"),
        depths=torch.ones(1, 1, device="cuda", dtype=torch.uint8),
        aabb=torch.tensor([-1.0, -1, 3, 2, 2, 2], device="cuda"),
    )[0]
    torch.testing.assert_close(image[:, 32, 32].tolist(), [1 - math.exp(-1), 0.0, 0.0], atol=0.01, rtol=0)
    return {}
