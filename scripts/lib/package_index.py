"""Lists a package index's wheels, and reads single files out of them without downloading the rest."""

from __future__ import annotations

import email
import io
import os
import re
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request
import zipfile
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

from pip._vendor.packaging.requirements import Requirement
from pip._vendor.packaging.utils import InvalidWheelFilename, parse_wheel_filename
from pip._vendor.packaging.version import InvalidVersion, Version

TIMEOUT_SECONDS = 180
BLOCK_BYTES = 1 << 18


class Unreadable(Exception):
    """The index lacks something, or a file is not as it used to be."""


def configured_index() -> str:
    """The index that `pip install` would use."""
    if os.environ.get("PIP_INDEX_URL"):
        return os.environ["PIP_INDEX_URL"]
    settings = subprocess.run([sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True).stdout
    # global.index-url='https://example.org/simple'
    found = dict(re.findall(r"^(global|install)\.index-url='(.*)'$", settings, re.MULTILINE))
    return str(found.get("install") or found.get("global") or "https://pypi.org/simple")


class RemoteFile(io.RawIOBase):
    """A file on a server, read by ranges. A server that knows no ranges sends all of it, once."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.position = 0
        self.size = 0
        self.start = 0
        self.held = b""
        self.hold(0, 1)

    def hold(self, start: int, length: int) -> None:
        request = urllib.request.Request(self.url, headers={"Range": f"bytes={start}-{start + length - 1}"})
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as reply:
            self.held = reply.read()
            # bytes 0-99/132448094
            part = re.fullmatch(r"bytes (\d+)-\d+/(\d+)", reply.headers.get("Content-Range", ""))
        self.start, self.size = (int(part[1]), int(part[2])) if part else (0, len(self.held))

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self.position, io.SEEK_END: self.size}[whence]
        return self.position

    def read(self, size: int = -1) -> bytes:
        end = self.size if size < 0 else min(self.position + size, self.size)
        if self.position >= end:
            return b""
        if self.position < self.start or end > self.start + len(self.held):
            self.hold(self.position, max(end - self.position, BLOCK_BYTES))
        data = self.held[self.position - self.start : end - self.start]
        self.position = end
        return data


@dataclass(frozen=True)
class Wheel:
    url: str
    version: Version
    pythons: frozenset[str]

    def text(self, ending: str) -> str:
        """The file whose path ends so."""
        with zipfile.ZipFile(RemoteFile(self.url)) as archive:
            names = [name for name in archive.namelist() if name.endswith(ending)]
            if not names:
                raise Unreadable(f"{self.url} holds no {ending}")
            # A package may carry copies of others, deeper down.
            return archive.read(min(names, key=lambda name: name.count("/"))).decode("utf-8", "replace")

    def requirements(self) -> list[Requirement]:
        metadata = email.message_from_string(self.text(".dist-info/METADATA"))
        return [Requirement(line) for line in metadata.get_all("Requires-Dist", [])]


class Links(HTMLParser):
    """The links of a page in the form of PEP 503, without those that were withdrawn."""

    def __init__(self) -> None:
        super().__init__()
        self.targets: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "a" and "data-yanked" not in attributes:
            self.targets.append(attributes.get("href") or "")


def released_windows_wheel(url: str) -> Wheel | None:
    name = urllib.parse.unquote(url.rpartition("/")[2])
    try:
        _, version, _, tags = parse_wheel_filename(name)
    except (InvalidWheelFilename, InvalidVersion):
        return None
    if version.is_prerelease or not any(tag.platform in ("win_amd64", "any") for tag in tags):
        return None
    return Wheel(url, version, frozenset(tag.interpreter for tag in tags))


def files_of(index: str, project: str) -> list[str]:
    page = f"{index.rstrip('/')}/{project}/"
    links = Links()
    try:
        request = urllib.request.Request(page, headers={"Accept": "text/html"})
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as reply:
            links.feed(reply.read().decode("utf-8"))
            page = reply.url
    except urllib.error.URLError as error:
        raise Unreadable(f"{page}: {error}") from error
    urls = [urllib.parse.urldefrag(urllib.parse.urljoin(page, target)).url for target in links.targets]
    return [url for url in urls if url.startswith(("https://", "http://"))]


def download_source(index: str, project: str, version: str, folder: Path) -> Path:
    """Unlike `pip download`, this does not run the project's setup.py."""
    urls = [url for url in files_of(index, project) if url.endswith(f"-{version}.tar.gz")]
    if not urls:
        raise Unreadable(f"{index} lists no source of {project} {version}")
    archive = folder / f"{project}.tar.gz"
    with urllib.request.urlopen(urls[0], timeout=TIMEOUT_SECONDS) as reply:
        archive.write_bytes(reply.read())
    return archive


def windows_wheels(index: str, project: str) -> list[Wheel]:
    """Those for 64-bit Windows, oldest first, without pre-releases."""
    wheels = [released_windows_wheel(url) for url in files_of(index, project)]
    released = [wheel for wheel in wheels if wheel]
    if not released:
        raise Unreadable(f"{index} lists no released wheel of {project} for Windows")
    return sorted(released, key=lambda wheel: (wheel.version, wheel.url))
