"""Compares a sparse convolution over a full grid with torch's dense one."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from spconv.pytorch import SparseConvTensor, SubMConv3d

    torch.manual_seed(0)
    places = torch.ones(1, 8, 8, 8, device="cuda").nonzero().int().contiguous()
    features = torch.randn(512, 16, device="cuda")
    layer = SubMConv3d(16, 16, 3, bias=False).cuda()
    actual = layer(SparseConvTensor(features, places, [8, 8, 8], 1)).features

    # spconv keeps the channels last.
    grid = features.view(1, 8, 8, 8, 16).movedim(-1, 1)
    expected = torch.nn.functional.conv3d(grid.double(), layer.weight.movedim(-1, 1).double(), padding=1)
    torch.testing.assert_close(actual, expected.movedim(1, -1).reshape(512, 16).float(), atol=1e-2, rtol=1e-2)
    return {}
