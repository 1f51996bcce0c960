"""Wheels with a name, a version and needs, but no files. They tell `pip wheel` what it need not download.

`pip wheel` takes no notice of what is installed. `pip install --dry-run --report` would, but it needs pip 22.2,
downloads twice, and fails where the installed packages disagree among themselves, as they often do. Constraints cannot
name a stand-in that is asked for with extras.
"""

from __future__ import annotations

import contextlib
import email
import zipfile
from pathlib import Path
from typing import Any, Callable

from .own_pip import parse_requirement, parse_version

# For a stand-in that has no version to show. It meets every lower bound.
ANY_VERSION = "9999"
# Of two files with the same version and tags, pip takes the one with the higher build number.
HIGHEST_BUILD = "999999999"


def is_met(need: Any, version: str) -> bool:
    try:
        return bool(version and need.specifier.contains(version, prereleases=True))
    except ValueError:
        return False


def version_that_meets(needs: list[Any]) -> str:
    bounds = [bound.version.rstrip(".*") for need in needs for bound in need.specifier]
    fitting = (version for version in [ANY_VERSION, *bounds, "0"] if all(is_met(need, version) for need in needs))
    return next(fitting, ANY_VERSION)


def stand_in_version(name: str, version: str) -> str:
    try:
        parsed = parse_version(version)
    except ValueError:
        parsed = parse_version(ANY_VERSION)
    # With a label that no index has, a pin on this torch finds nothing to download.
    return f"{parsed}+held" if name == "torch" and not parsed.local else str(parsed)


def reduced_metadata(metadata: str, keeps: Callable[[Any], bool]) -> str:
    """Its extras, and those of its needs that `keeps` accepts."""
    fields = email.message_from_string(metadata)
    lines = [f"Provides-Extra: {extra}\n" for extra in fields.get_all("Provides-Extra", [])]
    for need in fields.get_all("Requires-Dist", []):
        with contextlib.suppress(ValueError):
            if keeps(parse_requirement(need)):
                lines.append(f"Requires-Dist: {need}\n")
    return "".join(lines)


def write_stand_in(folder: Path, name: str, version: str, metadata: str, tags: str = "py3-none-any") -> Path:
    stem = f"{name.replace('-', '_')}-{version}"
    path = folder / f"{stem}-{HIGHEST_BUILD}-{tags}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        head = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        wheel.writestr(f"{stem}.dist-info/METADATA", head + metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tags}\n")
    return path
