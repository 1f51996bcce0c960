"""Compares NATTEN with exact attention over each token's seven nearest neighbours."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch

    # isort: split
    import natten

    # Without its library, a newer NATTEN falls back on torch's kernels. An older one does not import.
    if not getattr(natten, "HAS_LIBNATTEN", True):
        raise AssertionError("NATTEN could not load its kernels")

    torch.manual_seed(0)
    inputs = [torch.randn(2, 128, 4, 64, device="cuda", dtype=torch.float16) for _ in range(3)]
    q, k, v = (tensor.float().transpose(1, 2) for tensor in inputs)
    tokens = torch.arange(128, device="cuda")
    # At either end the window moves inwards, and keeps its size.
    outside = (tokens - tokens.clamp(3, 124)[:, None]).abs() > 3
    scores = (q @ k.transpose(-1, -2) / 8).masked_fill(outside, float("-inf"))
    expected = (scores.softmax(-1) @ v).transpose(1, 2).half()
    torch.testing.assert_close(natten.functional.na1d(*inputs, kernel_size=7), expected, atol=1e-2, rtol=1e-2)
    return {}
