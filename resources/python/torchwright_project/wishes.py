"""What a requirements file or a README's command asks for."""

from __future__ import annotations

import posixpath
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from torchwright_wheels.installed import normalised, wheel_name
from torchwright_wheels.own_pip import parse_requirement


@dataclass
class Wish:
    file: str
    name: str = ""
    need: Any = None  # The `packaging` requirement, if it is asked for by name.
    address: str = ""
    path: str = ""  # As it was written, from the folder that pip runs in.
    is_declared: bool = True  # Otherwise it is only mentioned, in a README or an install script.
    is_constraint: bool = False
    has_own_index: bool = False  # PyPI's project of that name may be somebody else's.


def name_in_address(address: str) -> str:
    # git+https://host/owner/repository.git@v1#egg=name&subdirectory=ops/name
    egg = re.search(r"[#&]egg=([\w.-]+?)(?:[\[&=<>]|$)", address)
    folder = re.search(r"[#&]subdirectory=([^&]+)", address)
    path = unquote(re.sub(r"[#?].*", "", address)).rstrip("/")
    if egg or path.endswith(".whl"):
        return normalised(egg.group(1)) if egg else wheel_name(path)
    # https://host/owner/name/archive/main.zip, https://host/name-1.0.tar.gz
    path = re.sub(r"/archive/.*|(\.git)?(@[^/]*)?$|-\d[^/]*$", "", re.sub(r"\.git@.*", "", path))
    return normalised(posixpath.basename(folder.group(1).rstrip("/") if folder else path))


def read_wish(text: str, file: str) -> Wish | None:
    """None if its marker leaves this Python out. A ValueError if pip could not read it."""
    target, *marker = text.split(";", 1)
    is_address = re.match(r"[a-z+]+://|git\+", target)
    is_path = not is_address and "@" not in target and re.search(r"^\.|[/\\]|\.whl$", target)
    need = parse_requirement(";".join(["unnamed", *marker]) if is_address or is_path else text)
    try:
        if need.marker and not need.marker.evaluate({"extra": ""}):
            return None
    except KeyError as error:
        raise ValueError(text) from error
    if "$" in target or (is_path and re.search(r"[<>=]", target)):
        raise ValueError(text)
    if is_path:
        return Wish(file, path=re.sub(r"\[.*\]$", "", target.strip().replace("\\", "/")))
    if is_address:
        return Wish(file, name_in_address(target), address=target.strip())
    return Wish(file, normalised(need.name), need=None if need.url else need, address=need.url or "")
