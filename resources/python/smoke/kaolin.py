"""Compares Kaolin's nearest-point distances with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from kaolin.metrics.pointcloud import sided_distance

    torch.manual_seed(0)
    points, others = torch.rand(2, 1, 300, 3, device="cuda")
    expected = ((points[:, :, None] - others[:, None]) ** 2).sum(-1).min(-1).values
    torch.testing.assert_close(sided_distance(points, others)[0], expected, atol=1e-5, rtol=1e-4)
    return {}
