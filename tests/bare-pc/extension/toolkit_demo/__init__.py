import torch  # noqa: F401 - loads the libraries that the kernels link to

from ._kernels import versions

__all__ = ["versions"]
