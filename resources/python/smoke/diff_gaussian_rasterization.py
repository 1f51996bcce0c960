"""Draws one red Gaussian, and checks its pixel and gradient."""

from __future__ import annotations

import inspect


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from diff_gaussian_rasterization import _C, GaussianRasterizationSettings, GaussianRasterizer

    known = {
        "image_height": 64,
        "image_width": 64,
        "tanfovx": 0.5,
        "tanfovy": 0.5,
        "bg": torch.zeros(3, device="cuda"),
        "scale_modifier": 1.0,
        "viewmatrix": torch.eye(4, device="cuda"),
        "projmatrix": torch.tensor([[2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 1, 1], [0, 0, -0.01, 0]], device="cuda"),
        "sh_degree": 0,
        "campos": torch.zeros(3, device="cuda"),
        "prefiltered": False,
        "debug": False,
        "antialiasing": False,
    }
    # Forks share the name and add settings and arguments whose meaning only they know. They keep the
    # culling kernel, so that one is tested instead.
    fields = GaussianRasterizationSettings._fields
    arguments = inspect.signature(GaussianRasterizer.forward).parameters.values()
    required = [argument.name for argument in arguments if argument.default is argument.empty]
    if not set(fields) <= set(known) or required != ["self", "means3D", "means2D", "opacities"]:
        points = torch.tensor([[0.0, 0, 4], [0, 0, -4]], device="cuda")
        visible = _C.mark_visible(points, known["viewmatrix"], known["projmatrix"])
        torch.testing.assert_close(visible.tolist(), [True, False])
        return {}

    colours = torch.tensor([[1.0, 0, 0]], device="cuda", requires_grad=True)
    image = GaussianRasterizer(GaussianRasterizationSettings(*(known[field] for field in fields)))(
        means3D=torch.tensor([[0.0, 0, 4]], device="cuda"),
        means2D=torch.zeros(1, 3, device="cuda"),
        opacities=torch.tensor([[0.8]], device="cuda"),
        colors_precomp=colours,
        scales=torch.full((1, 3), 0.5, device="cuda"),
        rotations=torch.tensor([[1.0, 0, 0, 0]], device="cuda"),
    )[0]
    torch.testing.assert_close(image[:, 32, 32].tolist(), [0.8, 0.0, 0.0], atol=0.02, rtol=0)
    image[:, 32, 32].sum().backward()
    torch.testing.assert_close(colours.grad[0].tolist(), [0.8] * 3, atol=0.02, rtol=0)
    return {}
