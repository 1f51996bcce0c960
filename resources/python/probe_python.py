"""Describes this Python, or what importing its torch shows. Writes nothing."""

import contextlib
import email
import glob
import importlib
import importlib.util
import os
import re
import sys
import sysconfig
import zipfile
from typing import Any, Dict, Iterator, List, NamedTuple, Set, Tuple


def is_embedded() -> bool:
    return bool(glob.glob(os.path.join(glob.escape(os.path.dirname(sys.executable)), "python*._pth")))


def is_conda() -> bool:
    return os.path.isdir(os.path.join(sys.prefix, "conda-meta"))


def kind() -> str:
    if sys.prefix != sys.base_prefix:
        return "venv"
    if is_conda():
        return "conda"
    if is_embedded():
        return "embedded"
    return "uv" if os.path.basename(sys.prefix).startswith("cpython-") else "system"


def normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


class Package(NamedTuple):
    version: str
    metadata: str

    def requirements(self) -> List[Any]:
        lines = email.message_from_string(self.metadata).get_all("Requires-Dist", [])
        return [from_packaging("requirements").Requirement(line) for line in lines]


def read_metadata(path: str) -> str:
    """That of a .dist-info, an .egg-info or an egg, without the long description; empty if it is lost."""
    for name in ("METADATA", "PKG-INFO", "EGG-INFO/PKG-INFO"):
        with contextlib.suppress(OSError), open(os.path.join(path, name), encoding="utf-8", errors="replace") as file:
            return file.read().partition("\n\n")[0]
    with contextlib.suppress(OSError, KeyError, zipfile.BadZipFile):
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as egg:
                return egg.read("EGG-INFO/PKG-INFO").decode("utf-8", "replace")
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    return ""


def metadata_entries() -> Iterator[str]:
    for place in sys.path:
        if place.endswith(".egg"):
            yield place
        with contextlib.suppress(OSError):
            for entry in sorted(os.listdir(place)):
                # pip renames a package to "~orch" while replacing it, and leaves that behind when a file is locked.
                if entry.endswith((".dist-info", ".egg-info")) and not entry.startswith("~"):
                    yield os.path.join(place, entry)


def installed_packages() -> Dict[str, Package]:
    """One that has lost its metadata is not installed."""
    found: Dict[str, Package] = {}
    for metadata in map(read_metadata, metadata_entries()):
        name = re.search(r"^Name: *(\S+)", metadata, re.MULTILINE)
        version = re.search(r"^Version: *(\S+)", metadata, re.MULTILINE)
        if name and version:
            found.setdefault(normalised(name.group(1)), Package(version.group(1), metadata))
    return found


def torch_folder() -> str:
    spec = importlib.util.find_spec("torch")
    # A folder that an uninstall left behind is a namespace package, which has no origin.
    return os.path.dirname(spec.origin) if spec and spec.origin and spec.has_location else ""


def from_packaging(module: str) -> Any:
    """pip's own copy, where there is one. An environment made by uv has no pip, but Python carries one as a wheel."""
    if not importlib.util.find_spec("pip"):
        if importlib.util.find_spec("packaging"):
            return importlib.import_module("packaging." + module)
        bundled = os.path.join(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")
        for folder in filter(None, (bundled, sysconfig.get_config_var("WHEEL_PKG_DIR"))):
            sys.path.extend(glob.glob(os.path.join(glob.escape(folder), "pip-*.whl")))
    return importlib.import_module("pip._vendor.packaging." + module)


def applies(need: Any, extra: str = "") -> bool:
    return not need.marker or bool(need.marker.evaluate({"extra": extra}))


def lacking_for(need: Any, installed: Dict[str, Package], seen: Set[Tuple[str, str]]) -> str:
    """The first thing to install for this requirement: its package, or one that its extras ask for."""
    name = normalised(need.name)
    if name not in installed or not need.specifier.contains(installed[name].version, prereleases=True):
        return f"{name}{need.specifier}"
    for extra in sorted(need.extras):
        # An extra may ask for others of its own package.
        if (name, extra) in seen:
            continue
        seen.add((name, extra))
        for other in installed[name].requirements():
            lacking = lacking_for(other, installed, seen) if applies(other, extra) and not applies(other) else ""
            if lacking:
                return lacking
    return ""


def judge(requirements: List[str], installed: Dict[str, Package]) -> Dict[str, str]:
    """What `packaging` cannot read gets no verdict, and neither does anything where there is no `packaging`."""
    verdicts = {}
    for text in requirements:
        with contextlib.suppress(Exception):
            need = from_packaging("requirements").Requirement(text)
            verdicts[text] = lacking_for(need, installed, set()) if applies(need) else ""
    return verdicts


def release_of(clause: Any) -> List[int]:
    # ==3.9.0+git1a2b3c4, ==1.13.*
    return list(from_packaging("version").Version(clause.version.rstrip(".*")).release)


def dotted(numbers: List[int]) -> str:
    return ".".join(map(str, numbers))


def bounds_of(clause: Any) -> List[str]:
    """One clause as plain numbers after <, <=, >, >= or !=, which the planner can compare without a Python."""
    sign, numbers = clause.operator, release_of(clause)
    series = clause.version.endswith("*")
    if series and sign == "!=":
        return [str(clause)]
    # "==1.13" ends before 1.13.1, and not before 1.14.
    if not series and sign in ("==", "==="):
        numbers += [0] * (3 - len(numbers))
    if sign not in ("==", "===", "~="):
        return [sign + dotted(numbers)]
    kept = numbers[:-1] if sign == "~=" else numbers
    return [">=" + dotted(numbers), "<" + dotted([*kept[:-1], kept[-1] + 1])]


def torch_needs(torch: Package) -> Dict[str, Any]:
    """What torch's metadata asks for here, and which Triton and CUDA it names, for whatever system."""
    fields = {"triton": "torchTriton", "pytorch-triton": "torchTriton", "cuda-toolkit": "torchUsualCuda"}
    answer: Dict[str, Any] = {"torchRequirements": {}}
    for need in torch.requirements():
        name = normalised(need.name)
        pins = [clause for clause in need.specifier if clause.operator in ("==", "~=")]
        if pins and name in fields:
            answer[fields[name]] = dotted(release_of(pins[0]))
        if applies(need):
            bounds = [bound for clause in need.specifier for bound in bounds_of(clause)]
            answer["torchRequirements"][name] = ",".join(sorted(bounds))
    return answer


def describe(requirements: List[str]) -> Dict[str, Any]:
    installed = installed_packages()
    paths = sysconfig.get_paths()
    threading = "t" if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    digits = f"{sys.version_info[0]}{sys.version_info[1]}{threading}"
    answer: Dict[str, Any] = {
        "executable": sys.executable,
        "version": ".".join(str(part) for part in sys.version_info[:3]),
        "kind": kind(),
        "prefix": sys.prefix,
        "basePrefix": sys.base_prefix,
        "sitePackages": paths["platlib"],
        "scriptsFolder": paths["scripts"],
        "includeFolder": paths["include"],
        "abiTag": "cp" + digits + getattr(sys, "abiflags", "").replace("t", ""),
        "platformTag": re.sub(r"[-.]", "_", sysconfig.get_platform()),
        "headers": os.path.isfile(os.path.join(paths["include"], "Python.h")),
        "packages": {name: package.version for name, package in installed.items()},
        "torchFolder": torch_folder(),
        "lacking": judge(requirements, installed),
    }
    with contextlib.suppress(Exception):
        answer["wheelPlatforms"] = sorted({tag.platform for tag in from_packaging("tags").sys_tags()} - {"any"})
    if answer["torchFolder"]:
        # Without readable metadata, or a packaging to read it with, the tables stand in.
        with contextlib.suppress(Exception):
            answer.update(torch_needs(installed["torch"]))
    if os.name == "nt":
        # setuptools looks in both.
        answer["importLibrary"] = any(
            os.path.isfile(os.path.join(prefix, "libs", f"python{digits}.lib"))
            for prefix in (sys.base_exec_prefix, sys.exec_prefix)
        )
    return answer


def import_torch() -> Dict[str, Any]:
    try:
        torch = importlib.import_module("torch")
        # torch.cuda.get_arch_list() starts the driver, and is empty without a GPU.
        arch_flags = getattr(torch._C, "_cuda_getArchFlags", None) if torch.version.cuda else None
        return {"cuda": torch.version.cuda or "", "architectures": ((arch_flags and arch_flags()) or "").split()}
    except Exception as error:
        text = f"{type(error).__name__}: {error}"
        return {"problem": text.encode("utf-8", "replace").decode("utf-8")[:2000]}


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    return import_torch() if request.get("importTorch") else describe(request.get("requirements", []))
