"""Meshes a sphere with both of DISO's methods, and checks its radius."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from diso import DiffDMC, DiffMC

    line = torch.linspace(-0.5, 0.5, 32, device="cuda")
    distances = torch.cartesian_prod(line, line, line).norm(dim=-1).view(32, 32, 32) - 0.3
    for method in (DiffMC, DiffDMC):
        vertices, triangles = method()(distances)
        if len(triangles) == 0:
            raise AssertionError(f"{method.__name__} found no surface")
        radii = (vertices - 0.5).norm(dim=-1)
        torch.testing.assert_close(radii, torch.full_like(radii, 0.3), atol=0.01, rtol=0)
    return {}
