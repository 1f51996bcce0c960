"""Compares O-Voxel's Z-order and Hilbert codes on the GPU with those on the CPU."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from o_voxel.serialize import encode_seq

    torch.manual_seed(0)
    places = torch.randint(256, (1000, 3), dtype=torch.int32)
    for mode in ("z_order", "hilbert"):
        torch.testing.assert_close(encode_seq(places.cuda(), mode=mode).cpu(), encode_seq(places, mode=mode))
    return {}
