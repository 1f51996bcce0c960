"""Gets the ordered wheels, and what they need and this Python lacks. pip's resolver chooses the versions.

`pip wheel` takes no notice of what is installed. So each package that must stay as it is goes to pip as a stand-in: a
wheel with that name and version and no files. pip then has to fit the rest around it, and never downloads the real one.

`pip install --dry-run --report` would see what is installed, but it needs pip 22.2, downloads twice, and fails where
the installed packages disagree among themselves, as they often do. Constraints cannot name a stand-in that is asked
for with extras.
"""

from __future__ import annotations

import email
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from . import Problem
from .installed import copies_in, normalised, wheel_name
from .own_pip import parse_requirement, parse_version, pip_command, pip_is_at_least, requirements_in, run_pip

# They come only when ordered, even if they are missing: an index's torch is gigabytes, and seldom the right one.
TORCH_FAMILY = ("torch", "torchvision", "torchaudio")
# Compiled packages depend on their versions, so even a new torch does not move them.
NEVER_UPGRADED = ("numpy", "setuptools", *TORCH_FAMILY)
# For a stand-in that has no version to show. It meets every lower bound.
ANY_VERSION = "9999"


def wheel_metadata(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as archive:
        names = (name for name in archive.namelist() if name.count("/") == 1 and name.endswith(".dist-info/METADATA"))
        return archive.read(next(names)).decode("utf-8", "replace")


def is_met(need: Any, version: str) -> bool:
    try:
        return bool(version and need.specifier.contains(version, prereleases=True))
    except ValueError:
        return False


def stand_in_version(name: str, version: str) -> str:
    try:
        parsed = parse_version(version)
    except ValueError:
        parsed = parse_version(ANY_VERSION)
    # With a label that no index has, a pin on this torch finds nothing to download.
    return f"{parsed}+held" if name == "torch" and not parsed.local else str(parsed)


def write_stand_in(folder: Path, name: str, version: str, metadata: str) -> Path:
    """Of the real metadata it keeps the extras, since a package may ask for one that is not installed yet."""
    fields = email.message_from_string(metadata)
    needs = fields.get_all("Requires-Dist", [])
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    lines += [f"Provides-Extra: {extra}" for extra in fields.get_all("Provides-Extra", [])]
    lines += [f"Requires-Dist: {need}" for need in needs if "extra" in need.partition(";")[2]]
    stem = f"{name.replace('-', '_')}-{version}"
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join(lines) + "\n")
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    return path


def torch_guard(folder: Path, version: str) -> dict[str, str]:
    """Variables that keep pip from downloading a second torch in order to build a source archive."""
    # pip refuses constraints for isolated builds where the user has switched those off.
    if b"build-isolation" in subprocess.run(pip_command(["config", "list"]), stdout=subprocess.PIPE).stdout:
        return {}
    pin = folder / "torch.txt"
    pin.write_text(f"torch=={version}\n")
    names = ("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT")
    return {name: f"{os.environ.get(name, '')} {pin.as_uri()}".strip() for name in names}


def name_of(requirement: str) -> str:
    if requirement.endswith(".whl"):
        return wheel_name(requirement)
    try:
        return normalised(parse_requirement(requirement).name)
    except ValueError as error:
        raise Problem("bad-requirement", requirement) from error


class Order:
    def __init__(self, request: dict[str, Any], scratch: Path) -> None:
        self.folder = Path(request["folder"])
        self.scratch = scratch
        self.installed: dict[str, str] = request["installed"]
        self.may_upgrade: bool = request["upgrade"]
        self.asked: dict[str, set[str]] = {}  # The extras of each package that pip was asked for by name.
        self.variables: dict[str, str] = {}
        if "torch" not in set(map(name_of, request["requirements"])):
            self.variables = torch_guard(scratch, stand_in_version("torch", self.versions().get("torch", "")))

    def wheels(self) -> dict[str, Path]:
        return {wheel_name(wheel): wheel for wheel in sorted(self.folder.glob("*.whl"))}

    def versions(self) -> dict[str, str]:
        """What this Python has once the wheels that are here so far are installed."""
        # demo-1.0-py3-none-any.whl
        return {**self.installed, **{name: wheel.name.split("-")[1] for name, wheel in self.wheels().items()}}

    def unmet(self) -> list[Any]:
        versions = self.versions()
        return [
            need
            for name, wheel in self.wheels().items()
            for need in requirements_in(wheel_metadata(wheel), self.asked.get(name, set()))
            if not is_met(need, versions.get(normalised(need.name), ""))
        ]

    def may_fetch(self, name: str) -> bool:
        if name in (*self.asked, *self.wheels(), *TORCH_FAMILY):
            return False
        return name not in self.installed or (self.may_upgrade and name not in NEVER_UPGRADED)

    def next_requirements(self) -> list[str]:
        """What the wheels still lack and may have."""
        needs = [need for need in self.unmet() if self.may_fetch(normalised(need.name)) and not need.url]
        for need in needs:
            need.marker = None
        return [str(need) for need in needs]

    def run_pip_wheel(self, requirements: list[str], options: list[str], folder: Path) -> None:
        for text in requirements:
            extras = () if text.endswith(".whl") else parse_requirement(text).extras
            self.asked.setdefault(name_of(text), set()).update(extras)
        progress = ["--progress-bar", "raw"] if pip_is_at_least("24.1") else []
        run_pip(pip_command(["wheel", "--wheel-dir", str(folder), *progress, *options, *requirements]), self.variables)

    def fetch_alone(self, requirements: list[str], index: str = "") -> None:
        source = ["--index-url", index, "--only-binary", ":all:"] if index else ["--prefer-binary"]
        self.run_pip_wheel(requirements, ["--no-deps", *source], self.folder)

    def fetch_with_dependencies(self, requirements: list[str]) -> bool:
        """False, with nothing fetched, if pip finds no versions that fit what is held."""
        ordered = set(map(name_of, requirements))
        held = {**dict.fromkeys(TORCH_FAMILY, ""), **self.versions()}
        held = {name: version for name, version in held.items() if name not in ordered}
        with tempfile.TemporaryDirectory(dir=self.scratch) as temporary:
            found = Path(temporary, "found")
            try:
                self.run_pip_wheel(requirements, ["--prefer-binary", "-r", self.hold(held, Path(temporary))], found)
            except Problem:
                return False
            for wheel in found.glob("*.whl"):
                if wheel_name(wheel) not in held:
                    wheel.replace(self.folder / wheel.name)
        return True

    def hold(self, versions: dict[str, str], folder: Path) -> str:
        """Writes the stand-ins, and gives the requirements file that lists them."""
        copies = {copy.name: copy for at in reversed(sys.path) for copy in copies_in(Path(at))}
        wheels = self.wheels()
        lines = []
        for name, version in versions.items():
            metadata = ""
            if name in wheels:
                metadata = wheel_metadata(wheels[name])
            elif name in self.installed and name in copies:
                metadata = copies[name].read("METADATA")
            lines.append(write_stand_in(folder, name, stand_in_version(name, version), metadata).as_uri())
        (folder / "held.txt").write_text("\n".join(lines))
        return str(folder / "held.txt")


def fetch(request: dict[str, Any]) -> dict[str, Any]:
    os.makedirs(request["folder"], exist_ok=True)
    with tempfile.TemporaryDirectory(dir=request["folder"]) as scratch:
        order = Order(request, Path(scratch))
        wanted = request["requirements"]
        # What these need comes from the user's own index, and a torch must not be downloaded twice.
        if request["index"] or request["upgrade"]:
            order.fetch_alone(wanted, request["index"])
            wanted = order.next_requirements()
        # Where no version fits what is held, the best one is taken all the same, and the answer says what it lacks.
        while wanted and not order.fetch_with_dependencies(wanted):
            order.fetch_alone(wanted)
            wanted = order.next_requirements()
        unmet = {f"{normalised(need.name)}{need.specifier}" for need in order.unmet()}
        return {"wheels": [str(wheel) for wheel in order.wheels().values()], "unmet": sorted(unmet)}
