"""Writes the logs that scripts/bench measures: `bench_log.py MEGABYTES FILE [--one-line]`.

The text imitates a ninja build of a CUDA extension under pip on Windows, which fails near its end.
"""

import argparse
import random
from pathlib import Path

ENV = r"C:\Users\user\ComfyUI\venv\Lib\site-packages"
CUDA = r"C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v12.8"
MSVC = r"C:\Program Files\Microsoft Visual Studio\2022\Community\VC\Tools\MSVC\14.44.35207"
KITS = r"C:\Program Files (x86)\Windows Kits\10\include\10.0.26100.0"
SOURCE = r"C:\Users\user\AppData\Local\Temp\pip-install-k3x9\attention"
BUILD = rf"{SOURCE}\build\temp.win-amd64-cpython-312\Release"
INCLUDES = (
    rf'-I{SOURCE}\csrc -I{ENV}\torch\include -I{ENV}\torch\include\torch\csrc\api\include "-I{CUDA}\include" '
    rf'"-I{MSVC}\include" "-I{MSVC}\ATLMFC\include" "-I{KITS}\ucrt" "-I{KITS}\\um" "-I{KITS}\\shared"'
)
NVCC_FLAGS = (
    "--generate-dependencies-with-compile --use-local-env -Xcompiler /MD -Xcompiler /wd4819 -Xcompiler /EHsc "
    "-Xcudafe --diag_suppress=base_class_has_different_dll_interface -D__CUDA_NO_HALF_OPERATORS__ "
    "--expt-relaxed-constexpr -O3 -std=c++17 --use_fast_math --threads 4 -DTORCH_API_INCLUDE_EXTENSION_H "
    "-DTORCH_EXTENSION_NAME=_C -gencode=arch=compute_89,code=sm_89"
)
HEADERS = [r"ATen/core/TensorBase.h", r"c10/util/Exception.h", r"c10/core/TensorImpl.h", r"pybind11\cast.h"]
NAMES = ["softmax", "gemm", "rotary", "layer_norm", "quantize", "dropout", "reduce", "scatter"]
ENDING = [
    rf"FAILED: {BUILD}\csrc\last.obj",
    rf"{SOURCE}\csrc\last.cu(8): fatal error C1083: Cannot open include file: 'Python.h': No such file or directory",
    "ninja: build stopped: subcommand failed.",
    "RuntimeError: Error compiling objects for extension",
]


def message(rng: random.Random, source: str) -> list[str]:
    header = rf"{ENV}\torch\include\{rng.choice(HEADERS)}({rng.randrange(1, 3000)})"
    name = f"{rng.choice(NAMES)}_{rng.randrange(512)}"
    return rng.choice(
        [
            [f"{header}: warning C4244: 'argument': conversion from 'int64_t' to 'int', possible loss of data"],
            [
                f"{header}: warning C4251: 'c10::Error::{name}': 'std::vector<std::string>' needs to have "
                "dll-interface to be used by clients of 'c10::Error'",
                rf"{MSVC}\include\vector(586): note: see declaration of 'std::vector<std::string>'",
            ],
            [
                f'{source}({rng.randrange(1, 900)}): warning #550-D: variable "{name}" was set but never used',
                f"      const int {name} = blockIdx.x * blockDim.x + threadIdx.x;",
                "                ^",
                f'          detected during instantiation of "void run_{name}<T, Is_causal>(Params &, cudaStream_t) '
                f'[with T=cutlass::half_t, Is_causal=false]" at line 9 of {source}',
                "",
            ],
            [
                f"ptxas info    : Compiling entry function '_Z{len(name)}{name}ILi128ELb0EEvP6__halfi' for 'sm_89'",
                "    0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads",
                f"ptxas info    : Used {rng.randrange(16, 255)} registers, used 1 barriers, 472 bytes cmem[0]",
            ],
            [f"{source}({rng.randrange(1, 900)}): warning C4996: 'at::Tensor::type': Tensor.type() is deprecated."],
        ]
    )


def step(rng: random.Random, number: int) -> list[str]:
    name = f"{rng.choice(NAMES)}_hdim{rng.randrange(32, 257)}_{number}"
    is_cuda = rng.random() < 0.7
    source = rf"{SOURCE}\csrc\{name}.{'cu' if is_cuda else 'cpp'}"
    if is_cuda:
        command = rf"{CUDA}\bin\nvcc {NVCC_FLAGS} {INCLUDES} -c {source} -o {BUILD}\csrc\{name}.obj"
    else:
        command = rf"cl /showIncludes /nologo /O2 /W3 /GL /MD /EHsc {INCLUDES} -c {source} /Fo{BUILD}\csrc\{name}.obj"
    lines = [f"[{number}/999999] {command}", source.rpartition("\\")[2]]
    for _ in range(rng.randrange(16)):
        lines += message(rng, source)
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("megabytes", type=float)
    parser.add_argument("file", type=Path)
    parser.add_argument("--one-line", action="store_true")
    args = parser.parse_args()
    end = "" if args.one_line else "\r\n"
    rng = random.Random(1)
    with args.file.open("wb") as log:
        number = 0
        while log.tell() < args.megabytes * 1e6:
            number += 1
            log.write("".join(f"  {line}{end}" for line in step(rng, number)).encode())
        log.write("".join(f"  {line}{end}" for line in ENDING).encode())


if __name__ == "__main__":
    main()
