"""An order for all that a project needs. Each package comes with all that it needs, or not at all."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from .fetch import NEVER_UPGRADED, TORCH_FAMILY, Order, fetch, name_of
from .installed import normalised
from .needs import installed_needs_on
from .own_pip import parse_requirement, requirements_in
from .source_archives import Absent
from .stand_ins import is_met


class WholeOrder(Order):
    def __init__(self, request: dict[str, Any], scratch: Path) -> None:
        super().__init__(request, scratch)
        self.guards: dict[str, str] = request["guards"]
        self.provided = set(request["provided"]) - self.ordered
        self.refused = set(request["refused"]) - self.ordered
        self.absent: list[str] = []
        self.blocked: dict[str, str] = {}

    def never_fetched(self) -> set[str]:
        return super().never_fetched() | self.provided | self.refused

    def unmet(self) -> list[Any]:
        return [need for need in super().unmet() if normalised(need.name) not in self.provided]

    def may_fetch(self, name: str) -> bool:
        is_held = name in self.installed and name in NEVER_UPGRADED
        return name not in self.wheels and name not in self.never_fetched() and not is_held

    def bounds_on(self, name: str) -> list[str]:
        """One that is installed only goes forward, and only as far as all that stays accepts."""
        staying = [str(need.specifier) for package, need in installed_needs_on(name) if package not in self.wheels]
        present = self.installed.get(name, "").partition("+")[0]
        return [bound for bound in [self.guards.get(name), *([f">={present}", *staying] if present else [])] if bound]

    def next_requirements(self) -> dict[str, str]:
        wanted = super().next_requirements()
        bounds = {name: [text[len(name) :], *self.bounds_on(name)] for name, text in wanted.items()}
        return {name: name + ",".join(filter(None, bounds[name])) for name in wanted}

    def constraints(self, folder: Path) -> list[str]:
        names = (name for name in {*self.guards, *self.wheels} if name in self.wheels or name not in self.installed)
        bounds = {name: self.bounds_on(name) for name in names if name not in self.ordered | self.never_fetched()}
        file = folder / "guards.txt"
        file.write_text("\n".join(name + ",".join(bounds[name]) for name in bounds if bounds[name]))
        return ["-c", str(file)]

    def fetch_without_compiling(self, requirements: list[str]) -> dict[str, Path]:
        try:
            return super().fetch_without_compiling(requirements)
        except Absent:
            self.absent += requirements
            self.requirements = [text for text in self.requirements if text not in requirements]
            return {}

    def needs_below(self, name: str) -> list[Any]:
        """Those of a wheel, and of each wheel that comes for its sake."""
        asked = (parse_requirement(text) for text in self.requirements if not text.endswith(".whl"))
        pending = [(name, {extra for need in asked if normalised(need.name) == name for extra in need.extras})]
        seen = []
        needs: list[Any] = []
        while pending:
            package = pending.pop()
            if package not in seen:
                seen.append(package)
                found = list(requirements_in(self.metadata(package[0]), package[1]))
                needs += found
                pending += [(normalised(need.name), set(need.extras)) for need in found]
        return needs

    def hindrance_of(self, name: str) -> str:
        """What can be compiled or is torch's companion comes later, so it is no hindrance."""
        versions = self.versions()
        later = {*self.provided, *map(name_of, self.uncompiled), *TORCH_FAMILY} - set(self.installed)
        for need in self.needs_below(name):
            other = normalised(need.name)
            if other not in later | self.provided and not is_met(need, versions.get(other, "")):
                return f"{other}{need.specifier}"
        return ""

    def fetch_all(self) -> None:
        super().fetch_all()
        while True:
            hindrances = {name: self.hindrance_of(name) for name in self.ordered.intersection(self.wheels)}
            blocked = {name: need for name, need in hindrances.items() if need}
            if not blocked:
                return
            self.blocked.update(blocked)
            self.requirements = [text for text in self.requirements if name_of(text) not in blocked]
            self.wheels = {name: wheel for name, wheel in self.wheels.items() if name not in blocked}
            kept = self.ordered.intersection(self.wheels)
            kept |= {normalised(need.name) for name in kept for need in self.needs_below(name)}
            self.wheels = {name: wheel for name, wheel in self.wheels.items() if name in kept}
            self.uncompiled = [text for text in self.uncompiled if name_of(text) in kept | self.ordered]

    def answer(self, folder: Path) -> dict[str, Any]:
        return {**super().answer(folder), "absent": self.absent, "blocked": self.blocked}


def fetch_whole(request: dict[str, Any]) -> dict[str, Any]:
    return fetch(request, WholeOrder)
