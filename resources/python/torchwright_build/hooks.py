"""Sees each program that a build starts, and carries the hooks from pip into setup.py."""

from __future__ import annotations

import importlib.util
import os
import subprocess
import sys
from typing import Any

from . import build_tools, settings, torch_hooks

INSIDE_BUILD = "TORCHWRIGHT_HOOKED"


def with_hooks(command: list[str]) -> list[str]:
    """python -u -c CODE egg_info, or python _in_process.py build_wheel FOLDER"""
    start = 1
    while start < len(command) and command[start] in ("-u", "-s", "-B", "-E", "-I"):
        start += 1
    if start == len(command) or (command[start].startswith("-") and command[start] not in ("-c", "-m")):
        return command
    return [*command[:start], os.path.join(settings.PACKAGE, "hooked_python.py"), *command[start:]]


def watch_programs(hooks_python: bool) -> None:
    start = subprocess.Popen.__init__

    def changed(command: list[str], working_folder: Any) -> list[str]:
        if hooks_python and command[0] == sys.executable:
            return with_hooks(command)
        return build_tools.prepared(command, os.fsdecode(working_folder or ""))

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


class ParentFolderFinder:
    """The last entry of sys.meta_path. Extensions that lie side by side may share a module in the folder above them."""

    def __init__(self, project: str) -> None:
        self.parent = os.path.dirname(project)

    def find_spec(self, name: str, path: Any = None, *_: Any) -> Any:
        file = os.path.join(self.parent, name + ".py")
        return importlib.util.spec_from_file_location(name, file) if path is None and os.path.isfile(file) else None


def install() -> None:
    nvcc = settings.read()["nvcc"]
    is_first = INSIDE_BUILD not in os.environ
    os.environ[INSIDE_BUILD] = "1"
    if nvcc and is_first:
        build_tools.name_launcher_in_variables(nvcc)
    watch_programs(hooks_python=is_first)
    sys.meta_path.insert(0, TorchWatcher())
    # pip starts setup.py in the project's folder.
    if not is_first:
        sys.meta_path.append(ParentFolderFinder(os.getcwd()))
