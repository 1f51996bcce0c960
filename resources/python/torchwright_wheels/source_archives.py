"""Tells a source archive of plain Python, which is a wheel within seconds, from one that needs a compiler."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from . import Problem
from .own_pip import pip_command

COMPILED_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".cu", ".pyx", ".rs", ".f", ".f90")
NOT_BUILT = {"test", "tests", "doc", "docs", "example", "examples"}
# How pip says that the archive's own code failed, before and since version 22.
SETUP_FAILED = re.compile(rb"Command errored out|subprocess-exited-with-error|metadata-generation-failed")
# pip says the first also when it has reached no index, but then after the second.
NOT_LISTED = re.compile(rb"No matching distribution found")
NOT_REACHED = re.compile(rb"Retrying \(|Could not fetch URL|ConnectionError")


class Absent(Problem):
    """The index has no such package, or no such version for this Python."""


def names_in(archive: Path) -> list[str]:
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            return zipped.namelist()
    with tarfile.open(archive) as tar:
        return tar.getnames()


def plain_source_archive(requirement: str, folder: Path, variables: dict[str, str]) -> Path | None:
    """None if it has code to compile, or cannot even describe itself alone, as an extension of torch cannot."""
    command = pip_command(["download", "--no-deps", "--prefer-binary", "--dest", str(folder), requirement])
    pip = subprocess.run(command, env={**os.environ, **variables}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    sys.stdout.buffer.write(pip.stdout)
    sys.stdout.buffer.flush()
    if SETUP_FAILED.search(pip.stdout):
        return None
    if pip.returncode != 0 and NOT_LISTED.search(pip.stdout) and not NOT_REACHED.search(pip.stdout):
        raise Absent("pip-failed")
    archive = next(folder.iterdir(), None)
    if pip.returncode != 0 or not archive:
        raise Problem("pip-failed")
    built = (name for name in names_in(archive) if NOT_BUILT.isdisjoint(name.split("/")))
    needs_compiler = archive.suffix != ".whl" and any(name.lower().endswith(COMPILED_SUFFIXES) for name in built)
    return None if needs_compiler else archive
