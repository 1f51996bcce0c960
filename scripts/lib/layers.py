"""Checks that a folder of core/ includes only those above it, and that only platform/ asks which system it is on."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[2]
# torchwright_add_folders(torchwright_core base platform store ...)
LAYERS = re.findall(r"add_folders\(torchwright_core([^)]*)", (ROOT / "core/CMakeLists.txt").read_text())[0].split()


def faults(file: Path) -> Iterator[str]:
    text = file.read_text(encoding="utf-8")
    layer = file.relative_to(ROOT).parts[1]
    if file.relative_to(ROOT).parts[0] == "core":
        allowed = [f"core/{name}" for name in LAYERS[: LAYERS.index(layer) + 1]]
        for folder in re.findall(r'#include "((?:core|app|tests)/\w+)', text):
            if folder not in allowed:
                yield f"includes {folder}"
    if layer != "platform" and re.search(r"^#\s*(el)?if.*\b(Q_OS_\w+|_WIN32|__linux__)\b", text, re.MULTILINE):
        yield "tests for the operating system outside core/platform"


def main() -> int:
    files = [file for top in ("core", "app") for file in (ROOT / top).rglob("*") if file.suffix in (".h", ".cpp")]
    found = [f"{file.relative_to(ROOT)}: {fault}" for file in sorted(files) for fault in faults(file)]
    print(*found, sep="\n", end="\n" if found else "")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
