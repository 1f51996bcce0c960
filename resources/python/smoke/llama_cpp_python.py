"""Requires llama.cpp to find a GPU. To compute anything, it would need a model."""

from __future__ import annotations


def main(_request: dict[str, object]) -> dict[str, object]:
    import llama_cpp

    llama_cpp.llama_backend_init()
    if not llama_cpp.llama_supports_gpu_offload():
        raise AssertionError("llama.cpp found no GPU, and would run on the CPU alone")
    return {}
