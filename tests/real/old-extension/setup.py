"""A CUDA extension in the style of 2019. It builds only when ported."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="old_style_demo",
    version="1.0",
    packages=[],
    ext_modules=[
        CUDAExtension(
            "old_style_demo",
            ["src/blocks.cu"],
            include_dirs=["include"],
            extra_compile_args={"cxx": ["-Wall", "-std=c++" + str(11)], "nvcc": ["-std=c++14"]},
        )
    ],
    cmdclass={"build_ext": BuildExtension.with_options(use_ninja=False)},
)
