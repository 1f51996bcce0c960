"""Compares nvdiffrec's transform of points with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from nvdiffrec_render.renderutils import xfm_points

    torch.manual_seed(0)
    points, matrix = torch.randn(1, 100, 3, device="cuda"), torch.randn(1, 4, 4, device="cuda")
    expected = torch.nn.functional.pad(points, (0, 1), value=1.0) @ matrix.transpose(1, 2)
    torch.testing.assert_close(xfm_points(points, matrix), expected, atol=1e-2, rtol=0)
    return {}
