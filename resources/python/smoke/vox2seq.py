"""Compares vox2seq's Z-order codes with plain torch, and decodes its Hilbert codes again."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from vox2seq import decode, encode

    torch.manual_seed(0)
    places = torch.randint(256, (1000, 3), device="cuda", dtype=torch.int32)
    expected = sum(((places[:, axis] >> bit) & 1) << (3 * bit + 2 - axis) for axis in range(3) for bit in range(8))
    torch.testing.assert_close(encode(places, mode="z_order"), expected, check_dtype=False)
    torch.testing.assert_close(decode(encode(places, mode="hilbert"), mode="hilbert"), places, check_dtype=False)
    return {}
