"""Builds the trial extension in the same way as a real one."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="torchwright_trial",
    ext_modules=[CUDAExtension("torchwright_trial", ["trial.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
