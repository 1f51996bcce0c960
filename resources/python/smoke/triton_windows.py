"""Has Triton compile and run a kernel that adds two vectors."""

from __future__ import annotations

KERNEL = """
import triton
import triton.language as tl

@triton.jit
def add(left, right, total):
    at = tl.program_id(0) * 256 + tl.arange(0, 256)
    tl.store(total + at, tl.load(left + at) + tl.load(right + at))
"""


def main(_request: dict[str, object]) -> dict[str, object]:
    import importlib
    import pathlib
    import sys
    import tempfile

    import torch

    left, right = torch.rand(2, 1024, device="cuda")
    total = torch.zeros_like(left)
    # Triton reads a kernel's source from its file, and looks its names up among that file's globals.
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "vector_sum.py").write_text(KERNEL, encoding="utf-8")
        sys.path.insert(0, folder)
        importlib.import_module("vector_sum").add[(4,)](left, right, total)
    torch.testing.assert_close(total, left + right)
    return {}
