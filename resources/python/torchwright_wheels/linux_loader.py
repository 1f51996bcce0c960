"""Follows ld.so's search for the libraries and symbols of a compiled file, in a Python that may have imported torch."""

from __future__ import annotations

import contextlib
import functools
import glob
import os
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from .link_fault import Fault, Unloadable
from .link_target import Target, folder_of_torch


class Library:
    """One ELF file. It stays open, since a symbol is looked up through its hash table."""

    def __init__(self, path: str) -> None:
        self.path = path
        try:
            file = ELFFile(open(path, "rb"))
            self.machine = (file["e_machine"], file.elfclass)
            self.sections: dict[str, Any] = {section["sh_type"]: section for section in file.iter_sections()}
            dynamic = [tag for segment in file.iter_segments("PT_DYNAMIC") for tag in segment.iter_tags()]
        except (ELFError, OSError, ValueError) as error:
            raise Unloadable from error
        self.needed: list[str] = [tag.needed for tag in dynamic if tag["d_tag"] == "DT_NEEDED"]
        self.rpath = self.folders(tag.rpath for tag in dynamic if tag["d_tag"] == "DT_RPATH")
        self.runpath = self.folders(tag.runpath for tag in dynamic if tag["d_tag"] == "DT_RUNPATH")

    def folders(self, lists: Iterator[str]) -> list[str]:
        origin = os.path.dirname(self.path)
        return [
            one.replace("${ORIGIN}", origin).replace("$ORIGIN", origin) for text in lists for one in text.split(":")
        ]

    def undefined(self) -> list[str]:
        table, hashes = self.sections.get("SHT_DYNSYM"), self.sections.get("SHT_GNU_HASH")
        if not table:
            return []
        # The hash table leaves out only the first symbols, and the undefined ones are among those.
        has_hashes = hashes and any(hashes.params["buckets"])
        count = hashes.params["symoffset"] if hashes and has_hashes else table.num_symbols()
        symbols = (table.get_symbol(index) for index in range(1, count))
        return [one.name for one in symbols if one["st_shndx"] == "SHN_UNDEF" and one["st_info"]["bind"] != "STB_WEAK"]

    def defines(self, name: str) -> bool:
        hashes = self.sections.get("SHT_GNU_HASH") or self.sections.get("SHT_HASH")
        # Without section headers it cannot be told, and is given the benefit of the doubt.
        symbol = hashes.get_symbol(name) if hashes else None
        return not hashes or bool(symbol and symbol["st_shndx"] != "SHN_UNDEF")

    def versions_needed(self, library: str) -> list[str]:
        """Such as GLIBCXX_3.4.30."""
        section = self.sections.get("SHT_GNU_verneed")
        needs = section.iter_versions() if section else []
        return [version.name for need, versions in needs if need.name == library for version in versions]

    def lacks_versions(self, versions: list[str]) -> tuple[str, ...]:
        section = self.sections.get("SHT_GNU_verdef")
        own = {next(names).name for _, names in section.iter_versions()} if section and versions else set(versions)
        return tuple(version for version in versions if version not in own)


@functools.lru_cache(maxsize=None)
def library_at(path: str) -> Library:
    return Library(path)


def python_itself() -> Library:
    return library_at(os.path.realpath(sys.executable))


@functools.lru_cache(maxsize=None)
def system_folders() -> list[str]:
    listed = ""
    with contextlib.suppress(OSError):
        listed = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, errors="replace").stdout
    # libz.so.1 (libc6,x86-64) => /lib/x86_64-linux-gnu/libz.so.1
    folders = [os.path.dirname(line.partition(" => ")[2]) for line in listed.splitlines() if " => " in line]
    return list(dict.fromkeys([*folders, "/lib64", "/usr/lib64", "/lib", "/usr/lib"]))


def variable_folders() -> list[str]:
    return [folder for folder in os.environ.get("LD_LIBRARY_PATH", "").split(":") if folder]


def copies_of(name: str, folders: list[str]) -> Iterator[Library]:
    """ld.so passes over a file for another processor."""
    for path in dict.fromkeys(os.path.normpath(os.path.join(folder, name)) for folder in folders):
        with contextlib.suppress(Unloadable):
            if os.path.isfile(path) and library_at(path).machine == python_itself().machine:
                yield library_at(path)


class Loader:
    def __init__(self, target: Target, after_torch: bool) -> None:
        self.target = target
        code = target.loading_code()
        nvidia = glob.glob(os.path.join(glob.escape(sysconfig.get_path("platlib")), "nvidia", "*", "lib"))
        torch = folder_of_torch()
        # What the package's code, or torch's, loads by its full path.
        self.preloaded = (target.library_folders() if code else []) + (
            nvidia if after_torch or "nvidia" in code else []
        )
        self.elsewhere = target.library_folders() + nvidia + ([os.path.join(torch, "lib")] if torch else [])
        self.loaded: dict[str, Library] = {}
        roots = [python_itself().path]
        for pattern in ("lib/libtorch_global_deps.so", "_C.*so") if after_torch and torch else ():
            roots += glob.glob(os.path.join(glob.escape(torch), pattern))
        for root in roots:
            with contextlib.suppress(Unloadable):
                self.loaded[root] = library_at(os.path.realpath(root))
                self.load_needs(self.loaded[root], self.loaded, [])

    def search_folders(self, file: Library, inherited: list[str]) -> list[str]:
        own = [] if file.runpath else file.rpath + inherited + python_itself().rpath
        folders = own + variable_folders() + file.runpath + system_folders() + self.preloaded
        return [one for folder in folders for one in self.target.once_installed(folder)]

    def load_needs(self, file: Library, loaded: dict[str, Library], inherited: list[str]) -> list[Fault]:
        """Adds to `loaded`, by name."""
        faults, new = [], []
        folders = self.search_folders(file, inherited)
        for name in file.needed:
            found = loaded.get(name) or next(copies_of(name, folders), None)
            versions = file.versions_needed(name)
            lacking = found.lacks_versions(versions) if found else ()
            if not found or lacking:
                others = (one for one in copies_of(name, folders + self.elsewhere) if not one.lacks_versions(versions))
                faults.append(self.fault(file, name, found, lacking, next(others, None)))
            if found and name not in loaded:
                loaded[name] = found
                new.append(found)
        return faults + [fault for one in new for fault in self.load_needs(one, loaded, file.rpath + inherited)]

    @staticmethod
    def fault(
        file: Library, name: str, found: Library | None, lacking: tuple[str, ...], other: Library | None
    ) -> Fault:
        path = found.path if found else ""
        variable = "LD_LIBRARY_PATH" if os.path.dirname(path) in map(os.path.normpath, variable_folders()) else ""
        return Fault(file.path, name, path, lacking, other.path if other else "", variable)

    def faults_of(self, path: str) -> list[Fault]:
        root = library_at(path)
        if root.machine != python_itself().machine:
            raise Unloadable
        loaded = dict(self.loaded)
        faults = self.load_needs(root, loaded, [])
        # Without a library, all of its symbols would be listed too.
        if faults:
            return faults
        own = [root, *(one for one in loaded.values() if one.path.startswith(str(self.target.root)))]
        own = [one for one in own if one not in self.loaded.values()]
        scope = [root, *loaded.values(), *self.loaded_by_code()]
        for file in own:
            lacking = tuple(name for name in file.undefined() if not any(one.defines(name) for one in scope))
            faults += [self.blame(file, lacking, loaded)] if lacking else []
        return faults

    def loaded_by_code(self) -> Iterator[Library]:
        """The package's own libraries, which its code may load for all to use."""
        for name in self.target.files if self.target.library_folders()[:1] == self.preloaded[:1] else []:
            yield from copies_of(name, [str(self.target.root)]) if os.path.basename(name).startswith("lib") else []

    def blame(self, file: Library, lacking: tuple[str, ...], loaded: dict[str, Library]) -> Fault:
        """A symbol names no library. But another copy of one of the file's libraries may have it."""
        folders = self.search_folders(file, []) + self.elsewhere
        for name in file.needed:
            other = next((one for one in copies_of(name, folders) if one.defines(lacking[0])), None)
            if other:
                return self.fault(file, name, loaded[name], lacking, other)
        return Fault(file.path, symbols=lacking)
