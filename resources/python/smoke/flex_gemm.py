"""Compares a sparse convolution over a full grid with torch's dense one."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from flex_gemm.ops import spconv

    # The other algorithms tune themselves for minutes, and save the results in the user's home folder.
    spconv.set_algorithm(spconv.Algorithm.EXPLICIT_GEMM)
    torch.manual_seed(0)
    places = torch.ones(1, 8, 8, 8, device="cuda").nonzero().int().contiguous()
    features = torch.randn(512, 16, device="cuda")
    weights = 0.1 * torch.randn(16, 3, 3, 3, 16, device="cuda")
    grid = features.view(1, 8, 8, 8, 16).movedim(-1, 1)
    expected = torch.nn.functional.conv3d(grid.double(), weights.movedim(-1, 1).double(), padding=1)
    actual, _ = spconv.sparse_submanifold_conv3d(features, places, grid.shape, weights)
    torch.testing.assert_close(actual, expected.movedim(1, -1).reshape(512, 16).float(), atol=1e-2, rtol=1e-2)
    return {}
