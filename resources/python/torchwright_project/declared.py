"""Reads the files in which a project declares its needs: requirements, environment.yml and pyproject.toml."""

from __future__ import annotations

import contextlib
import os
import posixpath
import re
from collections.abc import Iterator
from typing import Any

from torchwright_wheels.installed import normalised
from torchwright_wheels.own_pip import import_from_pip, parse_requirement

from .parts import requirements_in_setup
from .tree import LARGEST_TEXT, read_text
from .wishes import Wish, read_wish

# -r base.txt    --extra-index-url=https://host/simple    -e .
OPTION = re.compile(r"(--[\w-]+|-\w)[ =]*(.*)")
# PyPI, its usual mirrors, and the index that adds torch to them.
USUAL_INDEX = re.compile(
    r"//(pypi\.org|download\.pytorch\.org|(pypi|mirrors)\.[\w.]+\.(edu\.cn|aliyun\.com)|mirrors\.aliyun\.com)/"
)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Without comments, and with continued lines joined."""
    start, joined = 1, ""
    for number, line in enumerate(text.split("\n"), 1):
        joined += re.sub(r"(^|\s)#.*", "", line)
        if joined.endswith("\\"):
            joined = joined[:-1]
            continue
        if joined.strip():
            yield start, joined.strip()
        start, joined = number + 1, ""


class Declared:
    def __init__(self, root: str, conda_names: dict[str, str]) -> None:
        self.root = root
        self.conda_names = conda_names  # pip's name for those conda packages for which it is known.
        self.wishes: list[Wish] = []
        self.python = ""  # Its bounds on Python's version.
        self.faults: list[dict[str, Any]] = []
        self.files: list[str] = []

    def text_of(self, file: str) -> str:
        self.files.append(file)
        path = posixpath.join(self.root, file)
        if not os.path.isfile(path) or os.path.getsize(path) > LARGEST_TEXT:
            self.faults.append({"kind": "unreadable", "file": file})
        return read_text(path)

    def add(self, text: str, file: str, line: int) -> None:
        try:
            wish = read_wish(re.sub(r"\s--(hash|config-settings|global-option).*", "", text), file)
            self.wishes += [wish] if wish else []
        except ValueError:
            self.faults.append({"kind": "requirement", "file": file, "line": line, "text": text[:200]})

    def read_line(self, text: str, file: str, line: int) -> bool:
        """Gives whether it puts an index of the project's own in the place of PyPI."""
        match = OPTION.match(text)
        option, value = (match.group(1), match.group(2).strip("\"'")) if match else ("", text)
        if option in ("", "-e", "--editable"):
            self.add(value, file, line)
        elif option in ("-r", "--requirement", "-c", "--constraint"):
            first = len(self.wishes)
            self.read_requirements(posixpath.normpath(posixpath.join(posixpath.dirname(file), value)))
            for wish in self.wishes[first:]:
                wish.is_constraint = wish.is_constraint or option in ("-c", "--constraint")
        elif option in ("-i", "--index-url", "--extra-index-url", "-f", "--find-links"):
            self.faults.append({"kind": "index", "file": file, "line": line, "text": value[:200]})
            return option in ("-i", "--index-url") and not USUAL_INDEX.search(value)
        return False

    def read_requirements(self, file: str) -> None:
        if file in self.files:
            return
        first = len(self.wishes)
        replaced = [self.read_line(text, file, line) for line, text in numbered_lines(self.text_of(file))]
        for wish in self.wishes[first:]:
            wish.has_own_index = wish.has_own_index or (any(replaced) and wish.name not in self.conda_names)

    def add_conda_package(self, entry: str, file: str) -> None:
        # pytorch=1.12.1=py3.7_cuda11.6_0    conda-forge::tqdm>=4    python 3.8
        match = re.match(r"(?:\S+::)?([\w.-]+)\s*([<>]?)=*\s*(\d[\d.]*\d|\d)?", entry)
        if not match:
            return
        name, direction, version = normalised(match.group(1)), match.group(2), match.group(3)
        series = "==" + ".".join(version.split(".")[:2]) + ".*" if version and not direction else ""
        if name == "python":
            self.python = series
        elif name in self.conda_names:
            # conda's other pins are a list of what its author's PC had.
            name = self.conda_names[name]
            self.wishes.append(Wish(file, name, parse_requirement(name + (series if name == "torch" else ""))))
        else:
            self.wishes.append(Wish(file, name, parse_requirement("unnamed"), is_declared=False, has_own_index=True))

    def read_environment(self, file: str) -> None:
        """conda's files use so little of YAML that their lines are enough."""
        section, pip_depth = "", None
        for number, line in enumerate(self.text_of(file).split("\n"), 1):
            section = line.partition(":")[0] if re.match(r"\w+:", line) else section
            item = re.match(r"(\s*)-\s+(.*)", line.partition(" #")[0].rstrip())
            if section != "dependencies" or not item:
                continue
            depth, entry = len(item.group(1)), re.sub(r"""^(["'])(.*)\1$""", r"\2", item.group(2))
            if pip_depth is not None and depth > pip_depth:
                self.read_line(entry, file, number)
            elif entry == "pip:":
                pip_depth = depth
            else:
                pip_depth = None
                self.add_conda_package(entry, file)

    def read_pyproject(self, takes_dependencies: bool) -> None:
        text = read_text(posixpath.join(self.root, "pyproject.toml"))
        for module in ("tomllib", "pip._vendor.tomli") if text else ():
            with contextlib.suppress(ImportError):
                try:
                    project = import_from_pip(module).loads(text).get("project", {})
                    self.python = self.python or str(project.get("requires-python", ""))
                    for entry in project.get("dependencies", []) if takes_dependencies else []:
                        self.add(str(entry), "pyproject.toml", 0)
                except (ValueError, AttributeError, TypeError):
                    self.faults.append({"kind": "unreadable", "file": "pyproject.toml"})
                return

    def read_file(self, file: str) -> None:
        (self.read_environment if file.endswith((".yml", ".yaml")) else self.read_requirements)(file)

    def read_usual_files(self, names: list[str]) -> None:
        """The first that exists is the project's list. Any other is another way to the same end, and only a hint."""
        present = [name for name in names if os.path.isfile(posixpath.join(self.root, name))]
        for name in present:
            first = len(self.wishes)
            self.read_file(name)
            for wish in self.wishes[first:]:
                wish.is_declared = wish.is_declared and name == present[0]
        self.read_pyproject(takes_dependencies=not present)
        for entry in [] if present else requirements_in_setup(read_text(posixpath.join(self.root, "setup.py"))):
            self.add(entry, "setup.py", 0)
