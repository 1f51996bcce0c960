"""Tells whether the paths in wheels are short enough for this Python."""

from __future__ import annotations

import contextlib
import os
import re
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from typing import Any

from .install import choose_scheme
from .installed import wheel_name


def longest_paths() -> tuple[int, int]:
    """The most characters that this Python can use in the path of a file, and in that of a new folder."""
    if sys.platform == "win32":
        import winreg

        key = r"SYSTEM\CurrentControlSet\Control\FileSystem"
        with contextlib.suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key) as settings:
            if winreg.QueryValueEx(settings, "LongPathsEnabled")[0] == 1:
                return 32000, 32000
        return 259, 247
    most = os.pathconf("/", "PC_PATH_MAX") - 1
    return most, most


def unpacked_names(wheels: list[str]) -> Iterator[str]:
    for wheel in wheels:
        # pip says better what is wrong with a damaged wheel.
        with contextlib.suppress(zipfile.BadZipFile), zipfile.ZipFile(wheel) as archive:
            # demo-1.0.data/purelib/demo/__init__.py
            yield from (re.sub(r"^[^/]+\.data/[^/]+/", "", name) for name in archive.namelist())


def measure(request: dict[str, Any]) -> dict[str, Any]:
    """Whether the wheels' paths fit below their target, and how long a prefix to unpack them in may be."""
    names = ["/" + name for name in unpacked_names(request["wheels"])]
    for_file, for_folder = longest_paths()
    room = min((min(for_file - len(name), for_folder - name.rindex("/")) for name in names), default=for_folder)
    below_prefix = sysconfig.get_path("purelib", vars={"base": "x"})[1:]
    if request["environment"]:
        target = request["environment"] + below_prefix
    else:
        target = choose_scheme({wheel_name(wheel) for wheel in request["wheels"]}, request["userSite"])["purelib"]
    return {"target": target, "fits": len(target) <= room, "room": room - len(below_prefix)}
