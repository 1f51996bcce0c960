"""Compares PointNet++'s three nearest neighbours and its gathering with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from pointnet2_ops.pointnet2_utils import gather_operation, three_nn

    torch.manual_seed(0)
    points, queries = torch.rand(1, 200, 3, device="cuda"), torch.rand(1, 50, 3, device="cuda")
    expected = (queries[:, :, None] - points[:, None]).norm(dim=-1).topk(3, largest=False).values
    torch.testing.assert_close(three_nn(queries, points)[0], expected, atol=1e-5, rtol=0)

    features = torch.randn(1, 8, 200, device="cuda")
    chosen = torch.randint(200, (1, 50), device="cuda")
    torch.testing.assert_close(gather_operation(features, chosen.int()), features[:, :, chosen[0]])
    return {}
