"""Finds the files of what is to be inspected: a wheel, a compiled file or an installed module. Nothing is imported."""

from __future__ import annotations

import contextlib
import importlib.machinery
import importlib.util
import itertools
import os
import re
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import Problem
from .contents import BINARY
from .installed import Copy, copies_in, normalised

MOST_FILES = 50_000
# What a package's Python code says when it shows its compiled files the way to their libraries.
LOADING_WORDS = ("add_dll_directory", "winmode", "CDLL", "LoadLibrary", "load_library", "dlopen")


class Target(NamedTuple):
    root: Path
    files: list[str]  # Of its whole package, from `root`.
    checked: list[str]  # The compiled files that were asked about.
    metadata: bytes = b""
    is_unpacked: bool = False

    def once_installed(self, folder: str) -> list[str]:
        """A folder of an unpacked wheel will be merged with the one of that name in site-packages."""
        site = sysconfig.get_path("platlib")
        inside = self.is_unpacked and folder.startswith(str(self.root))
        return [os.path.normpath(one) for one in [folder, *([site + folder[len(str(self.root)) :]] if inside else [])]]

    def library_folders(self) -> list[str]:
        return sorted({str((self.root / name).parent) for name in self.files if BINARY.search(name)})

    def folders_of_requirements(self) -> list[str]:
        """A package may keep its libraries in another distribution, as PyQt5 does in PyQt5-Qt5."""
        needs = re.findall(r"(?m)^Requires-Dist: *([\w.-]+)", self.metadata.decode("utf-8", "replace"))
        names = {normalised(need) for need in needs}
        copies = (copy for copy in installed_copies() if copy.name in names)
        return [folder for copy in copies for folder in target_of_copy(copy, copy.listed_files()).library_folders()]

    def loading_code(self) -> str:
        """The text of its Python files that load libraries."""
        texts = []
        for name in self.files:
            with contextlib.suppress(OSError):
                text = (self.root / name).read_text("utf-8", "replace") if name.endswith(".py") else ""
                texts += [text] if any(word in text for word in LOADING_WORDS) else []
        return "\n".join(texts)


def folder_of_torch() -> str:
    spec = importlib.util.find_spec("torch")
    return os.path.dirname(spec.origin) if spec and spec.origin else ""


def wheel_target(path: str) -> Target:
    """Unpacks it into the folder that the script runs in, which is removed afterwards."""
    root = Path("wheel").absolute()
    try:
        with zipfile.ZipFile(path) as wheel:
            metadata = [name for name in wheel.namelist() if name.partition("/")[2] == "METADATA"]
            wanted = [item for item in wheel.infolist() if BINARY.search(item.filename) or item.filename[-3:] == ".py"]
            if not metadata or len(wanted) > MOST_FILES:
                raise Problem("no-wheel")
            if sum(item.file_size for item in wanted) > shutil.disk_usage(".").free:
                raise Problem("no-room")
            files = [Path(wheel.extract(item, root)).relative_to(root).as_posix() for item in wanted]
            return Target(root, files, list(filter(BINARY.search, files)), wheel.read(metadata[0]), True)
    except (zipfile.BadZipFile, zipfile.zlib.error, EOFError) as error:  # type: ignore[attr-defined]
        raise Problem("no-wheel") from error


def installed_copies() -> Iterator[Copy]:
    return (copy for site in sys.path if site for copy in copies_in(Path(site)))


def target_of_copy(copy: Copy, listed: list[str]) -> Target:
    root = copy.entry.parent
    files = [path[len(str(root)) + 1 :].replace(os.sep, "/") for path in listed if path.startswith(str(root) + os.sep)]
    metadata = copy.read("METADATA") or copy.read("PKG-INFO")
    return Target(root, files, list(filter(BINARY.search, files)), metadata.encode())


def package_around(path: Path) -> Target:
    """The distribution that lists the file, or else the package folder that it lies in."""
    for copy in installed_copies():
        listed = copy.listed_files() if copy.entry.parent in path.parents else []
        if os.path.normcase(path) in map(os.path.normcase, listed):
            return target_of_copy(copy, listed)
    top = path
    while (top.parent / "__init__.py").is_file() and top.parent != top:
        top = top.parent
    inside = itertools.islice(top.rglob("*"), MOST_FILES) if top.is_dir() else [path]
    files = [file.relative_to(top.parent).as_posix() for file in inside]
    return Target(top.parent, files, list(filter(BINARY.search, files)))


def file_target(path: Path) -> Target:
    package = package_around(path)
    return package._replace(checked=[path.relative_to(package.root).as_posix()])


def file_of_module(module: str) -> Path | None:
    """Also a compiled one for another Python, which this one does not see."""
    folders = [folder for folder in sys.path if folder]
    top, *parts = module.split(".")
    found = None
    for index, part in enumerate([top, *parts]):
        spec = importlib.machinery.PathFinder.find_spec(part, folders) if index else importlib.util.find_spec(part)
        others = [file for folder in folders for file in Path(folder).glob(part + ".*") if BINARY.search(file.name)]
        found = Path(spec.origin) if spec and spec.origin and spec.has_location else next(iter(others), None)
        folders = list(spec.submodule_search_locations or []) if spec else []
    return found


def module_target(name: str) -> Target:
    """`name` may also be a distribution's."""
    file = file_of_module(name) if name.replace(".", "_").isidentifier() and ".." not in name else None
    if file and BINARY.search(file.name):
        return file_target(file)
    if file:
        package = package_around(file)
        inside = name.replace(".", "/") + "/" if "." in name else ""
        return package._replace(checked=[path for path in package.checked if path.startswith(inside)])
    for copy in installed_copies():
        if copy.name == normalised(name):
            return target_of_copy(copy, copy.listed_files())
    raise Problem("no-module")
