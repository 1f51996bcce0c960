"""Says which libraries and symbols would keep a package's compiled files from loading. None of them is run."""

from __future__ import annotations

import email
import importlib
import importlib.machinery
import os
import re
import sys
from pathlib import Path
from typing import Any

from .binaries import describe_binary
from .installed import normalised
from .link_fault import Unloadable
from .link_target import Target, file_target, module_target, wheel_target


def other_python_of(name: str) -> str:
    # demo/_C.cp311-win_amd64.pyd, demo/_C.cpython-311-x86_64-linux-gnu.so
    tagged = re.search(r"\.(cp(?:ython-)?\d+\w*)-[\w-]+\.(pyd|so)$", name)
    return tagged.group(1) if tagged and tagged.group() not in importlib.machinery.EXTENSION_SUFFIXES else ""


def described(target: Target) -> list[dict[str, Any]]:
    binaries = []
    for name in target.checked:
        if (target.root / name).is_file():
            with open(target.root / name, "rb") as file:
                binaries.append({**describe_binary(name, file), "otherPython": other_python_of(name)})
    # Other projects' libraries in demo.libs/ are followed from the files that need them.
    return binaries if len(binaries) == 1 else [one for one in binaries if ".libs/" not in one["path"]]


def links(request: dict[str, Any]) -> dict[str, Any]:
    # No file of the project may take the place of a reader.
    sys.path[:0] = request["readers"] + request["folders"]
    if "wheel" in request:
        target = wheel_target(request["wheel"])
    else:
        target = file_target(Path(request["file"])) if "file" in request else module_target(request["module"])
    binaries = described(target)
    fields = email.message_from_bytes(target.metadata)
    name = normalised(str(fields.get("Name", "")))
    # An extension finds torch's libraries, and CUDA's among them, only once its program has imported torch.
    after_torch = name != "torch" and any(binary["usesTorch"] or binary["hasKernels"] for binary in binaries)
    after_torch = after_torch or any(
        re.match(r"torch\b(?!-)[^;]*$", need) for need in fields.get_all("Requires-Dist", [])
    )
    system = importlib.import_module(".windows_loader" if os.name == "nt" else ".linux_loader", __package__)
    loader = system.Loader(target, after_torch)
    for binary in binaries:
        try:
            binary["faults"] = [fault._asdict() for fault in loader.faults_of(str(target.root / binary["path"]))]
        except Unloadable:
            binary["unloadable"] = True
    return {"name": name, "version": str(fields.get("Version", "")), "root": str(target.root), "binaries": binaries}
