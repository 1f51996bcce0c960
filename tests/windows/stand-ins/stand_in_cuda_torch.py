"""Makes the real CPU torch pose as a CUDA 12.8 build, whose Windows wheel is several gigabytes.

A .pth file imports this. torch's own code then writes the ninja file and calls nvcc as it does for a user.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

CHANGES: dict[str, dict[str, object]] = {
    "torch.version": {"__version__": "2.10.0+cu128", "cuda": "12.8"},
    "torch.cuda": {"_is_compiled": lambda: True, "is_available": lambda: False},
}


class ChangingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module).update(CHANGES[module.__name__])


class ChangingFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, _: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in CHANGES else None
        if spec and spec.origin:
            spec.loader = ChangingLoader(name, spec.origin)
        return spec


sys.meta_path.insert(0, ChangingFinder())
