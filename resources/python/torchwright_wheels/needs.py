"""Which of a package's requirements this Python does not meet."""

from __future__ import annotations

import contextlib
import email
import functools
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import Problem
from .installed import Copy, copies_in, normalised
from .own_pip import parse_requirement
from .stand_ins import is_met


@functools.lru_cache(maxsize=None)
def installed_copies() -> dict[str, Copy]:
    return {copy.name: copy for at in reversed(sys.path) for copy in copies_in(Path(at))}


def needs_in(metadata: str, extra: str = "") -> Iterator[Any]:
    """Those that apply here, or those that `extra` adds. A faulty line or a Python without pip is no failure."""
    for line in email.message_from_string(metadata).get_all("Requires-Dist", []):
        with contextlib.suppress(Problem, ImportError, ValueError):
            need = parse_requirement(line)
            always = not need.marker or need.marker.evaluate({"extra": ""})
            if (not always and need.marker.evaluate({"extra": extra})) if extra else always:
                yield need


@functools.lru_cache(maxsize=None)
def bounded_requirements() -> dict[str, list[tuple[str, str]]]:
    """By the package that they are about: which installed package has the line, and the line."""
    lines: dict[str, list[tuple[str, str]]] = {}
    for copy in installed_copies().values():
        for line, name in re.findall(r"(?m)^(Requires-Dist: *([\w.-]+)[^;\n]*[<>=].*)", copy.read("METADATA")):
            lines.setdefault(normalised(name), []).append((copy.name, line))
    return lines


def installed_needs_on(name: str) -> list[tuple[str, Any]]:
    """Each installed package that sets bounds on this one, with its requirement."""
    return [(package, need) for package, line in bounded_requirements().get(name, []) for need in needs_in(line)]


def fits(need: Any, copy: Copy) -> bool:
    """A copy that does not state its version gets the benefit of the doubt."""
    return not need.specifier or not copy.version() or is_met(need, copy.version())


def as_text(need: Any) -> str:
    extras = f"[{','.join(sorted(need.extras))}]" if need.extras else ""
    return normalised(need.name) + extras + (f" @ {need.url}" if need.url else str(need.specifier))


def missing_requirements(own_name: str, metadata: str) -> list[str]:
    """Absent packages, and those in a version that does not fit. An extra of one that fits stands for its needs."""
    missing = []
    pending = list(needs_in(metadata))
    seen = set()
    while pending:
        need = pending.pop(0)
        name = normalised(need.name)
        copy = installed_copies().get(name)
        if name != own_name and not (copy and fits(need, copy)):
            missing.append(as_text(need))
            continue
        for extra in sorted(extra for extra in need.extras if (name, extra) not in seen):
            seen.add((name, extra))
            pending += needs_in(copy.read("METADATA") if copy and name != own_name else metadata, extra)
    return list(dict.fromkeys(missing))
