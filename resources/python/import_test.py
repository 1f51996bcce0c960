"""Imports a package's modules, as the user's own program would."""

import csv
import filecmp
import glob
import importlib
import importlib.machinery
import importlib.util
import os
import re
import sys
import traceback
from typing import Any, Dict, List, Optional


def installed_modules(distribution: str, version: str) -> Dict[str, List[str]]:
    """The files of each module that the distribution's RECORD lists."""
    wanted = re.sub(r"[-_.]+", "-", f"{distribution}-{version}.dist-info").lower()
    records = [path for at in sys.path for path in glob.glob(os.path.join(glob.escape(at), "*.dist-info", "RECORD"))]
    modules: Dict[str, List[str]] = {}
    for record in records:
        site, entry = os.path.split(os.path.dirname(record))
        if modules or re.sub(r"[-_.]+", "-", entry).lower() != wanted:
            continue
        with open(record, encoding="utf-8", errors="replace", newline="") as file:
            for path in (row[0].replace("\\", "/") for row in csv.reader(file) if row):
                # demo/__init__.py, demo/ops.py, demo/_C.cp312-win_amd64.pyd
                module = re.fullmatch(r"([\w/]+?)(/__init__)?(\.[\w-]+)?\.(py|pyd|so)", path)
                if module and os.path.isfile(os.path.join(site, path)):
                    modules.setdefault(module.group(1).replace("/", "."), []).append(os.path.join(site, path))
    return modules


def file_that_python_finds(module: str) -> Optional[str]:
    """Without importing anything, since an old copy may well fail to import."""
    top, *parts = module.split(".")
    spec = None if top in sys.modules else importlib.util.find_spec(top)
    for part in parts:
        folders = list(spec.submodule_search_locations or []) if spec else []
        spec = importlib.machinery.PathFinder.find_spec(part, folders)
    return spec.origin if spec and spec.has_location else None


def file_in_the_way(request: Dict[str, Any]) -> Optional[str]:
    """One that Python would import in place of a file of the installed package."""
    own = {name.split(".")[0] for name in request["modules"]}
    installed = installed_modules(request["distribution"], request["version"])
    files = {os.path.normcase(os.path.normpath(path)) for paths in installed.values() for path in paths}
    for module, paths in sorted(installed.items()):
        found = file_that_python_finds(module) if module.split(".")[0] in own else None
        if not found or os.path.normcase(os.path.normpath(found)) in files:
            continue
        # The packages of a namespace can each bring the same __init__.py.
        if not os.path.isfile(found) or not any(filecmp.cmp(found, path, shallow=False) for path in paths):
            return found
    return None


def load(name: str) -> None:
    try:
        importlib.import_module(name)
    except SystemError as error:
        # On Windows, a library meant for torch.ops.load_library() has a PyInit that only returns NULL, to satisfy
        # the linker: torchvision._C is one. Python gets as far as calling it, so the library did load.
        if str(error) != f"initialization of {name.split('.')[-1]} failed without raising an exception":
            raise


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    if request["folder"]:
        sys.path.insert(0, request["folder"])
    other = file_in_the_way(request) if request.get("distribution") else None
    if other:
        return {"inTheWay": other}
    # An extension finds torch's libraries only once torch has loaded them.
    torch = importlib.import_module("torch") if request["torch"] else None
    own = {name.split(".")[0] for name in request["modules"]}
    for name in request["modules"]:
        # torch_scatter and its kin hold each library twice and load one. Loading both would register an operator twice.
        if name.endswith("_cpu") and name[:-4] + "_cuda" in request["modules"]:
            continue
        try:
            load(name)
        except ModuleNotFoundError as error:
            missing = (error.name or "").split(".")[0]
            if not missing or missing in own or missing in sys.modules:
                raise
            traceback.print_exc()
            return {"missing": missing}
    return {"gpu": bool(torch and torch.cuda.is_available())}
