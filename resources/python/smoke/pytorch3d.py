"""Compares PyTorch3D's nearest neighbours with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from pytorch3d.ops import knn_points

    torch.manual_seed(0)
    points, others = torch.rand(2, 1, 300, 3, device="cuda")
    expected = ((points[:, :, None] - others[:, None]) ** 2).sum(-1).topk(4, largest=False).values
    torch.testing.assert_close(knn_points(points, others, K=4).dists, expected, atol=1e-5, rtol=1e-4)
    return {}
