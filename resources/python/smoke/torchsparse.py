"""Compares TorchSparse's count of points in each voxel with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from torchsparse.nn.functional import spcount

    torch.manual_seed(0)
    voxels = torch.randint(16, (1000,), device="cuda")
    torch.testing.assert_close(spcount(voxels.int(), 16).long(), voxels.bincount(minlength=16))
    return {}
