"""The files of one project that say something about its needs."""

from __future__ import annotations

import codecs
import os
import posixpath

from torchwright_wheels import Problem

MOST_ENTRIES = 500_000
LARGEST_TEXT = 2 << 20
COMPILED_SOURCES = (".cu", ".cpp", ".cc", ".cxx", ".c", ".pyx")
KEPT = (".py", ".pyd", ".so", ".whl", ".sh", ".bat", ".ps1", ".toml", ".md", *COMPILED_SOURCES)
# A folder with one of these is a Python environment, or says that comfy-env gives it one of its own.
NOT_THE_PROJECT = ("pyvenv.cfg", "conda-meta", "python.exe", "comfy-env.toml")


def read_text(path: str) -> str:
    """Empty for a file that is absent, unreadable or too large to be written by hand."""
    try:
        if not os.path.isfile(path) or os.path.getsize(path) > LARGEST_TEXT:
            return ""
        with open(path, "rb") as file:
            data = file.read()
    except OSError:
        return ""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_wide else "utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def is_within(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


class Tree:
    """Paths are relative to `root`, with forward slashes. The root itself is the empty path."""

    def __init__(self, root: str, passed_over: set[str], data_folders: set[str]) -> None:
        self.root = root
        self.passed_over = passed_over
        self.data_folders = data_folders
        self.files: list[str] = []
        self.folders: set[str] = set()
        self.unopened: list[str] = []  # Folders named as those of models or data, which may hold code all the same.
        self.entries = 0

    def path(self, relative: str) -> str:
        return posixpath.join(self.root, relative) if relative else self.root

    def read(self, relative: str) -> str:
        return read_text(self.path(relative))

    def entries_in(self, folder: str) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self.path(folder)) as entries:
                return sorted((entry for entry in entries if entry.name.isprintable()), key=lambda entry: entry.name)
        except OSError:
            return []

    def may_be_data(self, folder: str) -> bool:
        if posixpath.basename(folder).lower() not in self.data_folders:
            return False
        return not any(os.path.exists(self.path(f"{folder}/{name}")) for name in ("__init__.py", "setup.py"))

    def walk(self, top: str) -> None:
        pending = [top]
        while pending:
            folder = pending.pop()
            entries = self.entries_in(folder)
            self.entries += len(entries)
            if self.entries > MOST_ENTRIES:
                raise Problem("too-large", self.root)
            if folder and any(entry.name in NOT_THE_PROJECT for entry in entries):
                continue
            self.folders.add(folder)
            for entry in entries:
                path = f"{folder}/{entry.name}" if folder else entry.name
                if not entry.is_dir(follow_symlinks=False):
                    self.files += [path] if entry.name.endswith(KEPT) else []
                elif not entry.name.startswith(".") and entry.name not in self.passed_over:
                    (self.unopened if self.may_be_data(path) else pending).append(path)

    def open_folders_named(self, names: set[str]) -> bool:
        """Walks those unopened folders that the code imports from. Gives whether there were any."""
        wanted = [folder for folder in self.unopened if posixpath.basename(folder) in names]
        self.unopened = [folder for folder in self.unopened if folder not in wanted]
        for folder in wanted:
            self.walk(folder)
        return bool(wanted)
