"""Requires xFormers' own library to load, and compares its attention and sparsity with plain torch."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import torch
    from xformers import _cpp_lib, ops

    # A library that does not load only warns, and attention then falls back on torch's kernels.
    if _cpp_lib._cpp_library_load_exception is not None:
        raise _cpp_lib._cpp_library_load_exception

    torch.manual_seed(0)
    inputs = [torch.randn(2, 128, 4, 64, device="cuda", dtype=torch.float16) for _ in range(3)]
    q, k, v = (tensor.float().transpose(1, 2) for tensor in inputs)
    expected = ((q @ k.transpose(-1, -2) / 8).softmax(-1) @ v).transpose(1, 2).half()
    torch.testing.assert_close(ops.memory_efficient_attention(*inputs), expected, atol=5e-3, rtol=1e-2)

    if torch.cuda.get_device_capability()[0] == 8:
        dense = 1 + torch.rand(128, 128, device="cuda", dtype=torch.float16)
        sparse = ops.sparsify24(dense) @ torch.eye(128, device="cuda", dtype=torch.float16)
        kept = sparse != 0
        torch.testing.assert_close(sparse[kept], dense[kept])
        torch.testing.assert_close(float(kept.float().mean()), 0.47, atol=0.04, rtol=0)
    return {}
