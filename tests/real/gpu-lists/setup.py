"""One small file, built with each kind of hard-coded architecture list. NO_NINJA=1 builds it without ninja."""

import os

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

# Neither torch nor nvcc knows the first.
os.environ["TORCH_CUDA_ARCH_LIST"] = "2.1;3.7+PTX;5.0"
USES_NINJA = os.environ.get("NO_NINJA") != "1"


def gencodes(*numbers):
    return [word for number in numbers for word in ("-gencode", f"arch=compute_{number},code=sm_{number}")]


def extension(name, flags, **options):
    arguments = {"cxx": [], "nvcc": flags}
    return CUDAExtension(f"gpu_lists.{name}", ["kernel.cu"], extra_compile_args=arguments, **options)


extensions = [
    extension("many", gencodes(35, 75, 80, 87, 90)),
    extension("outdated", ["-arch=sm_35"]),
    extension("overwritten", []),
    extension("special", gencodes("90a")),
    extension("picky", ["-DONLY_FOR=900", *gencodes(90)]),
]
if USES_NINJA and os.name != "nt":
    extensions.append(extension("linked", ["-rdc=true", *gencodes(75, 80, 90)], dlink=True))

setup(
    name="gpu-lists",
    version="1.0",
    packages=["gpu_lists"],
    ext_modules=extensions,
    cmdclass={"build_ext": BuildExtension.with_options(use_ninja=USES_NINJA)},
)
