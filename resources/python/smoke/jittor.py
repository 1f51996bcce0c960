"""Compares a matrix product on Jittor's CUDA backend with numpy."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import jittor
    import numpy as np

    if not jittor.has_cuda:
        raise AssertionError("Jittor found no CUDA")
    jittor.flags.use_cuda = 1
    left, right = np.random.default_rng(0).random((2, 64, 64), dtype=np.float32)
    np.testing.assert_allclose(jittor.matmul(jittor.array(left), jittor.array(right)).numpy(), left @ right, rtol=1e-2)
    return {}
