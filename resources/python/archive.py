"""Unpacks a zip or tar archive, or parts of it, into a folder, and never outside it.

Links become copies: Windows lets few users create them, and nothing can then be written through one.
"""

from __future__ import annotations

import errno
import fnmatch
import os
import posixpath
import re
import shutil
import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any, NamedTuple


class Problem(Exception):
    """An id that core/platform/archive.cpp puts into words, and a detail."""


class Entry(NamedTuple):
    name: str
    size: int
    mode: int
    is_folder: bool
    link: str | None  # From the archive's root.
    open: Callable[[], IO[bytes] | None]


def inside(name: str, entry: str) -> str:
    """The name as a clean relative path."""
    path = name.replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    # Windows drops a name's last dots and spaces, and knows devices and streams in every folder.
    special = r"[. ]+$|.*:|(con|prn|aux|nul|com\d|lpt\d)(\.|$)" if os.name == "nt" else r"\.\.$"
    if re.match("/|[A-Za-z]:", path) or any(re.match(special, part, re.IGNORECASE) for part in parts):
        raise Problem("outside", entry)
    return "/".join(parts)


def under(root: str, name: str) -> str:
    """In its long form, a Windows path takes no forward slashes."""
    return os.path.join(root, *name.split("/"))


def link_target(name: str, target: str) -> str:
    folder = posixpath.dirname(name.replace("\\", "/"))
    return posixpath.normpath(posixpath.join(folder, target.replace("\\", "/")))


def zip_entries(archive: zipfile.ZipFile) -> Iterator[Entry]:
    for info in archive.infolist():
        mode = info.external_attr >> 16
        link = link_target(info.filename, archive.read(info).decode()) if stat.S_ISLNK(mode) else None
        is_folder = info.filename.endswith(("/", "\\"))
        yield Entry(info.filename, info.file_size, mode, is_folder, link, partial(archive.open, info))


def tar_entries(archive: tarfile.TarFile) -> Iterator[Entry]:
    for info in archive.getmembers():
        link = link_target(info.name, info.linkname) if info.issym() else info.linkname if info.islnk() else None
        if link is not None or info.isfile() or info.isdir():
            yield Entry(info.name, info.size, info.mode, info.isdir(), link, partial(archive.extractfile, info))


def share_file(source: str, copy: str) -> None:
    """A library of several hundred MB often has three names."""
    try:
        os.link(source, copy)
    except OSError:
        shutil.copy(source, copy)


def copy_links(links: dict[str, str], root: str) -> None:
    """A link waits for the links that it leads to or holds. One that leads nowhere, or in a circle, is left out."""
    while True:
        ready = [
            name
            for name, target in links.items()
            if target
            and os.path.exists(under(root, target))
            and not any(other.startswith(target + "/") for other in links)
        ]
        if not ready:
            return
        for name in ready:
            source, copy = under(root, links.pop(name)), under(root, name)
            os.makedirs(os.path.dirname(copy), exist_ok=True)
            if not os.path.exists(copy):
                (shutil.copytree if os.path.isdir(source) else share_file)(source, copy)


def placed(name: str, places: dict[str, str]) -> str | None:
    """Where an entry goes: "c/um/x64/a.lib" gives "Lib/a.lib" for {"c/um/*": "Lib"}."""
    parts = name.split("/")
    for source, target in places.items():
        depth = source.count("/") + 1
        if len(parts) > depth and fnmatch.fnmatchcase("/".join(parts[:depth]).lower(), source.lower()):
            return posixpath.join(target, *parts[depth:])
    return None


def chosen(entries: list[Entry], request: dict[str, Any]) -> list[Entry]:
    """The entries under the request's `places`, by their new names."""
    if "places" not in request:
        return entries
    kept = []
    for entry in entries:
        name = inside(entry.name, entry.name)
        target = placed(name, request["places"])
        link = entry.link and placed(inside(entry.link, entry.name), request["places"])
        is_unwanted = any(fnmatch.fnmatchcase(name.lower(), pattern) for pattern in request["without"])
        if target and not entry.is_folder and not is_unwanted and (link or entry.link is None):
            kept.append(entry._replace(name=target, link=link))
    return kept


def unpack(entries: list[Entry], folder: str) -> None:
    names = [inside(entry.name, entry.name) for entry in entries]
    links = {name: inside(entry.link, entry.name) for name, entry in zip(names, entries) if entry.link is not None}
    total = sum(entry.size for entry in entries)
    if total > shutil.disk_usage(folder).free:
        raise Problem("disk-full", "")
    root = os.path.abspath(folder)
    if re.match("[A-Za-z]:", root):
        root = "\\\\?\\" + root  # Lifts the limit of 260 characters.
    done = 0
    for name, entry in zip(names, entries):
        if entry.link is not None:
            continue
        path = under(root, name)
        os.makedirs(path if entry.is_folder else os.path.dirname(path), exist_ok=True)
        source = None if entry.is_folder else entry.open()
        if source:
            with source, open(path, "wb") as target:
                shutil.copyfileobj(source, target, 1 << 20)
            if entry.mode & stat.S_IXUSR:
                os.chmod(path, 0o755)
            done += entry.size
            print(done, total)
    copy_links(links, root)


def main(request: dict[str, Any]) -> dict[str, Any]:
    try:
        # A plain tar that ends with a zip file looks like a zip, so tar comes first.
        if tarfile.is_tarfile(request["archive"]):
            with tarfile.open(request["archive"]) as tar:
                entries = list(tar_entries(tar))
                if not entries:
                    raise Problem("damaged", "")  # Any run of zeros is an empty tar.
                unpack(chosen(entries, request), request["folder"])
        else:
            with zipfile.ZipFile(request["archive"]) as archive:
                unpack(chosen(list(zip_entries(archive)), request), request["folder"])
    except Problem as problem:
        return {"problem": problem.args[0], "detail": problem.args[1]}
    except OSError as error:
        kind = "disk-full" if error.errno == errno.ENOSPC else "write" if error.filename else "damaged"
        return {"problem": kind, "detail": error.strerror}
    except Exception:  # Each decompressor has errors of its own.
        return {"problem": "damaged"}
    return {}
