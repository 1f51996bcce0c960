"""Unpacks a wheel's compiled files, and says where `setup.py build_ext --inplace` would have put each one.

It runs none of the project's code, so it also serves a wheel that was built earlier.
"""

from __future__ import annotations

import ast
import configparser
import contextlib
import filecmp
import importlib.machinery
import os
import re
import shutil
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

from .installed import joined

DEEPEST_PACKAGE = 6


def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""


def stated_folders(source: Path) -> dict[str, str]:
    """setuptools' package_dir, where the project spells it out."""
    # package-dir = {"" = "src"}
    table = re.search(r"^package-dir\s*=\s*\{(.*?)\}", text_of(source / "pyproject.toml"), re.MULTILINE | re.DOTALL)
    folders = dict(re.findall(r"""["']?([\w.]*)["']?\s*=\s*["'](.*?)["']""", table.group(1))) if table else {}
    with contextlib.suppress(configparser.Error):
        settings = configparser.ConfigParser(interpolation=None)
        settings.read_string(text_of(source / "setup.cfg"))
        # =src
        # demo = lib
        folders.update(re.findall(r"([\w.]*) *= *([^\s,]+)", settings.get("options", "package_dir")))
    with contextlib.suppress(SyntaxError, ValueError, TypeError):
        for node in ast.walk(ast.parse(text_of(source / "setup.py"))):
            if isinstance(node, ast.keyword) and node.arg == "package_dir":
                folders.update(ast.literal_eval(node.value))
    return folders


def folders_under(source: Path) -> list[Path]:
    """The nearest first, without hidden ones, environments and build products."""
    found = level = [source]
    for _ in range(DEEPEST_PACKAGE):
        level = [
            Path(entry.path)
            for folder in level
            if os.access(folder, os.R_OK | os.X_OK)
            for entry in sorted(os.scandir(folder), key=lambda entry: entry.name)
            if entry.is_dir(follow_symlinks=False) and not entry.name.startswith(".") and entry.name != "build"
        ]
        level = [folder for folder in level if not os.path.exists(folder / "pyvenv.cfg")]
        found = found + level
    return found


def found_folders(source: Path, names: list[str]) -> dict[str, str]:
    """The same for a project that computes it: each of the wheel's packages is where most of its Python files are."""
    files: dict[str, list[str]] = {}
    for name in names:
        if name.endswith(".py"):
            files.setdefault(name.split("/")[0] if "/" in name else "", []).append(name)

    def share_in(root: Path, package: str) -> int:
        return sum(os.path.isfile(root / name) for name in files[package])

    if all(share_in(source, package) for package in files):
        return {}
    roots = folders_under(source)
    folders = {}
    for package in sorted(files, key=lambda package: -len(files[package])):
        shares = [share_in(root, package) for root in roots]
        root = roots[shares.index(max(shares))]
        folders[package] = str(root / package)
        if max(shares):
            folders.setdefault("", str(root))
    return folders


def folder_of(package: tuple[str, ...], source: Path, folders: dict[str, str]) -> Path:
    """As setuptools does it: the longest leading part of the name that has a folder counts."""
    for length in range(len(package), -1, -1):
        folder = folders.get(".".join(package[:length]))
        if folder is not None:
            return joined(source, folder).joinpath(*package[length:])
    return source.joinpath(*package)


def rivals_of(target: Path) -> list[Path]:
    """Older builds of the same module under another ending, which Python might prefer."""
    stem = target.name.split(".")[0]
    others = (target.with_name(stem + suffix) for suffix in importlib.machinery.EXTENSION_SUFFIXES)
    return [other for other in others if other != target and other.is_file()]


def place(request: dict[str, Any]) -> dict[str, Any]:
    source, staging = Path(request["source"]), Path(request["folder"])
    files = []
    with zipfile.ZipFile(request["wheel"]) as wheel:
        folders = stated_folders(source) or found_folders(source, wheel.namelist())
        for number, binary in enumerate(request["binaries"]):
            *package, name = PurePosixPath(binary["path"]).parts
            target = joined(folder_of(tuple(package), source, folders), name)
            staged = staging / str(number)
            with wheel.open(binary["path"]) as packed, open(staged, "wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            staged.chmod(0o755)
            # A library that came with the source only went through the wheel.
            is_shipped = not binary["module"] and target.is_file() and filecmp.cmp(staged, target, shallow=False)
            files.append(
                {
                    "target": str(target),
                    "staged": str(staged),
                    "isThere": is_shipped,
                    "rivals": [str(rival) for rival in rivals_of(target)] if binary["module"] else [],
                }
            )
    packages = {name: str(folder_of((name,), source, folders)) for name in request["packages"]}
    return {"files": files, "root": str(folder_of((), source, folders)), "packages": packages}
