"""Three files of equal weight, for scripts/bench. On two cores, two jobs leave the third to be compiled alone."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="three-files",
    version="1.0",
    ext_modules=[CUDAExtension("three_files", ["first.cu", "second.cu", "module.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
