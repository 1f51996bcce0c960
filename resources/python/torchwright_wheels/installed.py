"""What is installed in a site-packages folder, in each of the forms that pip and setuptools have used."""

from __future__ import annotations

import contextlib
import csv
import os
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


def normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def wheel_name(wheel: str | Path) -> str:
    return normalised(Path(wheel).name.partition("-")[0])


def joined(folder: Path, relative: str) -> Path:
    return Path(os.path.normpath(folder / relative))


def read_record(metadata: Path) -> list[list[str]]:
    with open(metadata / "RECORD", encoding="utf-8", errors="replace", newline="") as file:
        return [row for row in csv.reader(file) if row]


class Copy(NamedTuple):
    """One installed copy of a distribution. `entry` is its .dist-info, .egg-info, .egg or .egg-link."""

    name: str
    entry: Path

    def linked_folder(self) -> Path:
        """The source folder that an .egg-link stands for."""
        return joined(self.entry.parent, os.fsdecode(self.entry.read_bytes().partition(b"\n")[0].strip()))

    def metadata(self) -> Path:
        if self.entry.suffix == ".egg":
            return self.entry / "EGG-INFO"
        if self.entry.suffix == ".egg-link":
            beside_source = self.linked_folder().glob("*.egg-info")
            return next((path for path in beside_source if wheel_name(path.stem) == self.name), self.entry)
        return self.entry

    def read(self, name: str) -> str:
        """One of its metadata files; empty if there is none."""
        with contextlib.suppress(OSError, KeyError, zipfile.BadZipFile):
            if self.entry.suffix == ".egg" and self.entry.is_file():
                with zipfile.ZipFile(self.entry) as egg:
                    return egg.read("EGG-INFO/" + name).decode("utf-8", "replace")
            return (self.metadata() / name).read_text(encoding="utf-8", errors="replace")
        return ""

    def version(self) -> str:
        if self.entry.suffix != ".egg-link":
            # demo-1.0.dist-info, demo-1.0-py3.11.egg
            return self.entry.stem.partition("-")[2].partition("-")[0]
        stated = re.search(r"^Version: *(\S+)", self.read("PKG-INFO"), re.MULTILINE)
        return stated.group(1) if stated else ""

    def listed_files(self) -> list[str]:
        """The files that its installer noted down. `setup.py install` and some system packages note none."""
        if self.entry.suffix == ".dist-info":
            folder, names = self.entry.parent, [row[0] for row in csv.reader(self.read("RECORD").splitlines()) if row]
        elif self.entry.suffix == ".egg-info":
            folder, names = self.entry, self.read("installed-files.txt").splitlines()
        else:
            return []
        return [os.path.normpath(os.path.join(folder, name)) for name in names]

    def listed_hashes(self) -> dict[Path, str]:
        """Only a wheel's copy has them."""
        # demo/__init__.py,sha256=47DEQpj8HBSa-_TImW-5JCeuQeRkm5NMpJWZG3hSuFU,0
        rows = csv.reader(self.read("RECORD").splitlines())
        return {joined(self.entry.parent, row[0]): row[1] for row in rows if len(row) > 1}


def copies_in(folder: Path) -> Iterator[Copy]:
    # pip renames a package to "~orch" while replacing it, and leaves that behind when a file is locked.
    for entry in sorted(folder.glob("[!~]*.*")):
        if entry.suffix in (".dist-info", ".egg-info", ".egg"):
            yield Copy(wheel_name(entry.stem), entry)
        elif entry.suffix == ".egg-link" and entry.is_file():
            # flash-attn.egg-link
            yield Copy(normalised(entry.stem), entry)
