"""Builds packages with a bare `pip wheel` and with Torchwright, and fails if a ratio misses its limit.

A SOURCE is a folder, which needs no network, or NAME==VERSION on the package index. Linux only.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench_times import Cost, timed

# How many times faster Torchwright must be, by the start of the source's name.
LEAST_SPEEDUP = {"causal-conv1d": 4.0, "torch-scatter": 1.6}
AT_MOST_SLOWER = 1.02
# Both sides must compile the kernels, also without a GPU. Neither may download a wheel or use a compiler cache.
SWITCHES = {"FORCE_CUDA": "1", "CAUSAL_CONV1D_FORCE_BUILD": "TRUE", "TORCH_NO_COMPILER_WRAPPER": "1"}
# The bare side gets the plan's other variables, so that it builds the same modules with the same tools.
JOB_VARIABLES = ("MAX_JOBS", "CMAKE_BUILD_PARALLEL_LEVEL")


class Side(NamedTuple):
    command: list[str]
    environment: dict[str, str]
    folder: Path  # Its wheel ends up somewhere below.


def folder_of(source: str, work: Path) -> Path:
    if Path(source).is_dir():
        return Path(source).resolve()
    # Imported here because it needs pip, which folders do not.
    from package_index import Unreadable, configured_index, download_source

    name, _, version = source.partition("==")
    if not version:
        sys.exit(f"{source} is neither a folder nor NAME==VERSION.")
    try:
        shutil.unpack_archive(download_source(configured_index(), name, version, work), work / name)
    except Unreadable as error:
        sys.exit(str(error))
    return next((work / name).iterdir())


def sides_of(cli: str, choices: list[str], source: Path, work: Path) -> tuple[Side, Side]:
    """The data folder is new, so no trial is remembered. Planning first fills it as the window's first steps would."""
    environment = {**os.environ, **SWITCHES, "TORCHWRIGHT_HOME": str(work / "torchwright")}
    plan = json.loads(timed([cli, "plan", source, *choices, "--json"], environment)[1])
    bare = {name: value for name, value in {**environment, **plan["environment"]}.items() if name not in JOB_VARIABLES}
    for name, folders in plan["prepend"].items():
        bare[name] = os.pathsep.join([*folders, *filter(None, [os.environ.get(name)])])
    copy = shutil.copytree(source, work / "copy", symlinks=True)
    options = ["--verbose", "--no-build-isolation", "--no-deps", "--no-cache-dir", "--disable-pip-version-check"]
    pip = [plan["python"], "-m", "pip", "wheel", *options, "--wheel-dir", str(work / "pip"), str(copy)]
    build = [cli, "build", str(source), *choices, "--from-source", "--no-install"]
    return Side(pip, bare, work / "pip"), Side(build, environment, work / "torchwright")


def cost_of(side: Side, cores: list[int]) -> Cost:
    log = side.folder.with_suffix(".log")
    pinned = ["taskset", "--cpu-list", ",".join(map(str, cores)), *side.command]
    start = time.perf_counter()
    with log.open("wb") as output:
        process = subprocess.Popen(pinned, env=side.environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"{side.command} failed:\n{log.read_text(errors='replace')[-3000:]}")
    seconds = time.perf_counter() - start
    print(f"{side.folder.name}: {seconds:.1f} s", file=sys.stderr, flush=True)
    return Cost(seconds * 1000, (usage.ru_utime + usage.ru_stime) * 1000)


def modules_of(side: Side) -> list[str]:
    with zipfile.ZipFile(next(side.folder.rglob("*.whl"))) as wheel:
        return sorted(name for name in wheel.namelist() if name.endswith(".so"))


def one_turn(bare: Side, own: Side, core_sets: list[list[int]], own_first: bool) -> tuple[Cost, Cost]:
    """With two sets of cores the sides run at once, and with one in turns."""
    sides = [own, bare] if own_first else [bare, own]
    with ThreadPoolExecutor(len(core_sets)) as pool:
        first, second = pool.map(cost_of, sides, [core_sets[0], core_sets[-1]])
    if modules_of(bare) != modules_of(own):
        print(f"Not like for like: pip built {modules_of(bare)}, and Torchwright {modules_of(own)}.", flush=True)
    return (second, first) if own_first else (first, second)


def report(name: str, turns: list[tuple[Cost, Cost]]) -> bool:
    bare, own = (Cost(*map(median, zip(*costs))) for costs in zip(*turns))
    limits = [limit for start, limit in LEAST_SPEEDUP.items() if name.lower().replace("_", "-").startswith(start)]
    least = max([1 / AT_MOST_SLOWER, *limits])
    speedup = bare.wall / own.wall
    times = " | ".join(f"{cost.wall / 1000:.1f} s ({cost.cpu / 1000:.1f})" for cost in (bare, own))
    verdict = "met" if speedup >= least else "MISSED"
    print(f"| {name} | {times} | {speedup:.2f} ({bare.cpu / own.cpu:.2f}) | {least:.2f}, {verdict} |", flush=True)
    return speedup >= least


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="torchwright-cli")
    parser.add_argument("python", help="a Python with torch and ninja")
    parser.add_argument("sources", metavar="SOURCE", nargs="+")
    parser.add_argument("--cores", type=int, default=2, help="how many cores each side may use (default: 2)")
    parser.add_argument("--runs", type=int, default=1, help="how many turns to take the median of (default: 1)")
    parser.add_argument("--at-once", action="store_true", help="run both sides together, each on cores of its own")
    parser.add_argument("--arch", default="8.6")
    parser.add_argument("--cuda", help="the toolkit's folder")
    arguments = parser.parse_args()
    if arguments.cores < 1 or arguments.runs < 1:
        parser.error("--cores and --runs must be at least 1")
    return arguments


def core_sets_for(cores: int, sets: int) -> list[list[int]]:
    usable = sorted(os.sched_getaffinity(0))
    if len(usable) < cores * sets:
        sys.exit(f"This needs {cores * sets} cores, and there are {len(usable)}.")
    return [usable[start : start + cores] for start in range(0, cores * sets, cores)]


def main() -> None:
    arguments = parse_arguments()
    core_sets = core_sets_for(arguments.cores, 2 if arguments.at_once else 1)
    # The plan must count the same cores as the builds.
    os.sched_setaffinity(0, core_sets[0])
    choices = ["--python", arguments.python, "--arch", arguments.arch]
    choices += ["--cuda", arguments.cuda] if arguments.cuda else []
    print(f"Wall time (CPU time) on {arguments.cores} cores, the median of {arguments.runs}\n")
    print("| Source | Bare pip wheel | Torchwright | Times faster | At least |\n|---|---|---|---|---|", flush=True)
    met = []
    for source in arguments.sources:
        with tempfile.TemporaryDirectory() as work:
            folder = folder_of(source, Path(work))
            turns = []
            for turn in range(arguments.runs):
                bare, own = sides_of(arguments.cli, choices, folder, Path(work, f"turn-{turn}"))
                turns.append(one_turn(bare, own, core_sets, own_first=turn % 2 == 1))
            met.append(report(folder.name, turns))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
