"""Finds the files that must go when a package is replaced. It changes nothing, and names no file of a source folder."""

from __future__ import annotations

import base64
import configparser
import contextlib
import glob
import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from .installed import Copy, copies_in, joined

MODULE_SUFFIXES = (".py", ".pyc", ".so", ".pyd")
# Distributions that fill the same package under another name, and that would be left half overwritten.
SUPERSEDED_BY = {"triton-windows": ("triton", "pytorch-triton")}


def with_superseded(names: set[str]) -> set[str]:
    return names.union(*(SUPERSEDED_BY.get(name, ()) for name in names))


def is_link(path: Path) -> bool:
    """Also true of a junction on Windows."""
    return path.resolve() != path.parent.resolve() / path.name


def files_under(path: Path) -> Iterator[Path]:
    """A file itself, or the files in a folder. What lies behind a link to a folder belongs to someone else."""
    if path.is_file():
        yield path
    elif path.is_dir() and not is_link(path):
        for child in path.iterdir():
            yield from files_under(child)


def has_hash(path: Path, recorded: str) -> bool:
    algorithm, _, expected = recorded.partition("=")
    try:
        digest = hashlib.new(algorithm)
        with open(path, "rb") as file:
            for chunk in iter(lambda: file.read(1 << 22), b""):
                digest.update(chunk)
    except (OSError, ValueError):
        return False
    return base64.urlsafe_b64encode(digest.digest()).decode().rstrip("=") == expected


def module_files(module: Path) -> list[Path]:
    """Those of a module of one file: ops.py, ops.cp312-win_amd64.pyd."""
    return [path for path in module.parent.glob(glob.escape(module.name) + ".*") if path.suffix in MODULE_SUFFIXES]


def scripts_of(copy: Copy, folder: Path) -> Iterator[Path]:
    """The launchers that setuptools made for it."""
    entry_points = configparser.ConfigParser(delimiters="=", strict=False, interpolation=None)
    entry_points.optionxform = str  # type: ignore[assignment,method-assign]
    with contextlib.suppress(configparser.Error):
        entry_points.read_string(copy.read("entry_points.txt"))
    kinds = filter(entry_points.has_section, ("console_scripts", "gui_scripts"))
    for name in (os.path.basename(name) for kind in kinds for name in entry_points[kind]):
        for ending in ("", ".exe", ".exe.manifest", "-script.py", "-script.pyw"):
            yield folder / (name + ending)


class Site:
    """One site-packages folder, in which the distributions `names` are being replaced by the files `new`."""

    def __init__(self, folder: Path, names: set[str], new: Iterable[Path]) -> None:
        copies = list(copies_in(folder))
        self.folder = folder
        self.old = [copy for copy in copies if copy.name in names]
        self.others = [copy for copy in copies if copy.name not in names] if self.old else []
        self.new = [path for path in new if folder in path.parents]
        self.files_of_others = {os.path.normcase(path) for copy in self.others for path in copy.listed_files()}

    def old_files(self, scripts: Path) -> set[Path]:
        files: set[Path] = set()
        for copy in self.old:
            listed = copy.listed_files()
            files.update(files_under(copy.entry), map(Path, listed))
            if not listed:
                files.update(scripts_of(copy, scripts), self.unlisted_files(copy))
        return {path for path in files if path.is_file() and os.path.normcase(path) not in self.files_of_others}

    def unlisted_files(self, copy: Copy) -> Iterator[Path]:
        """Without a list of files, a copy is taken to own the packages that it names, or else the new one's."""
        if copy.entry.suffix in (".egg", ".egg-link"):
            return
        yield self.folder / f"{copy.entry.stem}-nspkg.pth"
        for name in set(copy.read("top_level.txt").split()) or self.new_modules_in(self.folder):
            if name.isidentifier():
                yield from self.files_of_module(self.folder / name)

    def files_of_module(self, module: Path) -> Iterator[Path]:
        if is_link(module):
            return
        if self.is_shared(module):
            # Here only what has the name of a new module is surely the old copy's.
            for name in self.new_modules_in(module):
                yield from self.files_of_module(module / name)
        else:
            yield from files_under(module)
            yield from module_files(module)

    def new_modules_in(self, folder: Path) -> set[str]:
        paths = [path for path in self.new if folder in path.parents and path.suffix in MODULE_SUFFIXES]
        return {path.relative_to(folder).parts[0].partition(".")[0] for path in paths} - {"__init__", ""}

    def is_shared(self, folder: Path) -> bool:
        """Whether other distributions may have files in it, as in a namespace."""
        name = ".".join(folder.relative_to(self.folder).parts)
        prefix = os.path.normcase(folder) + os.sep
        return (
            (folder.is_dir() and not (folder / "__init__.py").is_file())
            or any(path.startswith(prefix) for path in self.files_of_others)
            or any(name in copy.read("top_level.txt").split() for copy in self.others)
            or any(name in copy.read("namespace_packages.txt").split() for copy in self.old + self.others)
        )

    def linked_sources(self, changing: Iterable[Path]) -> Iterator[Path]:
        """The links to folders through which a change to these files would reach the user's own work."""
        folders = {folder for path in changing if path.exists() for folder in path.parents}
        links = (folder for folder in sorted(folders) if self.folder in folder.parents and is_link(folder))
        return (link for link in links if not self.is_as_installed(link))

    def is_as_installed(self, folder: Path) -> bool:
        """True of a package that was only moved elsewhere, for example to a larger disk."""
        hashes = {path: recorded for copy in self.old for path, recorded in copy.listed_hashes().items()}
        files = (Path(at, name) for at, _, names in os.walk(folder) for name in names)
        return all(
            os.path.normcase(path) in self.files_of_others or has_hash(path, hashes.get(path, ""))
            for path in files
            if path.suffix != ".pyc" and path.name != "RECORD"
        )

    def path_file(self) -> Path:
        """It puts eggs, and the source folders of `setup.py develop`, on the module path."""
        return self.folder / "easy-install.pth"

    def path_file_without_old(self) -> bytes | None:
        """Its new content; None if it stays as it is."""

        def places(copies: list[Copy]) -> set[Path]:
            eggs = {copy.entry for copy in copies if copy.entry.suffix == ".egg"}
            return eggs | {copy.linked_folder() for copy in copies if copy.entry.suffix == ".egg-link"}

        gone = places(self.old) - places(self.others)
        if not gone or not self.path_file().is_file():
            return None
        # ./demo-1.0-py3.11.egg
        lines = self.path_file().read_bytes().splitlines(keepends=True)
        kept = [line for line in lines if joined(self.folder, os.fsdecode(line.strip())) not in gone]
        return None if kept == lines else b"".join(kept)
