"""Compares each point's mean squared distance to its three nearest neighbours with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from simple_knn._C import distCUDA2

    torch.manual_seed(0)
    points = torch.rand(500, 3, device="cuda")
    squares = (points[:, None] - points).square().sum(-1)
    expected = squares.topk(4, largest=False).values[:, 1:].mean(-1)
    result = distCUDA2(points)
    # Some forks also return the neighbours.
    actual = result if torch.is_tensor(result) else result[0]
    torch.testing.assert_close(actual, expected, atol=1e-6, rtol=1e-3)
    return {}
