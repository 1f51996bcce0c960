"""All that one project's files say about its needs."""

from __future__ import annotations

import importlib.machinery
import os
import posixpath
import re
import symtable
import warnings
from typing import Any

from torchwright_wheels.installed import normalised

from .declared import Declared
from .graph import Graph
from .imports import ON_LOAD, OPTIONAL, UNUSED, Scan, scan
from .instructions import Instructions
from .parts import Part, differs_from_installed, find_parts
from .tree import Tree, is_within
from .wishes import Wish


class Rules:
    """What the request says for all of its projects."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.lists: dict[str, Any] = request["lists"]
        self.known: set[str] = set(request["knownModules"])
        self.conda_names = {**{name: name for name in request["knownPackages"]}, **self.lists["condaNames"]}
        self.instructions = re.compile(self.lists["instructions"])
        self.provided: set[str] = set()  # The modules that come with Python, or with the application.
        # Checking the syntax is what takes time, so only the first few megabytes of a survey get it.
        self.letters_to_check = 4 << 20

    def broken_line(self, text: str, file: str) -> int:
        # A file in another encoding has lost letters here, and is not to be blamed for that.
        if len(text) > self.letters_to_check or "\N{REPLACEMENT CHARACTER}" in text:
            return 0
        self.letters_to_check -= len(text)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                symtable.symtable(text, file, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return getattr(error, "lineno", 0) or 1
        return 0


def read_declared(place: dict[str, Any], rules: Rules) -> Declared:
    declared = Declared(place["folder"], rules.conda_names)
    if place["list"]:
        declared.read_file(place["list"])
    elif not place["script"]:
        declared.read_usual_files(rules.lists["requirementFiles"])
    return declared


class Project:
    def __init__(self, place: dict[str, Any], rules: Rules) -> None:
        self.place = place
        self.rules = rules
        self.declared = read_declared(place, rules)
        self.tree = Tree(place["folder"], set(rules.lists["passedOver"]), set(rules.lists["dataFolders"]))
        self.scans: dict[str, Scan] = {}
        self.mentioned: list[Wish] = []
        if place["script"]:
            self.tree.files.append(place["script"])
        elif place["readsCode"]:
            self.tree.walk("")
            self.read_instructions()
        self.read_code()
        self.parts = find_parts(self.tree) if place["readsCode"] else []
        self.graph = Graph(self.tree, self.scans, self.parts, rules.known)
        self.graph.connect(place["isPack"], rules.provided)
        self.uses = self.graph.uses(through_installs=True)
        self.weigh_parts()

    def read_instructions(self) -> None:
        at_top = [entry.name for entry in self.tree.entries_in("")]
        for file in filter(self.rules.instructions.fullmatch, dict.fromkeys(at_top + self.tree.files)):
            instructions = Instructions(file)
            instructions.read(self.tree.read(file))
            self.mentioned += instructions.wishes
            # Further lists belong to vendored code as often as not, so they count only where there is no other.
            for name in instructions.lists if not self.declared.files else []:
                if os.path.isfile(self.tree.path(name)) and ".." not in name and not os.path.isabs(name):
                    self.declared.read_requirements(name)
                    break

    def read_code(self) -> None:
        names = {step for wish in self.wishes() for step in wish.path.split("/")}
        while True:
            for file in self.tree.files:
                if file.endswith(".py") and file not in self.scans:
                    self.scans[file] = self.scan_file(file)
                    for one in self.scans[file].imports if self.tree.unopened else ():
                        names.update(one.module.split("."))
            if not self.tree.open_folders_named(names):
                return

    def scan_file(self, file: str) -> Scan:
        text = self.tree.read(file)
        line = self.rules.broken_line(text, file)
        if line:
            self.declared.faults.append({"kind": "python", "file": file, "line": line})
        return Scan([]) if line else scan(text)

    def wishes(self) -> list[Wish]:
        return self.declared.wishes + self.mentioned

    def is_own_clone(self, wish: Wish) -> bool:
        """The README clones the project itself, which the user has unpacked under any name."""
        own = normalised(posixpath.basename(self.tree.root))
        return bool(wish.address) and "#" not in wish.address and own.startswith(wish.name)

    def part_at(self, wish: Wish) -> Part | None:
        """A README's path may start anywhere above the project, or in a folder that an earlier command went into."""
        path = "/" + posixpath.normpath(wish.path).lstrip("./")
        own_name = "/" + posixpath.basename(self.tree.root)
        fitting = (part for part in self.parts if path.endswith("/" + part.path if part.path else own_name))
        at_top = next((part for part in self.parts if not part.path and (path == "/" or self.is_own_clone(wish))), None)
        return max(fitting, key=lambda part: len(part.path), default=at_top) if wish.path else None

    def first_use_files(self) -> list[str]:
        return [file for file, one in self.scans.items() if one.compiles and posixpath.basename(file) != "setup.py"]

    def weigh_parts(self) -> None:
        direct = self.graph.uses(through_installs=False) if self.parts else {}
        first_use = self.first_use_files()
        for one in self.graph.outside:
            if one.part:
                # Where the fall-back is to compile, or to look in another place, the part is needed all the same.
                is_own = is_within(one.importer, one.part.path) and bool(one.part.path)
                use = ON_LOAD if is_own or any(is_within(file, one.part.path) for file in first_use) else one.use
                use = min(use, OPTIONAL) if one.has_stand_in else use
                one.part.use = max(one.part.use, min(use, self.uses.get(one.importer, UNUSED)))
                one.part.is_in_place |= one.is_by_path and one.importer in direct
        for wish in self.wishes():
            part = self.part_at(wish) or next((one for one in self.parts if one.path and one.name == wish.name), None)
            if part:
                part.is_declared |= wish.is_declared
                part.is_mentioned = True

    def describe_part(self, part: Part) -> dict[str, Any]:
        endings = tuple(importlib.machinery.EXTENSION_SUFFIXES)
        names = {name.rpartition(".")[2] + ending for name in part.extensions for ending in endings}
        built = [file for file in self.tree.files if is_within(file, part.path) and posixpath.basename(file) in names]
        imported = {one.module for one in self.graph.outside if one.part is part and one.module}
        return {
            "path": part.path,
            "name": part.name,
            "modules": sorted(imported or part.modules()),
            "kind": "in-place" if part.is_in_place else "installed",
            "url": part.url,
            "commit": part.commit,
            "use": part.use,
            "isDeclared": part.is_declared,
            "isMentioned": part.is_mentioned,
            "differsFromInstalled": differs_from_installed(self.tree, part),
            "builtFiles": built,
        }

    def must_be_installed(self, part: Part) -> bool:
        """For plain Python. The project's own packages need no install where its scripts lie beside them."""
        if part.path:
            return part.is_declared
        is_beside_scripts = all("/" not in folder for folder in part.packages.values()) and any(
            "/" not in script for script in self.entry_scripts()
        )
        return part.is_mentioned and bool(part.packages) and not is_beside_scripts and not self.place["isPack"]

    def described_parts(self) -> list[dict[str, Any]]:
        parts = [part for part in self.parts if part.is_compiled or part.url or self.must_be_installed(part)]
        first_use: dict[str, int] = {}
        for file in self.first_use_files():
            if not any(is_within(file, part.path) for part in parts):
                use = min(self.uses.get(file, UNUSED), self.scans[file].compiles)
                first_use[posixpath.dirname(file)] = max(use, first_use.get(posixpath.dirname(file), UNUSED))
        return [self.describe_part(part) for part in parts] + [
            {
                "path": path,
                "name": normalised(posixpath.basename(self.tree.path(path))),
                "kind": "first-use",
                "use": use,
            }
            for path, use in first_use.items()
        ]

    def imported_modules(self) -> dict[str, tuple[int, str]]:
        """The surest use of each module from outside, and the file that has it."""
        modules: dict[str, tuple[int, str]] = {}
        for one in self.graph.outside:
            use = min(one.use, self.uses.get(one.importer, UNUSED))
            if not one.part and use > modules.get(one.module, (-1, ""))[0]:
                modules[one.module] = use, one.importer
        return modules

    def entry_scripts(self) -> list[str]:
        """The programs, as against the modules that they import."""
        imported = {edge.file for edges in self.graph.edges.values() for edge in edges}
        starts = (file for file, use in self.graph.entries.items() if use == ON_LOAD and "__init__" not in file)
        return [file for file in starts if file not in imported and not self.place["isPack"]]
