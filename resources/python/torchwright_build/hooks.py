"""Puts the launcher in front of every nvcc that a build starts, and carries the hooks from pip into setup.py."""

from __future__ import annotations

import importlib.util
import os
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from typing import Any

from . import settings, torch_hooks

INSIDE_BUILD = "TORCHWRIGHT_HOOKED"


def launcher(calls: str) -> list[str]:
    return [sys.executable, "-I", "-S", os.path.join(settings.PACKAGE, "nvcc_launcher.py"), calls]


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


def with_hooks(command: list[str]) -> list[str]:
    """python -u -c CODE egg_info, or python _in_process.py build_wheel FOLDER"""
    start = 1
    while start < len(command) and command[start] in ("-u", "-s", "-B", "-E", "-I"):
        start += 1
    if start == len(command) or (command[start].startswith("-") and command[start] not in ("-c", "-m")):
        return command
    return [*command[:start], os.path.join(settings.PACKAGE, "hooked_python.py"), *command[start:]]


def announce_cmake_files(command: list[str], working_folder: Any) -> None:
    """ninja itself says nothing until its first file is compiled."""
    folder = os.path.join(working_folder or "", *command[command.index("--build") + 1 :][:1])
    with suppress(OSError), open(os.path.join(folder, "build.ninja"), "rb") as file:
        # build CMakeFiles/ops.dir/a.cu.o: CUDA_COMPILER__ops_Release a.cu
        torch_hooks.announce(len(re.findall(rb"^build .*: [A-Z]+_COMPILER__", file.read(), re.MULTILINE)))


def watch_programs(narrows: bool, hooks_python: bool) -> None:
    start = subprocess.Popen.__init__

    def changed(command: list[str], working_folder: Any) -> list[str]:
        program = os.path.splitext(os.path.basename(command[0]))[0].lower()
        if hooks_python and command[0] == sys.executable:
            return with_hooks(command)
        # A mere `nvcc --version` must still raise where there is no nvcc.
        if narrows and program == "nvcc" and any(word.endswith((".cu", ".o", ".obj")) for word in command):
            return launcher("all") + command
        if program == "cmake" and "--build" in command:
            announce_cmake_files(command, working_folder)
        return command

    def start_changed(self: Any, args: Any, *more: Any, **options: Any) -> None:
        is_plain = isinstance(args, (list, tuple)) and not options.get("shell") and not options.get("executable")
        if is_plain and args:
            args = changed([os.fsdecode(word) for word in args], options.get("cwd"))
        start(self, args, *more, **options)

    subprocess.Popen.__init__ = start_changed  # type: ignore[method-assign]


class TorchWatcher:
    """An entry of sys.meta_path that adapts torch's build module as soon as the project has imported it."""

    def find_spec(self, name: str, *_: Any) -> Any:
        if name != "torch.utils.cpp_extension":
            return None
        sys.meta_path.remove(self)
        spec: Any = importlib.util.find_spec(name)
        if spec:
            execute = spec.loader.exec_module

            def execute_and_adapt(module: Any) -> None:
                execute(module)
                torch_hooks.adapt(module)

            spec.loader.exec_module = execute_and_adapt
        return spec


def install() -> None:
    nvcc = settings.read()["nvcc"]
    is_first = INSIDE_BUILD not in os.environ
    os.environ[INSIDE_BUILD] = "1"
    if nvcc and is_first:
        name_launcher_in_variables(nvcc)
    watch_programs(narrows=bool(nvcc), hooks_python=is_first)
    sys.meta_path.insert(0, TorchWatcher())
