"""Requires llama.cpp to find a GPU. To compute anything, it would need a model."""

from __future__ import annotations

import contextlib
import importlib


def main(_request: dict[str, object]) -> dict[str, object]:
    # It brings CUDA's libraries, where no toolkit is installed.
    with contextlib.suppress(ImportError):
        importlib.import_module("torch")
    import llama_cpp

    llama_cpp.llama_backend_init()
    if not llama_cpp.llama_supports_gpu_offload():
        raise AssertionError("llama.cpp found no GPU, and would run on the CPU alone")
    return {}
