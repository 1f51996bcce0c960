"""Compares torch-cluster's nearest neighbours with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from torch_cluster import knn

    torch.manual_seed(0)
    points, queries = torch.rand(200, 3, device="cuda"), torch.rand(50, 3, device="cuda")
    distances = (queries[:, None] - points).norm(dim=-1)
    query, neighbour = knn(points, queries, 4)
    actual = distances[query, neighbour].view(50, 4).sort().values
    torch.testing.assert_close(actual, distances.topk(4, largest=False).values)
    return {}
