"""Describes each project of the request, and judges the packages that they ask for together."""

from __future__ import annotations

import contextlib
import functools
import importlib.machinery
import importlib.util
import os
import pkgutil
import platform
import sys
import sysconfig
from collections import defaultdict
from typing import Any

from torchwright_wheels.own_pip import parse_requirement

from .pins import APPLICATION, PROJECT, Ask, guard, judge
from .project import Project, Rules, read_declared
from .wishes import Wish


def standard_modules() -> set[str]:
    """Python lists them itself since 3.10, with those of other systems."""
    folders = [sysconfig.get_path("stdlib"), os.path.join(sysconfig.get_path("stdlib"), "lib-dynload")]
    listed = getattr(sys, "stdlib_module_names", None) or [module.name for module in pkgutil.iter_modules(folders)]
    return {"__main__", *listed, *sys.builtin_module_names}


@functools.lru_cache(maxsize=None)
def is_installed(module: str) -> bool:
    """Only a namespace such as `google` is looked into, since finding a module of a package would run that package."""
    top, _, inner = module.partition(".")
    with contextlib.suppress(ImportError, ValueError):
        spec = importlib.util.find_spec(top)
        if spec and inner and spec.origin in (None, "namespace"):
            return bool(importlib.machinery.PathFinder.find_spec(inner, list(spec.submodule_search_locations or [])))
        return bool(spec)
    return False


def describe_wish(wish: Wish) -> dict[str, Any]:
    return {
        "name": wish.name,
        "bounds": str(wish.need.specifier) if wish.need else "",
        "address": wish.address,
        "path": wish.path,
        "file": wish.file,
        "isDeclared": wish.is_declared,
        "hasOwnIndex": wish.has_own_index,
    }


def is_by_name(wish: Wish) -> bool:
    return bool(wish.need and wish.is_declared and not wish.has_own_index)


def suits_this_python(bounds: str) -> bool:
    with contextlib.suppress(ValueError):
        return Ask("", parse_requirement("python" + bounds)).accepts(platform.python_version())
    return True


def describe(project: Project) -> dict[str, Any]:
    wishes = [wish for wish in project.wishes() if not wish.is_constraint and not project.part_at(wish)]
    return {
        "imports": [
            {"module": module, "use": use, "file": file, "isInstalled": is_installed(module)}
            for module, (use, file) in sorted(project.imported_modules().items())
        ],
        "parts": project.described_parts(),
        "wishes": [describe_wish(wish) for wish in wishes if not is_by_name(wish)],
        "wheels": [file for file in project.tree.files if file.endswith(".whl")],
        "installScripts": [file for file in project.tree.files if file == "install.py"],
        "entries": project.entry_scripts(),
        "otherPython": "" if suits_this_python(project.declared.python) else project.declared.python,
        "faults": project.declared.faults,
    }


def survey(request: dict[str, Any]) -> dict[str, Any]:
    rules = Rules(request)
    standard = standard_modules()
    asks: dict[str, list[Ask]] = defaultdict(list)
    projects: list[dict[str, Any]] = []
    for place in request["places"]:
        rules.provided = standard | set(request["applicationModules"] if place["isPack"] else [])
        if place["isNeighbour"]:
            declared = read_declared(place, rules)
            projects.append({})
        else:
            project = Project(place, rules)
            declared = project.declared
            projects.append(describe(project))
        for wish in filter(is_by_name, declared.wishes):
            rank = APPLICATION if place["isApplication"] else PROJECT
            asks[wish.name].append(
                Ask(place["name"], wish.need, rank, not (place["isNeighbour"] or wish.is_constraint))
            )
    wanted = (name for name, all_asks in asks.items() if any(ask.is_to_be_met for ask in all_asks))
    return {
        "projects": projects,
        "packages": [judge(name, asks[name]) for name in wanted],
        "guards": {name: guard(name, all_asks) for name, all_asks in asks.items()},
    }
