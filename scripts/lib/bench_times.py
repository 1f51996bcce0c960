"""Times the command line beside the tools that it is compared with, and prints tables.

usage: bench_times.py logs CLI FOLDER
       bench_times.py builds CLI FOLDER PYTHON SOURCE...
"""

from __future__ import annotations

import json
import os
import resource
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, Sequence

from bench_near_misses import REAL_ERRORS

LOGS = [("Usual, 300 kB", "usual", 31), ("100 MB", "large", 31), ("1 GB", "huge", 5), ("One line of 50 MB", "line", 9)]


def timed(command: Sequence[str | Path], environment: dict[str, str] | None = None) -> tuple[float, bytes]:
    start = time.perf_counter()
    run = subprocess.run(command, env=environment, capture_output=True)
    if run.returncode:
        sys.exit(f"{command} failed:\n{run.stderr.decode(errors='replace')[-2000:]}")
    return time.perf_counter() - start, run.stdout


def compare(label: str, ours: Sequence[str | Path], theirs: Sequence[str | Path], runs: int) -> str:
    """The two take turns, since a shared machine's speed changes from second to second."""
    own, other = zip(*[(timed(ours)[0] * 1000, timed(theirs)[0] * 1000) for _ in range(runs)])
    cells = [f"{median(times):.0f} ms ({min(times):.0f})" for times in (own, other)]
    return f"| {label} | {' | '.join(cells)} | {median(own) / median(other):.2f} ({min(own) / min(other):.2f}) |"


class Cost(NamedTuple):
    """Medians, in milliseconds."""

    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.0f} ms ({self.cpu:.0f})"

    def beside(self, other: Cost) -> str:
        return f"{self} | {other} | {self.wall / other.wall:.1f} ({self.cpu / other.cpu:.1f})"


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def costs_in_turns(commands: Sequence[Sequence[str | Path]], runs: int) -> list[Cost]:
    samples: list[list[Cost]] = [[] for _ in commands]
    for _ in range(runs):
        for command, own in zip(commands, samples):
            before = cpu_seconds()
            wall = timed(command)[0]
            own.append(Cost(wall * 1000, (cpu_seconds() - before) * 1000))
    return [Cost(median(cost.wall for cost in own), median(cost.cpu for cost in own)) for own in samples]


def diagnose(cli: str, log: Path) -> list[str | Path]:
    return [cli, "diagnose", log, "--json"]


def answer_and_memory(cli: str, log: Path) -> tuple[dict[str, Any], str]:
    memory = log.with_suffix(".memory")
    answer = json.loads(timed(["/usr/bin/time", "-f", "%M", "-o", memory, *diagnose(cli, log)])[1])
    return answer, f"{int(memory.read_text()) // 1000} MB"


def ordinary_logs(cli: str, folder: Path) -> dict[str, list[Cost]]:
    """Our cost and ripgrep's, by the log's name."""
    print("| Log | diagnose (CPU) | ripgrep (CPU) | Ratio | Peak memory |\n|---|---|---|---|---|")
    costs = {}
    for label, name, runs in LOGS:
        log = folder / f"{name}.log"
        answer, memory = answer_and_memory(cli, log)
        if answer["causes"][0]["id"] != "python-headers-missing" or "skimmedFrom" in answer:
            sys.exit(f"{label}: the log was not read in full, or the error at its end was not found")
        costs[name] = costs_in_turns([diagnose(cli, log), ["rg", "-c", "-i", "error|fatal|failed", log]], runs)
        print(f"| {label} | {costs[name][0].beside(costs[name][1])} | {memory} |", flush=True)
    return costs


def near_misses(cli: str, folder: Path) -> float:
    """Gives the worst ratio to the ordinary log."""
    print("\n| 100 MB of near misses | diagnose (CPU) | Ordinary (CPU) | Ratio | Errors found | Peak memory |")
    print("|---|---|---|---|---|---|")
    ratios = []
    for log in sorted(folder.glob("near-misses/*.log")):
        answer, memory = answer_and_memory(cli, log)
        found = REAL_ERRORS.keys() & {cause["id"] for cause in answer["causes"]}
        if len(found) < len(REAL_ERRORS) and "skimmedFrom" not in answer:
            sys.exit(f"{log.stem}: a real error was lost in silence")
        own, ordinary = costs_in_turns([diagnose(cli, log), diagnose(cli, folder / "large.log")], 5)
        ratios.append(own.wall / ordinary.wall)
        print(f"| {log.stem} | {own.beside(ordinary)} | {len(found)} of {len(REAL_ERRORS)} | {memory} |", flush=True)
    return max(ratios)


def logs(cli: str, folder: str) -> None:
    costs = ordinary_logs(cli, Path(folder))
    ours, ripgrep = costs["large"]
    limits = [
        ("A usual log, in ms", costs["usual"][0].wall, 100),
        ("An ordinary 100 MB, in times ripgrep", ours.wall / ripgrep.wall, 15),
        ("The worst 100 MB, in times the ordinary", near_misses(cli, Path(folder)), 10),
    ]
    print()
    for label, value, limit in limits:
        print(f"{label}: {value:.1f} ({'within' if value <= limit else 'OVER'} the limit of {limit})")
    if any(value > limit for _, value, limit in limits):
        sys.exit(1)


def runs_pip(process: int) -> bool:
    with suppress(OSError):
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            for child in children.read_text().split():
                if b"\0pip\0wheel\0" in Path(f"/proc/{child}/cmdline").read_bytes():
                    return True
    return False


def watched_build(command: list[str]) -> tuple[float, float]:
    """How long the command took, and how long its pip ran."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    seen = []
    while process.poll() is None:
        if runs_pip(process.pid):
            seen.append(time.perf_counter())
        time.sleep(0.01)
    if process.returncode or not seen:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, seen[-1] - seen[0]


def bare_build(cli: str, choices: list[str], source: str, copy: Path) -> float:
    plan = json.loads(timed([cli, "plan", source, *choices, "--json"])[1])
    environment = {**os.environ, **plan["environment"]}
    for name, folders in plan["prepend"].items():
        environment[name] = os.pathsep.join([*folders, *filter(None, [os.environ.get(name)])])
    shutil.copytree(source, copy)
    options = ["--verbose", "--no-build-isolation", "--no-deps", "--no-cache-dir", "--disable-pip-version-check"]
    return timed([plan["python"], "-m", "pip", "wheel", *options, "--wheel-dir", copy / "wheel", copy], environment)[0]


def builds(cli: str, folder: str, python: str, *sources: str) -> None:
    print("| | Torchwright | collect_env | Ratio |\n|---|---|---|---|")
    print(compare("doctor", [cli, "doctor", "--python", python], [python, "-m", "torch.utils.collect_env"], 7))
    print("\n| Source | Bare pip wheel | build | Of that, outside pip |\n|---|---|---|---|")
    choices = ["--python", python, "--arch", "8.6"]
    for turn, source in enumerate(sorted(sources * 3)):
        bare = bare_build(cli, choices, source, Path(folder, f"source-{turn}"))
        whole, pip = watched_build([cli, "build", source, *choices, "--from-source", "--no-install"])
        own = f"{whole - pip:.2f} s, {(whole - pip) / pip:.1%}"
        print(f"| {Path(source).name} | {bare:.1f} s | {whole:.1f} s | {own} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1] == "logs":
        logs(*sys.argv[2:])
    else:
        builds(*sys.argv[2:])
