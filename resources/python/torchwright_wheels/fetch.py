"""Gets the ordered wheels, and what they need and this Python lacks.

It takes the newest version of each, with pip's resolver off. Only if those conflict does the resolver choose others.
"""

from __future__ import annotations

import contextlib
import os
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from . import Problem
from .installed import copies_in, normalised, wheel_name
from .own_pip import parse_requirement, pip_command, pip_is_at_least, pip_settings, requirements_in, run_pip
from .source_archives import plain_source_archive
from .stand_ins import is_met, reduced_metadata, stand_in_version, version_that_meets, write_stand_in

# They come only when ordered, even if they are missing: an index's torch is gigabytes, and seldom the right one.
TORCH_FAMILY = ("torch", "torchvision", "torchaudio")
# Compiled packages depend on their versions, so even a new torch does not move them.
NEVER_UPGRADED = ("numpy", "setuptools", *TORCH_FAMILY)


def wheel_metadata(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as archive:
        names = (name for name in archive.namelist() if name.count("/") == 1 and name.endswith(".dist-info/METADATA"))
        return archive.read(next(names)).decode("utf-8", "replace")


def wheel_version(wheel: Path) -> str:
    # demo-1.0-py3-none-any.whl
    return wheel.name.split("-")[1]


def torch_guard(folder: Path, version: str) -> dict[str, str]:
    """Variables that keep pip from downloading a second torch in order to build a source archive."""
    settings = pip_settings()
    # pip refuses constraints for isolated builds where the user has switched those off.
    if any(key.endswith("build-isolation") for key in settings):
        return {}
    pin = folder / "torch.txt"
    pin.write_text(f"torch=={version}\n")
    variables = {}
    for option, variable in (("constraint", "PIP_CONSTRAINT"), ("build-constraint", "PIP_BUILD_CONSTRAINT")):
        # A variable hides the user's own setting, so it must repeat that.
        values = (settings.get(f"{section}.{option}") for section in (":env:", "wheel", "global", "install"))
        variables[variable] = f"{next(filter(None, values), '')} {pin.as_uri()}".strip()
    return variables


def name_of(requirement: str) -> str:
    if requirement.endswith(".whl"):
        return wheel_name(requirement)
    try:
        return normalised(parse_requirement(requirement).name)
    except ValueError as error:
        raise Problem("bad-requirement", requirement) from error


class Order:
    def __init__(self, request: dict[str, Any], scratch: Path) -> None:
        self.scratch = scratch
        self.installed: dict[str, str] = request["installed"]
        self.copies = {copy.name: copy for at in reversed(sys.path) for copy in copies_in(Path(at))}
        self.requirements: list[str] = request["requirements"]
        self.ordered = set(map(name_of, self.requirements))
        self.index: str = request["index"]
        self.may_upgrade: bool = request["upgrade"]
        # A torch, or what must match one: it comes in the version that was found for it.
        self.is_exact = bool(self.index or self.may_upgrade)
        self.compiles_nothing: bool = request.get("compilesNothing", False)
        self.uncompiled: list[str] = []
        self.wheels: dict[str, Path] = {}
        self.variables: dict[str, str] = {}
        if "torch" not in self.ordered:
            self.variables = torch_guard(scratch, stand_in_version("torch", self.installed.get("torch", "")))

    def versions(self) -> dict[str, str]:
        """What this Python has once the wheels that are here so far are installed."""
        return {**self.installed, **{name: wheel_version(wheel) for name, wheel in self.wheels.items()}}

    def metadata(self, name: str) -> str:
        """Of an installed package only the extras count, since a wheel may ask for one that is not installed yet."""
        if name in self.wheels:
            return wheel_metadata(self.wheels[name])
        if name in self.installed and name in self.copies:
            return reduced_metadata(self.copies[name].read("METADATA"), lambda need: "extra" in str(need.marker))
        return ""

    def needs(self) -> list[Any]:
        """Those of the wheels, and of every extra that is asked for."""
        asked = [parse_requirement(text) for text in self.requirements if not text.endswith(".whl")]
        pending = {(name, "") for name in self.wheels}
        pending |= {(normalised(need.name), extra) for need in asked for extra in need.extras}
        seen = set()
        needs: list[Any] = []
        while pending:
            name, extra = pending.pop()
            seen.add((name, extra))
            needs += requirements_in(self.metadata(name), {extra})
            pending |= {(normalised(need.name), extra) for need in needs for extra in need.extras} - seen
        return needs

    def unmet(self) -> list[Any]:
        versions = self.versions()
        return [need for need in self.needs() if not is_met(need, versions.get(normalised(need.name), ""))]

    def may_fetch(self, name: str) -> bool:
        if name in self.wheels or name in self.never_fetched():
            return False
        return name not in self.installed or (self.may_upgrade and name not in NEVER_UPGRADED)

    def next_requirements(self) -> dict[str, str]:
        """What the wheels still lack and may have, by name."""
        bounds: dict[str, Any] = {}
        for need in self.unmet():
            name = normalised(need.name)
            if self.may_fetch(name) and not need.url:
                bounds[name] = need.specifier & bounds.get(name, "")
        return {name: f"{name}{bound}" for name, bound in sorted(bounds.items())}

    def run_pip_wheel(self, arguments: list[str]) -> dict[str, Path]:
        folder = tempfile.mkdtemp(dir=self.scratch)
        progress = ["--progress-bar", "raw"] if pip_is_at_least("24.1") else []
        run_pip(pip_command(["wheel", "--wheel-dir", folder, *progress, *arguments]), self.variables)
        return {wheel_name(wheel): wheel for wheel in Path(folder).glob("*.whl")}

    def fetch_without_compiling(self, requirements: list[str]) -> dict[str, Path]:
        with contextlib.suppress(Problem):
            return self.run_pip_wheel(["--no-deps", "--only-binary", ":all:", *requirements])
        if len(requirements) > 1:
            half = len(requirements) // 2
            first = self.fetch_without_compiling(requirements[:half])
            return {**first, **self.fetch_without_compiling(requirements[half:])}
        archive = plain_source_archive(requirements[0], Path(tempfile.mkdtemp(dir=self.scratch)), self.variables)
        if archive:
            return self.run_pip_wheel(["--no-deps", str(archive)])
        self.uncompiled += requirements
        return {}

    def fetch_from_usual_index(self, requirements: list[str]) -> dict[str, Path]:
        if self.compiles_nothing:
            return self.fetch_without_compiling(requirements)
        return self.run_pip_wheel(["--no-deps", "--prefer-binary", *requirements])

    def fetch_ordered(self) -> None:
        if self.index:
            # Some mirrors, such as Aliyun's, list all wheels on one page and have none for each package.
            source = ["--index-url", self.index, "--find-links", f"{self.index.rstrip('/')}/", "--only-binary", ":all:"]
            self.wheels = self.run_pip_wheel(["--no-deps", *source, *self.requirements])
        else:
            self.wheels = self.fetch_from_usual_index(self.requirements)
        self.requirements = [text for text in self.requirements if text not in self.uncompiled]

    def add_dependencies(self, chosen: dict[str, Path]) -> None:
        """Takes each from `chosen`, or else from the user's own index."""
        tried: set[str] = set()
        while True:
            wanted = {name: text for name, text in self.next_requirements().items() if name not in tried}
            if not wanted:
                return
            tried.update(wanted)
            self.wheels.update({name: chosen[name] for name in wanted if name in chosen})
            missing = [text for name, text in wanted.items() if name not in chosen]
            if missing:
                self.wheels.update(self.fetch_from_usual_index(missing))

    def never_fetched(self) -> set[str]:
        return set(TORCH_FAMILY)

    def constraints(self, folder: Path) -> list[str]:
        """Further arguments for pip's resolver."""
        return []

    def write_stand_ins(self, folder: Path) -> dict[str, Path]:
        """For all that is installed, here already, or not to be had. None of them leads pip to an address."""
        versions = self.versions()
        unmet = self.unmet()
        absent = {*self.never_fetched(), *(normalised(need.name) for need in unmet if not need.url)} - set(versions)
        for name in absent:
            versions[name] = version_that_meets([need for need in unmet if normalised(need.name) == name])
        stand_ins = {}
        for name, version in versions.items():
            needs = reduced_metadata(
                self.metadata(name), lambda need: not need.url and name_of(need.name) not in absent
            )
            if name in self.wheels:
                tags = "-".join(self.wheels[name].stem.split("-")[-3:])
                stand_ins[name] = write_stand_in(folder, name, version, needs, tags)
            else:
                stand_ins[name] = write_stand_in(folder, name, stand_in_version(name, version), needs)
        return stand_ins

    def resolve(self, movable: set[str]) -> dict[str, Path]:
        """The wheels that pip's resolver chooses if only those in `movable` may change."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        stand_ins = self.write_stand_ins(folder)
        held = folder / "held.txt"
        held.write_text("\n".join(path.as_uri() for name, path in stand_ins.items() if name not in movable))
        named = [text for text in self.requirements if not text.endswith(".whl")]
        binary = "--only-binary=:all:" if self.compiles_nothing else "--prefer-binary"
        found = self.run_pip_wheel(
            [binary, "--find-links", str(folder), "-r", str(held), *self.constraints(folder), *named]
        )
        real = {name: wheel for name, wheel in found.items() if not (folder / wheel.name).exists()}
        return {**self.wheels, **real}

    def settle_conflicts(self) -> None:
        """Where no versions fit, the newest ones stay, and the answer says what they lack."""
        conflicts = {normalised(need.name) for need in self.unmet()}.intersection(self.versions())
        if not conflicts:
            return
        movable = set(self.wheels) - self.ordered
        # Only what is installed is a reason to take an older version of what was ordered.
        if conflicts.difference(self.wheels) and not self.is_exact:
            movable.update(name_of(text) for text in self.requirements if not text.endswith(".whl"))
        chosen = self.wheels
        with contextlib.suppress(Problem):
            chosen = self.resolve(movable)
        if chosen != self.wheels:
            self.wheels = {name: wheel for name, wheel in chosen.items() if name in self.ordered}
            self.add_dependencies(chosen)

    def fetch_all(self) -> None:
        self.fetch_ordered()
        self.add_dependencies({})
        self.settle_conflicts()

    def answer(self, folder: Path) -> dict[str, Any]:
        """Also moves the wheels into the folder."""
        unmet = {f"{normalised(need.name)}{need.specifier}" for need in self.unmet()}
        for wheel in self.wheels.values():
            wheel.replace(folder / wheel.name)
        return {
            "wheels": sorted(str(folder / wheel.name) for wheel in self.wheels.values()),
            "unmet": sorted(unmet.difference(self.uncompiled)),
            "uncompiled": sorted(set(self.uncompiled)),
        }


def fetch(request: dict[str, Any], kind: type[Order] = Order) -> dict[str, Any]:
    folder = Path(request["folder"])
    os.makedirs(folder, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        order = kind(request, Path(scratch))
        order.fetch_all()
        return order.answer(folder)
