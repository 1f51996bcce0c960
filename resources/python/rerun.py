"""Runs the compile command that failed in a build folder by itself, verbosely, and prints how it ended.

The command comes from that folder's build.ninja, never from a log, and no shell sees it.
"""

import glob
import json
import os
import re
import shlex
import subprocess
from typing import Any, Dict, Iterator


def unfinished_commands(folder: str, ninja: str) -> Iterator[Dict[str, str]]:
    for file in sorted(glob.glob(os.path.join(glob.escape(folder), "build", "**", "build.ninja"), recursive=True)):
        listing = subprocess.run(
            [ninja, "-t", "compdb"], cwd=os.path.dirname(file), stdout=subprocess.PIPE, check=False
        )
        for entry in json.loads(listing.stdout.decode("utf-8", "replace") or "[]"):
            output = os.path.join(entry["directory"], entry["output"])
            if entry["command"] and output.endswith((".o", ".obj")) and not os.path.exists(output):
                yield entry


def run(entry: Dict[str, str]) -> int:
    environment = dict(os.environ)
    environment["NVCC_APPEND_FLAGS"] = (environment.get("NVCC_APPEND_FLAGS", "") + " --verbose").strip()
    command = entry["command"]
    print(command, flush=True)
    os.makedirs(os.path.dirname(os.path.join(entry["directory"], entry["output"])), exist_ok=True)
    arguments = command if os.name == "nt" else shlex.split(command)
    return subprocess.call(arguments, cwd=entry["directory"], env=environment)


def ending(command: str, code: int) -> str:
    found = re.search(r"\b(nvcc|cl|clang\+\+|g\+\+|c\+\+|gcc)(?:\.exe)?[\"']?\s", command, re.IGNORECASE)
    tool = found.group(1) if found else "compiler"
    if code < 0 and os.name != "nt":
        return f"error: '{tool}' died due to signal {-code}"
    signed = code - (1 << 32) if code >= 1 << 31 else code
    return f"error: command '{tool}' failed with exit code {signed} (0x{code & 0xFFFFFFFF:08X})"


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    # Files that ninja never reached are unfinished too, so the search goes on until one fails.
    for entry in unfinished_commands(request["folder"], request["ninja"]) if request["ninja"] else []:
        code = run(entry)
        if code != 0:
            print(f"FAILED: {entry['output']}\n{ending(entry['command'], code)}", flush=True)
            return {"failed": True}
    return {"failed": False}
