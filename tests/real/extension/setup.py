"""A small CUDA extension that meets Windows' `small` macro."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="small_macro_demo",
    version="1.0",
    packages=["small_macro_demo"],
    ext_modules=[CUDAExtension("small_macro_demo._kernels", ["kernels.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
