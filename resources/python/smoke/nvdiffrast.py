"""Draws one triangle with nvdiffrast, and checks what it covers."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch

    # isort: split
    import nvdiffrast.torch as dr

    vertices = torch.tensor([[[-0.8, -0.8, 0, 1], [0.8, -0.8, 0, 1], [0, 0.8, 0, 1]]], device="cuda")
    triangles = torch.tensor([[0, 1, 2]], device="cuda", dtype=torch.int32)
    raster, _ = dr.rasterize(dr.RasterizeCudaContext(), vertices, triangles, resolution=[128, 128])
    ids = raster[0, :, :, 3]
    torch.testing.assert_close([float(ids[64, 64]), float(ids[0, 0])], [1.0, 0.0])
    # The triangle's area is 1.28 of the screen's 4.
    torch.testing.assert_close(float(ids.mean()), 0.32, atol=0.01, rtol=0)
    return {}
