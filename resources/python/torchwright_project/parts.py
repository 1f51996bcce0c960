"""The packages and submodules that lie inside a project."""

from __future__ import annotations

import ast
import contextlib
import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path

from torchwright_wheels.installed import normalised
from torchwright_wheels.needs import installed_copies

from .imports import UNUSED
from .tree import COMPILED_SOURCES, Tree, is_within

BUILDS_CODE = re.compile(r"Extension\s*\(|ext_modules|cythonize|scikit[-_]build")
# CUDAExtension("demo._C", ...), make_cuda_ext(name="nms", module="demo.ops", ...)
MAKES_EXTENSION = re.compile(r"(?i).*ext(ension)?")


@dataclass
class Part:
    path: str
    name: str
    is_compiled: bool = False
    extensions: list[str] = field(default_factory=list)  # Its compiled modules.
    packages: dict[str, str] = field(default_factory=dict)  # The folder of each top-level Python package.
    url: str = ""  # Set for a submodule that is empty.
    commit: str = ""
    use: int = UNUSED
    is_in_place: bool = False
    is_declared: bool = False
    is_mentioned: bool = False

    def modules(self) -> set[str]:
        return {name.partition(".")[0] for name in [*self.packages, *self.extensions]}


def text_of(node: ast.AST | None, constants: dict[str, str]) -> str:
    if isinstance(node, ast.Name):
        return constants.get(node.id, "")
    with contextlib.suppress(ValueError, TypeError):
        value = ast.literal_eval(node)  # type: ignore[arg-type]
        return value if isinstance(value, str) else ""
    return ""


def names_in_setup(script: str) -> tuple[str, list[str]]:
    """The distribution's and its extensions', as far as they are written out."""
    try:
        nodes = list(ast.walk(ast.parse(script)))
    except (SyntaxError, ValueError, RecursionError):
        return "", []
    assignments = (node for node in nodes if isinstance(node, ast.Assign))
    constants = {getattr(node.targets[0], "id", ""): text_of(node.value, {}) for node in assignments}
    name, extensions = "", []
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        function = getattr(call.func, "attr", getattr(call.func, "id", ""))
        given = {keyword.arg: text_of(keyword.value, constants) for keyword in call.keywords}
        first = given.get("name") or text_of(next(iter(call.args), None), constants)
        if function == "setup":
            name = first
        elif MAKES_EXTENSION.fullmatch(function) and re.fullmatch(r"[\w.]+", first):
            extensions.append(".".join(filter(None, [given.get("module"), first])))
    return name, extensions


def requirements_in_setup(script: str) -> list[str]:
    """Only those that are written out."""
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, TypeError):
        for node in ast.walk(ast.parse(script)):
            if isinstance(node, ast.keyword) and node.arg == "install_requires":
                return [str(entry) for entry in ast.literal_eval(node.value)]
    return []


def read_part(tree: Tree, folder: str) -> Part:
    script = tree.read(posixpath.join(folder, "setup.py"))
    settings = tree.read(posixpath.join(folder, "pyproject.toml"))
    name, extensions = names_in_setup(script)
    stated = re.search(r"""(?m)^name *= *["']([\w.-]+)""", settings)
    name = name or (stated.group(1) if stated else posixpath.basename(tree.path(folder)))
    inside = [file[len(folder) :].lstrip("/") for file in tree.files if is_within(file, folder)]
    # demo/__init__.py, src/demo/__init__.py
    starts = (re.fullmatch(r"((?:src/|python/)?(\w+))/__init__\.py", file) for file in inside)
    packages = {start.group(2): posixpath.join(folder, start.group(1)) for start in starts if start}
    has_sources = any(file.endswith(COMPILED_SOURCES) for file in inside)
    is_compiled = has_sources and bool(BUILDS_CODE.search(script + settings))
    own_name = [name.replace("-", "_")] if is_compiled and not extensions and not packages else []
    return Part(folder, normalised(name), is_compiled, extensions or own_name, packages)


def pinned_commit(tree: Tree, path: str) -> str:
    """git's index holds a submodule as mode 160000, 12 bytes, the commit, 2 bytes of flags and the path."""
    with contextlib.suppress(OSError):
        index = Path(tree.path(".git/index")).read_bytes()
        entry = re.search(rb"(?s)\x00\x00\xe0\x00.{12}(.{20}).." + re.escape(path.encode()) + rb"\x00", index)
        return entry.group(1).hex() if entry else ""
    return ""


def empty_submodules(tree: Tree) -> list[Part]:
    parts = []
    for section in tree.read(".gitmodules").split("[submodule")[1:]:
        fields = dict(re.findall(r"(?m)^\s*(\w+)\s*=\s*(.*\S)", section))
        path, url = posixpath.normpath(fields.get("path", ".")), fields.get("url", "")
        if url and not re.search(r"^[./]|:|\.\.", path) and not tree.entries_in(path):
            # Nobody has a key for a public repository.
            url = re.sub(r"^git@([\w.-]+):", r"https://\1/", url)
            commit = pinned_commit(tree, path) or fields.get("branch", "")
            parts.append(Part(path, normalised(posixpath.basename(path)), url=url, commit=commit))
    return parts


def find_parts(tree: Tree) -> list[Part]:
    """What lies within a compiled part is the business of that part's build."""
    scripts = (file for file in tree.files if posixpath.basename(file) in ("setup.py", "pyproject.toml"))
    parts = [read_part(tree, folder) for folder in sorted(set(map(posixpath.dirname, scripts)))]
    parts += empty_submodules(tree)
    # Cython files that some script of the project's own compiles.
    for file in (file for file in tree.files if file.endswith(".pyx") and "/" in file):
        folder, name = posixpath.split(file[: -len(".pyx")])
        if not any(is_within(folder, part.path) and part.is_compiled for part in parts):
            parts.append(Part(folder, normalised(name), is_compiled=True, extensions=[name]))

    def is_within_a_build(part: Part) -> bool:
        around = (other for other in parts if other is not part and other.is_compiled)
        return any(is_within(part.path, other.path) and (other.path or part.url) for other in around)

    return [part for part in parts if not is_within_a_build(part) or (part.url and not parts[0].path)]


def differs_from_installed(tree: Tree, part: Part) -> bool:
    """Forks share their name, and often their version. Their Python files tell them apart."""
    copy = installed_copies().get(part.name)
    for package, folder in part.packages.items() if copy else ():
        installed = copy.entry.parent / package / "__init__.py" if copy else Path()
        theirs = installed.read_text("utf-8-sig", "replace") if installed.is_file() else ""
        if theirs and theirs.split() != tree.read(folder + "/__init__.py").split():
            return True
    return False
