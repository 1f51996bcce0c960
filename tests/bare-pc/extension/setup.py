"""A CUDA extension that links to two libraries of the toolkit."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="toolkit_demo",
    version="1.0",
    packages=["toolkit_demo"],
    ext_modules=[CUDAExtension("toolkit_demo._kernels", ["kernels.cu"], libraries=["cublas", "nvrtc"])],
    cmdclass={"build_ext": BuildExtension},
)
