"""Follows a project's imports from where it starts, to tell what it needs from what it can do without."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from typing import NamedTuple

from torchwright_wheels.installed import normalised

from .imports import CHOICE, ON_CALL, ON_LOAD, OPTIONAL, UNUSED, Import, Scan
from .parts import Part
from .tree import Tree, is_within

NEVER_AN_ENTRY = re.compile(
    r"(^|/)(setup|install|conftest|prestartup_script|blender\w*)\.py$|(^|/)(tests?|testing|docs?)/"
)
NODE_FILE = re.compile(r"(\w*nodes\w*/|py/)?\w+\.py")


class Edge(NamedTuple):
    file: str
    use: int
    needs_install: bool  # It leads into a part by that part's installed name.


class Outside(NamedTuple):
    """An import of something that is no Python file of the project."""

    importer: str
    use: int
    module: str = ""
    part: Part | None = None
    is_by_path: bool = False  # It looks for the part's compiled file inside the project.
    has_stand_in: bool = False


def nearness(file: str, folder: str) -> tuple[int, int]:
    return len(posixpath.commonprefix([file.split("/"), folder.split("/")])), -folder.count("/")


class Graph:
    def __init__(self, tree: Tree, scans: dict[str, Scan], parts: list[Part], known: set[str]) -> None:
        self.tree = tree
        self.scans = scans
        self.parts = parts
        self.known = known
        self.holders: dict[str, list[str]] = defaultdict(list)  # The folders that hold a module of that name.
        files = [*scans, *(part.path + "/" for part in parts if part.url)]
        code_folders = {file[: cut.start()] for file in files for cut in re.finditer("/", file)}
        for path in [*(file[:-3] for file in scans), *sorted(code_folders)]:
            self.holders[posixpath.basename(path)].append(posixpath.dirname(path))
        self.edges: dict[str, list[Edge]] = defaultdict(list)
        self.outside: list[Outside] = []
        self.entries: dict[str, int] = {}

    def is_package(self, folder: str) -> bool:
        return bool(folder) and folder + "/__init__.py" in self.scans

    def is_module(self, path: str) -> bool:
        return path + ".py" in self.scans or self.is_package(path)

    def part_providing(self, importer: str, top: str) -> Part | None:
        name = normalised(top)

        def provides(part: Part) -> bool:
            # The empty submodule depth-diff-gaussian-rasterization will give diff_gaussian_rasterization.
            is_named_so = part.name == name or (name in self.known and part.name.endswith("-" + name))
            return is_named_so if part.url else part.is_compiled and top in part.modules()

        return max(filter(provides, self.parts), key=lambda part: nearness(importer, part.path), default=None)

    def folder_holding(self, importer: str, top: str) -> str | None:
        """Projects put any of their folders on sys.path. But a file named like a well-known package is seldom that."""
        folders = self.holders.get(top, [])
        if normalised(top) in self.known:
            folders = [at for at in folders if self.is_package(posixpath.join(at, top)) and not self.is_package(at)]
        return max(folders, key=lambda folder: nearness(importer, folder), default=None)

    def note_compiled_file(self, importer: str, path: str, use: int) -> None:
        """A part may be meant to build the module `path` there. A Python file of that name is a slower stand-in."""
        for part in self.parts:
            names = {name.rpartition(".")[2] for name in part.extensions}
            if is_within(path, part.path) and (part.url or posixpath.basename(path) in names):
                self.outside.append(
                    Outside(importer, use, part=part, is_by_path=True, has_stand_in=path + ".py" in self.scans)
                )

    def follow(self, importer: str, folder: str, one: Import, needs_install: bool = False) -> None:
        steps = [name for name in one.module.split(".") if name]
        on_the_way = [posixpath.join(folder, *steps[:count]) for count in range(1, len(steps) + 1)]
        path = on_the_way[-1] if steps else folder
        # A node pack that catches the failure of its own modules only loads without their nodes.
        use = ON_CALL if one.use == OPTIONAL and self.entries.get(importer) and importer == "__init__.py" else one.use
        for target in on_the_way + [posixpath.join(path, name) for name in one.names]:
            file = target + "/__init__.py" if self.is_package(target) else target + ".py"
            if file in self.scans:
                self.edges[importer].append(Edge(file, use, needs_install))
            if self.parts and not needs_install and not self.is_package(target):
                self.note_compiled_file(importer, target, use)

    def add_absolute(self, importer: str, one: Import) -> None:
        top = one.module.partition(".")[0]
        outside = Outside(importer, one.use, ".".join(one.module.split(".")[:2]))
        if top not in self.holders and not self.parts:
            self.outside.append(outside)
            return
        beside = posixpath.dirname(importer)
        on_path = ["", beside] if self.scans[importer].is_script else [""]
        folder = next((at for at in on_path if self.is_module(posixpath.join(at, top))), None)
        part = self.part_providing(importer, top) if folder is None and self.parts else None
        if part:
            self.outside.append(Outside(importer, one.use, top, part))
            if top in part.packages:
                self.follow(importer, posixpath.dirname(part.packages[top]), one, needs_install=True)
            return
        folder = self.folder_holding(importer, top) if folder is None else folder
        if folder is None:
            self.outside.append(outside)
        else:
            self.follow(importer, folder, one)

    def add(self, importer: str, one: Import) -> None:
        dots = len(one.module) - len(one.module.lstrip("."))
        if dots:
            self.follow(importer, "/".join(importer.split("/")[:-dots]), one)
        else:
            self.add_absolute(importer, one)

    def find_entries_of_pack(self) -> None:
        start = "__init__.py" if "__init__.py" in self.scans else min(self.scans, default="")
        self.entries = {start: ON_LOAD}
        # Such a pack imports each of its files of nodes in a loop.
        if start and self.scans[start].imports_by_computed_name:
            files = (file for file in self.scans if NODE_FILE.fullmatch(file) and not NEVER_AN_ENTRY.search(file))
            self.entries.update({file: ON_CALL if "/" in file else ON_LOAD for file in files})

    def find_entries(self) -> None:
        others = [part.path for part in self.parts if part.path]
        files = [file for file in self.scans if not NEVER_AN_ENTRY.search(file)]
        files = [file for file in files if not any(is_within(file, folder) for folder in others)]
        at_top = [file for file in files if "/" not in file]
        scripts = [file for file in files if self.scans[file].is_script]
        depth = min((file.count("/") for file in scripts), default=0)
        first = [file for file in scripts if file.count("/") == depth]
        packages = [file for file in files if re.fullmatch(r"(src/)?\w+/__init__\.py", file)]
        self.entries = dict.fromkeys(scripts, CHOICE)
        self.entries.update(dict.fromkeys(at_top + first or packages, ON_LOAD))

    def connect(self, is_pack: bool, passed_over: set[str]) -> None:
        (self.find_entries_of_pack if is_pack else self.find_entries)()
        for file, scan in self.scans.items():
            for one in scan.imports:
                is_idle = one.is_in_main and file not in self.entries
                if not is_idle and one.module.partition(".")[0] not in passed_over:
                    self.add(file, one)

    def uses(self, through_installs: bool) -> dict[str, int]:
        """Each file's: that of the weakest import on the surest way to it."""
        uses = dict(self.entries)
        pending = list(uses)
        while pending:
            file = pending.pop()
            for edge in self.edges.get(file, []):
                use = min(uses[file], edge.use)
                if use > uses.get(edge.file, UNUSED) and (through_installs or not edge.needs_install):
                    uses[edge.file] = use
                    pending.append(edge.file)
        if through_installs and any(self.scans[file].imports_by_computed_name for file in uses if file in self.scans):
            uses.update({file: OPTIONAL for file in self.scans if file not in uses and not NEVER_AN_ENTRY.search(file)})
        return uses
