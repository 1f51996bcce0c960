"""Checks that each public header of the last release still gives its callers all that it declared.

usage: released_api.py BUILD_FOLDER

The public headers are those that the release's front ends or architecture page named. clang lists their declarations,
then and now. tests/released-code unpacks the release into the build folder.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Dict, Iterator

ROOT = Path(__file__).resolve().parents[2]
# #include "core/plan/plan.h"
INCLUDE = re.compile(r'^#include "(core/[^"]+)"', re.MULTILINE)
FUNCTIONS = ("FunctionDecl", "CXXMethodDecl", "CXXConstructorDecl", "CXXConversionDecl")
SCOPES = ("NamespaceDecl", "CXXRecordDecl", "EnumDecl", "ClassTemplateDecl", "FunctionTemplateDecl")
# Types that go by an alias of their released name.
RENAMED = {"Catalogue": "Knowledge"}

Node = Dict[str, Any]


def public_headers(release: Path) -> list[str]:
    names = {name for file in (release / "app").rglob("*.[ch]*") for name in INCLUDE.findall(file.read_text("utf-8"))}
    for name in re.findall(r"`(\w+\.h)`", (release / "docs/architecture.md").read_text("utf-8")):
        names |= {path.relative_to(release).as_posix() for path in release.glob(f"core/*/{name}")}
    return sorted(names)


def included_files(header: str, roots: list[Path]) -> set[str]:
    """The header and all that it includes of the core. Empty if it does not exist."""
    names, files = [header], set()
    for name in names:
        for file in [root / name for root in roots if (root / name).exists()][:1]:
            files.add(str(file))
            names += [other for other in INCLUDE.findall(file.read_text("utf-8")) if other not in names]
    return files


def calls_of(function: Node) -> Iterator[str]:
    """One for each number of arguments that it accepts, such as `bool (int) const`."""
    parameters = [node for node in function.get("inner", []) if node["kind"] == "ParmVarDecl"]
    whole = function["type"]["qualType"]
    while True:
        types = ", ".join(parameter["type"]["qualType"] for parameter in parameters)
        yield f"{whole[: whole.index('(')]}({types}){whole[whole.rindex(')') + 1 :]}"
        if not parameters or "init" not in parameters.pop():
            return


def declarations_in(scope: Node, prefix: str) -> Iterator[tuple[str, str]]:
    """Each public one, with its file. Fields and enumerators have their position, which callers may rely on."""
    public = scope.get("tagUsed") != "class"
    position = 0
    for node in scope.get("inner", []):
        kind, name = node["kind"], f"{prefix}::{node.get('name')}"
        if kind == "AccessSpecDecl":
            public = node["access"] == "public"
        elif not public or node.get("isImplicit"):
            continue
        elif kind in SCOPES:
            yield from declarations_in(node, name)
        elif kind in FUNCTIONS:
            yield from ((f"{name}: {call}", node["loc"]["file"]) for call in calls_of(node))
        elif kind in ("FieldDecl", "EnumConstantDecl", "VarDecl", "TypeAliasDecl"):
            is_ordered = kind in ("FieldDecl", "EnumConstantDecl")
            position += is_ordered
            yield f"{name}{f' (number {position})' * is_ordered}: {node['type']['qualType']}", node["loc"]["file"]


def syntax_trees(headers: list[str], flags: list[str]) -> Iterator[Node]:
    command = ["clang++", "-xc++", "-", "-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=tw"]
    source = "".join(f'#include "{header}"\n' for header in headers)
    text = subprocess.run(command + flags, input=source, stdout=subprocess.PIPE, text=True, check=True, cwd="/").stdout
    last_file = ""

    def with_file(node: Node) -> Node:
        """clang names a location's file only where it differs from the one before."""
        nonlocal last_file
        if "offset" in node:
            last_file = node.setdefault("file", last_file)
        return dict(node.get("expansionLoc", node))

    for tree in re.findall(r"^\{$.*?^\}$", text, re.MULTILINE | re.DOTALL):
        yield json.loads(tree, object_hook=with_file)


def declarations(headers: list[str], roots: list[Path], flags: list[str]) -> set[tuple[str, str]]:
    found = set()
    for tree in syntax_trees(headers, flags + [f"-I{root}" for root in roots]):
        if tree["kind"] == "NamespaceDecl" and tree["name"] == "tw":
            for text, file in declarations_in(tree, ""):
                words = re.split(r"\b", text.replace("tw::", ""))
                found.add(("".join(RENAMED.get(word, word) for word in words), file))
    return found


def main(build_folder: str) -> int:
    build = Path(build_folder).resolve()
    release = build / "released-code/whole"
    if not release.exists():
        print("The last release is not in this checkout's history, so its headers are not compared.")
        return 0
    command = json.loads((build / "compile_commands.json").read_text("utf-8"))[0]["command"]
    flags = ["-std=c++20", "-fPIC", *(f"-isystem{folder}" for folder in re.findall(r"-isystem (\S+)", command))]
    headers = public_headers(release)
    offers = []
    for roots in ([release], [ROOT, build / "core/released"]):
        declared = declarations(headers, roots, flags)
        files = {header: included_files(header, roots) for header in headers}
        offers.append({(header, text) for header in headers for text, file in declared if file in files[header]})
    then, now = offers
    for header, text in sorted(then - now):
        print(f"{header} no longer gives {text}")
    print(f"{len({text for _, text in then})} declarations in {len(headers)} released headers were compared.")
    return int(not then or bool(then - now))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
