"""Describes a wheel, or the installed torch extensions, without importing any of them."""

from __future__ import annotations

import contextlib
import csv
import email
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, Callable

from . import Problem
from .installed import copies_in, normalised, read_record
from .own_pip import requirements_in

Opener = Callable[[str], IO[bytes]]

KERNELS = {b".nv_fatb"}
TORCH = {b"libc10.so", b"libtorch_cpu.so", b"libtorch.so", b"c10.dll", b"torch_cpu.dll"}
NOT_THE_PACKAGE = {"test", "tests", "examples", "docs", "benchmarks", "scripts", "tools", "setup", "build"}


def markers_in(file: IO[bytes], markers: set[bytes]) -> set[bytes]:
    found: set[bytes] = set()
    tail = b""
    for chunk in iter(lambda: file.read(1 << 22), b""):
        window = tail + chunk
        found |= {marker for marker in markers - found if marker in window}
        tail = window[-256:]
    return found


def module_name(path: str) -> str:
    parts = path.split("/")
    parts[-1] = parts[-1].split(".")[0]
    return ".".join(parts) if all(part.isidentifier() for part in parts) else ""


def top_level(files: list[str]) -> list[str]:
    packages = {path.split("/")[0] for path in files if re.fullmatch(r"\w+/__init__\.py", path)}
    modules = {path[:-3] for path in files if re.fullmatch(r"\w+\.py", path)}
    return sorted((packages or modules) - NOT_THE_PACKAGE)


def required_names(metadata: str) -> list[str]:
    """They only serve to offer a missing package, so a Python without pip or a faulty line is no failure."""
    with contextlib.suppress(Problem, ImportError, ValueError):
        return [normalised(need.name) for need in requirements_in(metadata, set())]
    return []


def describe(metadata: bytes, files: list[str], open_file: Opener) -> dict[str, Any]:
    fields = email.message_from_bytes(metadata)
    modules = top_level(files)
    found: set[bytes] = set()
    for path in files:
        if not path.endswith((".so", ".pyd", ".dll")):
            continue
        name = module_name(path)
        entry_point = b"PyInit_" + name.split(".")[-1].encode()
        try:
            with open_file(path) as file:
                markers = markers_in(file, KERNELS | TORCH | {entry_point})
        except OSError:
            continue
        found |= markers
        if name and entry_point in markers:
            modules.append(name)
    return {
        "name": normalised(str(fields.get("Name", ""))),
        "version": str(fields.get("Version", "")),
        "modules": modules,
        "requirements": required_names(metadata.decode("utf-8", "replace")),
        "hasKernels": bool(found & KERNELS),
        "usesTorch": bool(found & TORCH),
    }


def describe_wheel(path: str) -> dict[str, Any]:
    with zipfile.ZipFile(path) as wheel:
        files = wheel.namelist()
        metadata = [name for name in files if re.fullmatch(r"[^/]+\.dist-info/METADATA", name)]
        if not metadata:
            sys.exit(f"{path} is not a wheel: it has no METADATA.")
        return describe(wheel.read(metadata[0]), files, wheel.open)


def describe_installed(info: Path) -> dict[str, Any]:
    files = [row[0].replace("\\", "/") for row in read_record(info)]
    return describe((info / "METADATA").read_bytes(), files, lambda path: open(info.parent / path, "rb"))


def installed_extensions() -> Iterator[dict[str, Any]]:
    seen = {"torch"}
    for site in sys.path:
        for name, info in copies_in(Path(site)):
            # NVIDIA's runtime packages are gigabytes of libraries that never link to torch.
            if info.suffix != ".dist-info" or name in seen or name.startswith("nvidia-"):
                continue
            seen.add(name)
            try:
                package = describe_installed(info)
            except (OSError, csv.Error):
                continue
            if package["usesTorch"] and package["modules"]:
                yield package


def contents(request: dict[str, Any]) -> dict[str, Any]:
    if "wheel" in request:
        return {"packages": [describe_wheel(request["wheel"])]}
    return {"packages": list(installed_extensions())}
