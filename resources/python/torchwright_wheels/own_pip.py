"""This Python's own pip, and the `packaging` inside it."""

from __future__ import annotations

import ast
import email
import importlib.util
import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import Problem


def pip_location() -> str:
    """An environment made by uv has no pip, but Python carries one as a wheel."""
    spec = importlib.util.find_spec("pip")
    if spec and spec.origin:
        return str(Path(spec.origin).parent.parent)
    bundled = sorted(Path(sysconfig.get_path("stdlib")).glob("ensurepip/_bundled/pip-*.whl"))
    bundled += sorted(Path(sysconfig.get_config_var("WHEEL_PKG_DIR") or os.devnull).glob("pip-*.whl"))
    if not bundled:
        raise Problem("no-pip")
    return str(bundled[0])


def import_from_pip(module: str) -> Any:
    if pip_location() not in sys.path:
        sys.path.append(pip_location())
    return importlib.import_module(module)


def parse_requirement(text: str) -> Any:
    return import_from_pip("pip._vendor.packaging.requirements").Requirement(text)


def requirements_in(metadata: str, extras: set[str]) -> Iterator[Any]:
    """Those of a package's requirements that apply to this Python."""
    for line in email.message_from_string(metadata).get_all("Requires-Dist", []):
        need = parse_requirement(line)
        if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in {"", *extras}):
            yield need


def parse_version(text: str) -> Any:
    return import_from_pip("pip._vendor.packaging.version").Version(text)


def pip_is_at_least(version: str) -> bool:
    return bool(parse_version(import_from_pip("pip").__version__) >= parse_version(version))


def pip_command(arguments: list[str], python: str = sys.executable, shebang: str = sys.executable) -> list[str]:
    """Runs this pip in `python`. The launchers that it writes start `shebang`."""
    start = (
        "import runpy, sys; sys.path.append(sys.argv.pop(1)); sys.executable = sys.argv.pop(1); "
        "runpy.run_module('pip', run_name='__main__', alter_sys=True)"
    )
    return [python, "-B", "-c", start, pip_location(), shebang, "--disable-pip-version-check", "--no-input", *arguments]


def pip_settings() -> dict[str, str]:
    """The user's, from files and variables."""
    variables = {**os.environ, "PIP_QUIET": "0", "PYTHONIOENCODING": "utf-8"}
    listing = subprocess.run(pip_command(["config", "list"]), stdout=subprocess.PIPE, env=variables).stdout
    # global.constraint='C:\\pins.txt'
    # :env:.no-cache-dir='1'
    settings = re.findall(r"""^(\S+?)=(['"].*['"])\s*$""", listing.decode("utf-8", "replace"), re.MULTILINE)
    return {key: ast.literal_eval(value) for key, value in settings}


def run_pip(command: list[str], variables: dict[str, str]) -> None:
    if subprocess.call(command, env={**os.environ, **variables}) != 0:
        raise Problem("pip-failed")
