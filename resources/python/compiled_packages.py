"""Describes a wheel, or the installed torch extensions, without importing any of them."""

import csv
import email
import glob
import os
import re
import sys
import zipfile
from typing import IO, Any, Callable, Dict, Iterator, List, Set

Opener = Callable[[str], IO[bytes]]

KERNELS = {b".nv_fatb"}
TORCH = {b"libc10.so", b"libtorch_cpu.so", b"libtorch.so", b"c10.dll", b"torch_cpu.dll"}
NOT_THE_PACKAGE = {"test", "tests", "examples", "docs", "benchmarks", "scripts", "tools", "setup", "build"}


def normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def markers_in(file: IO[bytes], markers: Set[bytes]) -> Set[bytes]:
    found: Set[bytes] = set()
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


def top_level(files: List[str]) -> List[str]:
    packages = {path.split("/")[0] for path in files if re.fullmatch(r"\w+/__init__\.py", path)}
    modules = {path[:-3] for path in files if re.fullmatch(r"\w+\.py", path)}
    return sorted((packages or modules) - NOT_THE_PACKAGE)


def describe(metadata: bytes, files: List[str], open_file: Opener) -> Dict[str, Any]:
    fields = email.message_from_bytes(metadata)
    always = [str(line) for line in fields.get_all("Requires-Dist", []) if ";" not in str(line)]
    modules = top_level(files)
    found: Set[bytes] = set()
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
        "requirements": [normalised(re.split(r"[^\w.-]", line.strip())[0]) for line in always],
        "hasKernels": bool(found & KERNELS),
        "usesTorch": bool(found & TORCH),
    }


def describe_wheel(path: str) -> Dict[str, Any]:
    with zipfile.ZipFile(path) as wheel:
        files = wheel.namelist()
        metadata = [name for name in files if re.fullmatch(r"[^/]+\.dist-info/METADATA", name)]
        if not metadata:
            sys.exit(f"{path} is not a wheel: it has no METADATA.")
        return describe(wheel.read(metadata[0]), files, wheel.open)


def describe_installed(site: str, info: str) -> Dict[str, Any]:
    with open(os.path.join(info, "RECORD"), encoding="utf-8", errors="replace", newline="") as record:
        files = [row[0].replace("\\", "/") for row in csv.reader(record) if row]
    with open(os.path.join(info, "METADATA"), "rb") as metadata:
        return describe(metadata.read(), files, lambda path: open(os.path.join(site, path), "rb"))


def installed_extensions() -> Iterator[Dict[str, Any]]:
    seen = {"torch"}
    for site in sys.path:
        for info in sorted(glob.glob(os.path.join(glob.escape(site), "*.dist-info"))):
            name = normalised(os.path.basename(info).split("-")[0])
            # NVIDIA's runtime packages are gigabytes of libraries that never link to torch.
            if name in seen or name.startswith("nvidia-"):
                continue
            seen.add(name)
            try:
                package = describe_installed(site, info)
            except (OSError, csv.Error):
                continue
            if package["usesTorch"] and package["modules"]:
                yield package


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    if "wheel" in request:
        return {"packages": [describe_wheel(request["wheel"])]}
    return {"packages": list(installed_extensions())}
