"""Times `setup --dry-run` on a made-up ComfyUI, and on one ten times as large. Fails outside the limits.

usage: bench_projects.py CLI PYTHON FOLDER
"""

from __future__ import annotations

import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

PACKS = 100
FILES_OF_A_PACK = 200
MOST_SECONDS = 10
MOST_MEGABYTES = 300
# Ten times the work may take this many times as long.
MOST_GROWTH = 13
PLAIN = ["os", "json", "torch", "numpy", "cv2", "einops", "transformers", "PIL", "yaml", "scipy", "tqdm", "kornia"]
COMPILED = ["sageattention", "flash_attn", "xformers", "nvdiffrast", "pytorch3d", "triton"]
FUNCTION = """
def step_{number}(values, scale=1.0):
    \"""Scales the values that are above zero.\"""
    result = []
    for value in values:
        if value > 0:
            result.append(value * scale + {number})
    return result
"""


def module_text(chance: random.Random) -> str:
    """About 8 kB, which is usual for a node pack's file."""
    lines = [f"import {name}" for name in chance.sample(PLAIN, 5)]
    others = chance.sample(range(FILES_OF_A_PACK - 1), 3)
    lines += [f"from ..part_{other % 10}.module_{other} import step_0" for other in others]
    lines += [f"try:\n    import {chance.choice(COMPILED)}\nexcept ImportError:\n    pass"]
    return "\n".join(lines + [FUNCTION.format(number=number) for number in range(40)])


def write_packs(application: Path, numbers: range) -> None:
    chance = random.Random(numbers.start)
    for number in numbers:
        pack = application / "custom_nodes" / f"Pack{number}"
        for part in range(10):
            (pack / f"part_{part}").mkdir(parents=True)
        (pack / "__init__.py").write_text("from .part_0 import module_0\nNODE_CLASS_MAPPINGS = {}\n")
        (pack / "requirements.txt").write_text(f"numpy\neinops>=0.{number % 7}\nopencv-python\nhelper-{number}\n")
        for index in range(FILES_OF_A_PACK - 1):
            (pack / f"part_{index % 10}" / f"module_{index}.py").write_text(module_text(chance))


def measure(cli: str, python: str, application: Path) -> tuple[float, float]:
    """The median of three runs' seconds, and the megabytes of the largest process."""
    times = []
    for _ in range(3):
        start = time.monotonic()
        command = [cli, "setup", str(application), "--python", python, "--dry-run", "--json"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        items = json.loads(process.stdout.read() if process.stdout else "")["items"]
        usage = os.wait4(process.pid, 0)[2]
        times.append(time.monotonic() - start)
        if not any(item["name"] == "pytorch3d" for item in items):
            sys.exit("The list lacks what the packs import.")
    return sorted(times)[1], usage.ru_maxrss / 1024


def main() -> int:
    cli, python, folder = sys.argv[1:]
    application = Path(folder, "ComfyUI")
    write_packs(application, range(PACKS))
    seconds, megabytes = measure(cli, python, application)
    print(f"{PACKS} packs, {PACKS * FILES_OF_A_PACK} files: {seconds:.1f} s, {megabytes:.0f} MB", flush=True)
    write_packs(application, range(PACKS, 10 * PACKS))
    more_seconds, more_megabytes = measure(cli, python, application)
    print(f"Ten times that: {more_seconds:.1f} s, {more_megabytes:.0f} MB")
    shutil.rmtree(application)
    return int(seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES or more_seconds > MOST_GROWTH * seconds)


if __name__ == "__main__":
    sys.exit(main())
