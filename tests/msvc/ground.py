"""Lays out the Windows Pythons, torches and CUDA toolkits that the tests with real MSVC use.

It runs on Windows, and on Linux with a Wine prefix set up. Each part is made once in the cache, and then linked file by
file into the target, which the tests may change.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Part of the cache's name. Raise it with any change to what is made.
REVISION = 2

# The release of NVIDIA's cuda-toolkit, which names the wheels that belong together.
TOOLKITS = {"13.0": "13.0.2", "13.1": "13.1.1", "13.2": "13.2.2", "13.3": "13.3.1", "13.4": "13.4.3", "13.5": "13.5.0"}
# torch's release and its CUDA, and the Python and setuptools beside it.
TORCHES = {
    "2.9": ("2.9.1", "13.0", "3.12", "80.9.0"),
    "2.10": ("2.10.0", "13.0", "3.13", "80.9.0"),
    "2.16": ("2.16.0", "13.2", "3.12", "84.2.1"),
}
QUICK_PARTS = ["cuda-13.0", "cuda-13.2", "torch-2.10"]
PACKAGES = (
    "pip==25.3 wheel==0.45.1 ninja==1.13.0 packaging==25.0 filelock==3.20.0 fsspec==2025.10.0 jinja2==3.1.6 "
    "markupsafe==3.0.3 mpmath==1.3.0 networkx==3.5 sympy==1.14.0 typing-extensions==4.15.0 numpy==2.3.4 pillow==12.0.0"
).split()
# What the fixes download, and what provokes them.
WHEELS = ["setuptools==84.2.1", "setuptools==83.0.0", "setuptools==80.10.2", "ninja==1.13.0", "cython==3.1.6"]
# What is inspected: published wheels for this torch and for others, and an OpenMP from before __kmpc_masked.
PUBLISHED = ["torchvision==0.25.0", "torchaudio==2.6.0", "cumm-cu126==0.8.2"]
OLD_OPENMP = "intel-openmp==2018.0.3"

ZIP_LIBRARY = """
import pathlib, sys, zipfile, py_compile
library = pathlib.Path(sys.prefix, "Lib")
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    for source in library.rglob("*.py"):
        name = source.relative_to(library)
        if name.parts[0] not in ("site-packages", "test", "venv", "ensurepip", "idlelib", "tkinter", "turtledemo"):
            archive.write(py_compile.compile(source, doraise=True), name.with_suffix(".pyc"))
"""
# Torchwright writes no bytecode into a Python, and without any each import of torch takes several times as long.
WRITE_BYTECODE = """
import sys
sys.dont_write_bytecode = False
import compileall, pip, setuptools, torch.utils.cpp_extension
for package in pip, setuptools:
    compileall.compile_dir(package.__path__[0], quiet=2)
import pip._internal.commands.install, pip._internal.commands.wheel, setuptools.build_meta
"""
# torch._dynamo, which torchvision imports, asks a CUDA build for the last one.
CUDA_WITHOUT_A_GPU = """
_is_compiled = lambda: True
is_available = lambda: False
device_count = lambda: 0
torch._C._cuda_getCurrentRawStream = None
"""


def windows_path(path: Path) -> str:
    return str(path) if os.name == "nt" else "Z:" + str(path).replace("/", "\\")


def run_windows(program: Path, *arguments: str, folder: Path | None = None) -> str:
    wine = [] if os.name == "nt" else [str(HERE / "../../scripts/lib/run-in-wine")]
    command = [*wine, str(program), *arguments]
    run = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=900)
    if run.returncode != 0:
        sys.exit(f"{program.name} failed:\n{run.stdout}{run.stderr}")
    return run.stdout


def pip(command: str, python: str, *arguments: str) -> None:
    platform = ["--platform", "win_amd64", "--python-version", python, "--only-binary", ":all:"]
    subprocess.run([sys.executable, "-m", "pip", "--quiet", command, *platform, *arguments], check=True)


def link_tree(source: Path, target: Path) -> None:
    shutil.copytree(source, target, copy_function=os.link, dirs_exist_ok=True)


def rewrite(file: Path, text: str) -> None:
    """Never in place, since the file may be a link into the cache."""
    file.unlink(missing_ok=True)
    file.write_text(text, encoding="utf-8")


class Cache:
    def __init__(self, folder: Path, msvc: Path, conda: str) -> None:
        self.folder = folder / f"msvc-ground-{REVISION}"
        self.conda = conda
        self.toolset = max(msvc.glob("VC/Tools/MSVC/*"))
        kits = [msvc / "Windows Kits/10", Path(os.environ.get("ProgramFiles(x86)", msvc), "Windows Kits/10")]
        self.sdk_headers = max(folder for kit in kits for folder in kit.glob("Include/10.*"))

    def part(self, name: str) -> Path:
        """A folder such as cuda-13.0, made if need be."""
        kind, _, version = name.partition("-")
        make: Callable[[Path, str], None] = getattr(self, f"make_{kind}")
        folder = self.folder / name
        done = self.folder / f"{name}.complete"
        if not done.exists():
            print(f"== Preparing {folder}", file=sys.stderr)
            shutil.rmtree(folder, ignore_errors=True)
            self.folder.mkdir(parents=True, exist_ok=True)
            make(folder, version)
            done.touch()
        return folder

    def make_python(self, folder: Path, version: str) -> None:
        """conda-forge's, rearranged as python.org's installer has it."""
        create = [self.conda, "create", "-q", "-y", "-p", str(folder), "--override-channels", "-c", "conda-forge"]
        subprocess.run([*create, f"python={version}"], env={**os.environ, "CONDA_SUBDIR": "win-64"}, check=True)
        for library in (folder / "Library/bin").glob("*.dll"):
            shutil.copy(library, folder / "DLLs")
        # Made on Linux, it has bin and lib too, which Windows would not tell from Lib.
        for entry in folder.iterdir():
            if entry.is_dir() and entry.name not in ("DLLs", "Lib", "include", "libs"):
                shutil.rmtree(entry)
        shutil.rmtree(folder / "Lib/site-packages", ignore_errors=True)

    def make_maths(self, folder: Path, _version: str) -> None:
        """The libraries whose headers torch includes, and nvJPEG, which a full toolkit has. Without their DLLs."""
        wheels = [f"cuda-toolkit[cublas,cusparse,cusolver,nvjpeg]=={TOOLKITS['13.0']}"]
        with tempfile.TemporaryDirectory(dir=self.folder) as unpacked:
            pip("install", "3.13", "--target", unpacked, *wheels)
            shutil.copytree(Path(unpacked, "nvidia/cu13"), folder, ignore=shutil.ignore_patterns("*.dll"))

    def make_cuda(self, folder: Path, version: str) -> None:
        with tempfile.TemporaryDirectory(dir=self.folder) as unpacked:
            wheels = f"cuda-toolkit[nvcc,crt,nvvm,cudart,cccl]=={TOOLKITS[version]}"
            pip("install", "3.13", "--target", unpacked, wheels)
            Path(unpacked, "nvidia/cu13").rename(folder)
        link_tree(self.part("maths"), folder)

    def make_wheels(self, folder: Path, _version: str) -> None:
        for wheel in WHEELS:
            pip("download", "3.13", "--no-deps", "--dest", str(folder), wheel)

    def make_index(self, folder: Path, _version: str) -> None:
        """The wheels that "Get the tools" asks for."""
        tools = json.loads((HERE / "../../resources/tools.json").read_text(encoding="utf-8"))
        components, versions = tools["cudaComponents"], tools["cudaWheelVersions"]["13.0"]
        wheels = [f"{components[name]['wheel']}=={version}" for name, version in versions.items()]
        wheels.append(f"ninja=={tools['helpers']['ninja']['version']}")
        pip("download", "3.13", "--no-deps", "--dest", str(folder), *wheels)

    def make_published(self, folder: Path, _version: str) -> None:
        for wheel in PUBLISHED:
            pip("download", "3.13", "--no-deps", "--dest", str(folder), wheel)
        tools = self.toolset / "bin/Hostx64/x64"
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            work = Path(name)
            pip("install", "3.13", "--no-deps", "--target", name, OLD_OPENMP)
            (folder / "old-openmp").mkdir()
            shutil.copy(next(work.glob("**/libiomp5md.dll")), folder / "old-openmp")
            rewrite(work / "openmp.def", "LIBRARY libiomp5md\nEXPORTS __kmpc_masked\n")
            rewrite(
                work / "user.c", "void __kmpc_masked(void); __declspec(dllexport) void f(void) { __kmpc_masked(); }"
            )
            run_windows(tools / "link.exe", "/LIB", "/DEF:openmp.def", "/MACHINE:X64", folder=work)
            run_windows(tools / "cl.exe", "/c", "/Zl", "user.c", folder=work)
            run_windows(tools / "link.exe", "/DLL", "/NOENTRY", "user.obj", "openmp.lib", folder=work)
            shutil.copy(work / "user.dll", folder / "uses-openmp.dll")

    def make_torch(self, folder: Path, version: str) -> None:
        release, cuda, python, setuptools = TORCHES[version]
        link_tree(self.part(f"python-{python}"), folder)
        packages = folder / "Lib/site-packages"
        wheels = [f"torch=={release}", f"setuptools=={setuptools}", *PACKAGES]
        pip("install", python, "--no-deps", "--no-compile", "--target", str(packages), *wheels)
        (folder / "Scripts").mkdir()
        next(packages.glob("**/ninja.exe")).rename(folder / "Scripts/ninja.exe")
        shutil.rmtree(packages / "bin", ignore_errors=True)
        self.pose_as_cuda_build(packages / "torch", release, cuda)
        self.add_stand_in_libraries(packages / "torch")
        run_windows(folder / "python.exe", "-c", WRITE_BYTECODE)

    def make_embedded(self, folder: Path, _version: str) -> None:
        """As ComfyUI portable's: a ._pth file, the library in a zip file, and no headers."""
        source = self.part("torch-2.10")
        for name in ("Lib/site-packages", "Scripts"):
            link_tree(source / name, folder / name)
        for pattern in ("*.exe", "*.dll", "DLLs/*.pyd", "DLLs/*.dll"):
            for file in source.glob(pattern):
                shutil.copy(file, folder)
        run_windows(source / "python.exe", "-c", ZIP_LIBRARY, windows_path(folder / "python313.zip"))
        rewrite(folder / "python313._pth", "../ComfyUI\npython313.zip\n.\nimport site\n")

    def pose_as_cuda_build(self, torch: Path, release: str, cuda: str) -> None:
        """PyPI's Windows torch is for the CPU. It has the CUDA headers, apart from two that a CUDA build generates."""
        rewrite(torch / "include/c10/cuda/impl/cuda_cmake_macros.h", "#define C10_CUDA_BUILD_SHARED_LIBS\n")
        libraries = ("CUDNN", "CUSPARSELT", "HIPSPARSELT", "ROCM", "MAGMA")
        rewrite(torch / "include/ATen/cuda/CUDAConfig.h", "".join(f"#define AT_{x}_ENABLED() 0\n" for x in libraries))
        label = "cu" + cuda.replace(".", "")
        version = (torch / "version.py").read_text(encoding="utf-8").replace(f"{release}+cpu", f"{release}+{label}")
        # cuda: Optional[str] = None
        rewrite(torch / "version.py", re.sub(r"(?m)^(cuda\b.*= )None", rf"\1'{cuda}'", version))
        module = torch / "cuda/__init__.py"
        rewrite(module, module.read_text(encoding="utf-8") + CUDA_WITHOUT_A_GPU)
        shutil.copy(next(self.part(f"cuda-{cuda}").glob("bin/**/cudart64_13.dll")), torch / "lib")

    def add_stand_in_libraries(self, torch: Path) -> None:
        """c10_cuda and torch_cuda, whose every function ends the process. They let an extension link and load."""
        tools = self.toolset / "bin/Hostx64/x64"
        includes = [torch / "include", self.part("cuda-13.0") / "include", self.toolset / "include"]
        includes += [self.sdk_headers / name for name in ("ucrt", "shared", "um")]
        options = ["/c", "/MD", "/EHsc", "/std:c++20", *(f"/I{windows_path(folder)}" for folder in includes)]
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            work = Path(name)
            run_windows(tools / "cl.exe", *options, windows_path(HERE / "stand-ins/cuda_calls.cpp"), folder=work)
            table = run_windows(tools / "dumpbin.exe", "/symbols", "/directives", "cuda_calls.obj", folder=work)
            # 1A2 00000000 UNDEF  notype ()    External     | ?warp_size@cuda@at@@YAHXZ (int __cdecl at::cuda::...
            #    /EXPORT:?id@CUDAStream@cuda@c10@@QEBA_JXZ
            wanted = set(re.findall(r"(?:UNDEF.* External +\| (?:__imp_)?|/EXPORT:)([^\s,]+)", table))
            rewrite(work / "stop.c", "void stop(void) { __ud2(); }\n")
            run_windows(tools / "cl.exe", "/c", "/Zl", "stop.c", folder=work)
            for library, own in (("c10_cuda", r"\?.*@cuda@c10@@"), ("torch_cuda", r".*@cuda@at@@|\w*torch_\w*cuda")):
                exports = "".join(f"{symbol}=stop\n" for symbol in sorted(wanted) if re.match(own, symbol))
                rewrite(work / "exports.def", "EXPORTS\n" + exports)
                link = ["/DLL", "/NOENTRY", "/DEF:exports.def", f"/OUT:{library}.dll", "stop.obj"]
                run_windows(tools / "link.exe", *link, folder=work)
                for suffix in (".dll", ".lib"):
                    shutil.copy(work / (library + suffix), torch / "lib")


def lay_out_bare_pc(cache: Cache, target: Path, downloads: Path) -> None:
    """An embedded Python with torch and no tool, and apart from it the files for a stand-in of the internet."""
    python = target / "python_embeded"
    link_tree(cache.part("embedded"), python)
    for ninja in [python / "Scripts", *python.glob("Lib/site-packages/ninja*")]:
        shutil.rmtree(ninja)
    link_tree(cache.part("index"), downloads)
    for part in ("include", "libs"):
        link_tree(cache.part("torch-2.10") / part, downloads / "python" / part)
    # A real CUDA build of torch brings these libraries.
    for wheel in [*downloads.glob("nvidia_cublas-*"), *downloads.glob("nvidia_cuda_nvrtc-*")]:
        with zipfile.ZipFile(wheel) as archive:
            for name in archive.namelist():
                # nvidia/cu13/bin/x86_64/cublasLt64_13.dll
                if re.search(r"/(cublas(Lt)?|nvrtc)64_[\d_]+\.dll$", name):
                    (python / "Lib/site-packages/torch/lib" / Path(name).name).write_bytes(archive.read(name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("target", type=Path, help="a new folder on the cache's drive")
    parser.add_argument("--msvc", type=Path, required=True, help="the folder that holds VC")
    parser.add_argument("--conda", required=True, help="micromamba, mamba or conda")
    parser.add_argument("--all", action="store_true", help="every toolkit and torch")
    parser.add_argument("--bare", type=Path, metavar="DOWNLOADS", help="only a Python; the tools go here")
    arguments = parser.parse_args()
    cache = Cache(arguments.cache.resolve(), arguments.msvc.resolve(), arguments.conda)
    if arguments.bare:
        lay_out_bare_pc(cache, arguments.target, arguments.bare)
        return
    every = [f"cuda-{version}" for version in TOOLKITS] + [f"torch-{version}" for version in TORCHES]
    arguments.target.mkdir(parents=True)
    for name in [*([*every, "published"] if arguments.all else QUICK_PARTS), "wheels"]:
        link_tree(cache.part(name), arguments.target / name)
    comfy = arguments.target / "ComfyUI_windows_portable"
    link_tree(cache.part("embedded"), comfy / "python_embeded")
    (comfy / "ComfyUI").mkdir()
    (comfy / "ComfyUI/main.py").touch()


if __name__ == "__main__":
    main()
