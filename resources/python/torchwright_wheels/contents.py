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

from .binaries import describe_binary
from .installed import copies_in, normalised, read_record
from .needs import missing_requirements, needs_in

Opener = Callable[[str], IO[bytes]]

# demo/_C.cp312-win_amd64.pyd, demo/lib/libdemo.so.1
BINARY = re.compile(r"\.(pyd|dll|so(\.\d+)*)$")
NOT_THE_PACKAGE = {"test", "tests", "examples", "docs", "benchmarks", "scripts", "tools", "setup", "build"}


def top_level(files: list[str]) -> list[str]:
    packages = {path.split("/")[0] for path in files if re.fullmatch(r"\w+/__init__\.py", path)}
    modules = {path[:-3] for path in files if re.fullmatch(r"\w+\.py", path)}
    return sorted((packages or modules) - NOT_THE_PACKAGE)


def strays_among(tops: list[str], distribution: str, binaries: list[dict[str, Any]]) -> list[str]:
    """What find_packages() swept up beside the package proper, which has its name or holds its compiled files."""
    own = distribution.replace("-", "")
    holders = {binary["path"].split("/")[0] for binary in binaries}

    def is_proper(top: str) -> bool:
        name = normalised(top).replace("-", "")
        return top in holders or name in own or own in name

    if not any(map(is_proper, tops)) and not any(binary["module"] for binary in binaries):
        return []
    return [top for top in tops if not is_proper(top)]


def describe(metadata: bytes, files: list[str], open_file: Opener) -> dict[str, Any]:
    fields = email.message_from_bytes(metadata)
    name = normalised(str(fields.get("Name", "")))
    binaries = []
    for path in filter(BINARY.search, files):
        with contextlib.suppress(OSError), open_file(path) as file:
            binaries.append(describe_binary(path, file))
    tops = top_level(files)
    strays = strays_among(tops, name, binaries)
    compiled = [binary["module"] for binary in binaries if binary["module"]]
    text = metadata.decode("utf-8", "replace")
    return {
        "name": name,
        "version": str(fields.get("Version", "")),
        "modules": [top for top in tops if top not in strays] + compiled,
        "strays": strays,
        "binaries": binaries,
        "requirements": [normalised(need.name) for need in needs_in(text)],
        "missing": missing_requirements(name, text),
        "hasKernels": any(binary["hasKernels"] for binary in binaries),
        "usesTorch": any(binary["usesTorch"] for binary in binaries),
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
            if package["usesTorch"] and (package["modules"] or package["strays"]):
                yield package


def contents(request: dict[str, Any]) -> dict[str, Any]:
    if "wheel" in request:
        return {"packages": [describe_wheel(request["wheel"])]}
    return {"packages": list(installed_extensions())}
