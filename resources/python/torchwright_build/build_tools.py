"""Puts the launcher in front of nvcc, gives ninja and CMake their spare jobs, and suits other commands to ninja."""

from __future__ import annotations

import glob
import os
import re
import shlex
import subprocess
import sys
import tempfile
from contextlib import suppress

from . import settings, torch_hooks

LAUNCHER = "nvcc_launcher.py"
# Windows allows 32,767 characters.
LONGEST_COMMAND = 30_000


def launcher(calls: str) -> list[str]:
    return [sys.executable, "-I", "-S", os.path.join(settings.PACKAGE, LAUNCHER), calls]


def for_ninja(words: list[str]) -> str:
    """torch writes PYTORCH_NVCC into build.ninja as it is. On Windows, ninja starts its commands without a shell."""
    line = subprocess.list2cmdline(words) if os.name == "nt" else " ".join(map(shlex.quote, words))
    return line.replace("$", "$$")


def name_launcher_in_variables(nvcc: str) -> None:
    """A launcher that the user has named, such as ccache, comes after ours."""
    compiler = os.environ.get("PYTORCH_NVCC") or for_ninja([nvcc])
    os.environ["PYTORCH_NVCC"] = f"{for_ninja(launcher('all'))} {compiler}"
    words = [word.replace(os.sep, "/") for word in launcher("compiles")]
    words.append(os.environ.get("CMAKE_CUDA_COMPILER_LAUNCHER", ""))
    os.environ["CMAKE_CUDA_COMPILER_LAUNCHER"] = ";".join(filter(None, words))


def name_launcher_in_ninja_file(path: str) -> None:
    """For an older torch, which does not read PYTORCH_NVCC, and for a project that sets the variable itself."""
    with open(path, "rb") as file:
        text = file.read()
    # nvcc = C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v11.8\bin\nvcc
    found = re.search(rb"^nvcc = ([^\r\n]+)", text, re.MULTILINE)
    if not found or LAUNCHER.encode() in found[1]:
        return
    compiler = os.fsdecode(found[1])
    if os.path.isfile(compiler) or os.path.isfile(compiler + ".exe"):
        compiler = for_ninja([compiler])
    with open(path, "wb") as file:
        file.write(
            text[: found.start(1)] + os.fsencode(f"{for_ninja(launcher('all'))} {compiler}") + text[found.end(1) :]
        )


def with_spare_jobs(jobs: str) -> str:
    """A number other than the plan's is the project's own choice."""
    values = settings.read()
    return str(values["jobs"] + values["spareJobs"]) if jobs == str(values["jobs"]) else jobs


def prepared_ninja(command: list[str], folder: str) -> list[str]:
    """ninja -v -j 2"""
    if folder and settings.read()["nvcc"]:
        for path in glob.glob(os.path.join(glob.escape(folder), "*.ninja")):
            with suppress(OSError):
                name_launcher_in_ninja_file(path)
    return [with_spare_jobs(word) if before == "-j" else word for before, word in zip(["", *command], command)]


def prepared_cmake_build(command: list[str], folder: str) -> list[str]:
    """cmake --build FOLDER --config Release"""
    # ninja itself says nothing until its first file is compiled.
    with suppress(OSError), open(os.path.join(folder, command[2], "build.ninja"), "rb") as file:
        # build CMakeFiles/ops.dir/a.cu.o: CUDA_COMPILER__ops_Release a.cu
        torch_hooks.announce(len(re.findall(rb"^build .*: [A-Z]+_COMPILER__", file.read(), re.MULTILINE)))
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", "")
        if with_spare_jobs(jobs) != jobs and not any(word.startswith(("-j", "--parallel")) for word in command):
            return [*command[:3], "--parallel", with_spare_jobs(jobs), *command[3:]]
    return command


def without_visual_studio(command: list[str]) -> list[str]:
    """Many a setup.py takes Visual Studio's generator for granted, and Ninja refuses its options.

    cmake .. -A x64, and then cmake --build . --config Release -- /m
    """
    if os.environ.get("CMAKE_GENERATOR") != "Ninja" or any(word.startswith("-G") for word in command):
        return command
    if "--build" in command:
        return [word for word in command if not re.fullmatch(r"/(m|maxcpucount)(:\d+)?|/[pv]:.*", word)]
    option = re.compile(r"-[AT].*|-DCMAKE_GENERATOR_(PLATFORM|TOOLSET)\b.*")
    return [w for before, w in zip(["", *command], command) if before not in ("-A", "-T") and not option.fullmatch(w)]


def with_response_file(command: list[str]) -> list[str]:
    """ninja's objects have absolute paths, and a few hundred of them pass the length of a command on Windows."""
    if len(subprocess.list2cmdline(command)) < LONGEST_COMMAND:
        return command
    handle, path = tempfile.mkstemp(".rsp", dir=settings.FOLDER)
    with open(handle, "w", encoding="utf-16") as file:
        file.writelines(subprocess.list2cmdline([word]) + "\n" for word in command[1:])
    return [command[0], "@" + path]


def prepared(command: list[str], folder: str) -> list[str]:
    """What to start in `folder` in place of `command`."""
    program = os.path.splitext(os.path.basename(command[0]))[0].lower()
    # A mere `nvcc --version` must still raise where there is no nvcc.
    if program == "nvcc" and any(word.endswith((".cu", ".o", ".obj")) for word in command) and settings.read()["nvcc"]:
        return launcher("all") + command
    if program == "ninja":
        return prepared_ninja(command, folder)
    if program == "cmake" and len(command) > 2 and command[1] == "--build":
        return prepared_cmake_build(without_visual_studio(command), folder)
    if program == "cmake" and "-E" not in command:
        return without_visual_studio(command)
    if program == "link":
        return with_response_file(command)
    return command
