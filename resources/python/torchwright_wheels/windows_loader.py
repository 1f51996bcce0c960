"""Follows Windows' search for the libraries of a compiled file, as Python and torch set it up.

Since 3.8, Python loads an extension with its own folder, python.exe's, those of os.add_dll_directory() and System32,
and without PATH. A library of the same name that is loaded already comes before all of them.
"""

from __future__ import annotations

import functools
import glob
import os
import re
import sys
import sysconfig
from collections.abc import Iterator
from typing import Any

import pefile

from .link_fault import Fault, Unloadable
from .link_target import Target, folder_of_torch

# Windows answers for these itself.
API_SET = re.compile(r"(?i)(api|ext)-ms-")
LOADED_BY_PYTHON = re.compile(r"(?i)(python3\d*t?|vcruntime140)\.dll")
# Installers put these into System32 in any version. The other files there are Windows' own.
REDISTRIBUTED = re.compile(r"(?i)msvcp|vcruntime|vcomp|concrt|lib.?omp|cud|cublas|zlib|mkl")
MOST_EXPORTS = 1 << 20
# Not read from python.exe, which for the Store's Python is an empty file.
OWN_MACHINE = {"win32": 0x14C, "win-arm64": 0xAA64}.get(sysconfig.get_platform(), 0x8664)


def opened(path: str, directory: str) -> Any:
    try:
        file = pefile.PE(path, fast_load=True, max_symbol_exports=MOST_EXPORTS, max_repeated_symbol=MOST_EXPORTS)
    # For a file that it cannot open, pefile raises a plain Exception.
    except Exception as error:
        raise Unloadable from error
    size = os.path.getsize(path)
    if any(section.PointerToRawData + section.SizeOfRawData > size for section in file.sections):
        file.close()
        raise Unloadable
    file.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_" + directory]])
    return file


@functools.lru_cache(maxsize=None)
def imports_of(path: str) -> tuple[int, dict[str, list[str]]]:
    """Its processor, and the symbols that it takes from each library. Delayed imports cannot stop it from loading."""
    with opened(path, "IMPORT") as file:
        imports: dict[str, list[str]] = {}
        for entry in getattr(file, "DIRECTORY_ENTRY_IMPORT", []):
            names = [one.name.decode("latin-1") for one in entry.imports if one.name and not one.import_by_ordinal]
            imports.setdefault(entry.dll.decode("latin-1"), []).extend(names)
        return file.FILE_HEADER.Machine, imports


@functools.lru_cache(maxsize=None)
def exports_of(path: str) -> frozenset[str]:
    with opened(path, "EXPORT") as file:
        symbols = file.DIRECTORY_ENTRY_EXPORT.symbols if hasattr(file, "DIRECTORY_ENTRY_EXPORT") else []
        if file.FILE_HEADER.Machine != OWN_MACHINE:
            raise Unloadable
        return frozenset(symbol.name.decode("latin-1") for symbol in symbols if symbol.name)


def copies_of(library: str, folders: list[str]) -> list[str]:
    paths = (os.path.normpath(os.path.join(folder, library)) for folder in folders if folder)
    return list(dict.fromkeys(path for path in paths if os.path.isfile(path)))


def has_all(path: str, symbols: list[str]) -> bool:
    try:
        return exports_of(path).issuperset(symbols)
    except Unloadable:
        return False


class Loader:
    def __init__(self, target: Target, after_torch: bool) -> None:
        code = target.loading_code()
        torch = folder_of_torch()
        self.target = target
        self.torch = os.path.join(torch, "lib") if torch else ""
        self.loaded = [self.torch] if after_torch else []
        self.system = os.path.join(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32")
        self.path = [folder.strip('"') for folder in os.environ.get("PATH", "").split(os.pathsep)]
        toolkit = os.environ.get("CUDA_PATH", "")
        self.toolkit = [os.path.join(toolkit, "bin"), os.path.join(toolkit, "bin", "x64")] if toolkit else []
        wheels = os.path.join(glob.escape(sysconfig.get_path("platlib")), "nvidia", "*", "bin")
        self.nvidia = glob.glob(wheels) + glob.glob(os.path.join(wheels, "x86_64"))
        self.added = target.library_folders() + target.folders_of_requirements() if code else []
        self.added += self.toolkit if "CUDA_PATH" in code or "CUDA_HOME" in code else []
        self.added += self.nvidia if "nvidia" in code else []
        is_torch = "torch/__init__.py" in target.files
        if after_torch or is_torch or os.path.isdir(os.path.join(sys.prefix, "conda-meta")):
            prefixes = (sys.exec_prefix, sys.base_exec_prefix, sysconfig.get_config_var("userbase") or sys.prefix)
            self.added += [
                os.path.join(prefix, *parts) for prefix in prefixes for parts in (["Library", "bin"], ["bin"])
            ]
        # ctypes searches PATH with winmode=0, and some packages add each folder of it.
        self.uses_path = sys.version_info < (3, 8) or bool(re.search(r"""winmode|["']PATH["']""", code))

    def faults_of(self, path: str) -> list[Fault]:
        if imports_of(path)[0] != OWN_MACHINE:
            raise Unloadable
        # Whoever loads a library that lies in no package may well search PATH.
        uses_path = self.uses_path or (len(self.target.files) == 1 and path.lower().endswith(".dll"))
        folders = [*self.target.once_installed(os.path.dirname(path)), sys.base_prefix, *self.added, self.system]
        return list(self.follow(path, self.loaded + folders, self.path if uses_path else [], {path}))

    def follow(self, path: str, folders: list[str], on_path: list[str], seen: set[str]) -> Iterator[Fault]:
        for library, symbols in imports_of(path)[1].items():
            if API_SET.match(library):
                continue
            first = [sys.base_prefix] if LOADED_BY_PYTHON.fullmatch(library) else []
            found = next(iter(copies_of(library, first + folders + on_path)), "")
            folder = os.path.normcase(os.path.dirname(found))
            is_windows = folder == os.path.normcase(self.system)
            if is_windows and not REDISTRIBUTED.match(library):
                continue
            if not found or not has_all(found, symbols):
                yield self.fault(path, library, found, symbols, folders)
            elif found not in seen and not is_windows and folder not in map(os.path.normcase, self.loaded):
                seen.add(found)
                yield from self.follow(found, folders, on_path, seen)

    def fault(self, path: str, library: str, found: str, symbols: list[str], folders: list[str]) -> Fault:
        everywhere = folders + self.target.library_folders() + [self.torch] + self.nvidia + self.toolkit + self.path
        # Another Python's library is no cure.
        others = [] if LOADED_BY_PYTHON.fullmatch(library) else copies_of(library, everywhere)
        other = next((copy for copy in others if has_all(copy, symbols)), "")
        try:
            lacking = tuple(symbol for symbol in symbols if symbol not in exports_of(found)) if found else ()
        except Unloadable:
            lacking = ()
        variable = "PATH" if found and found not in copies_of(library, [sys.base_prefix, *folders]) else ""
        return Fault(path, library, found, lacking, other, variable)
