"""Makes wheels of installed packages."""

from __future__ import annotations

import base64
import csv
import email
import hashlib
import io
import os
import re
import sys
import zipfile
from pathlib import Path
from typing import Any

from . import Problem
from .installed import copies_in, read_record


def record_row(name: str, path: Path) -> list[str]:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        for block in iter(lambda: file.read(1 << 20), b""):
            digest.update(block)
    return [name, "sha256=" + base64.urlsafe_b64encode(digest.digest()).decode().rstrip("="), str(path.stat().st_size)]


def packed_files(metadata: Path) -> dict[str, Path]:
    """What a wheel of an installed package holds. pip makes the rest anew: launchers, caches and its own notes."""
    if not (metadata / "RECORD").is_file() or not (metadata / "WHEEL").is_file():
        raise Problem("incomplete")
    notes = {f"{metadata.name}/{name}" for name in ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")}
    names = {row[0].replace("\\", "/") for row in read_record(metadata)} - notes
    files = {name: metadata.parent / name for name in sorted(names) if not re.search(r"^\.\./|^/|:|\.pyc$", name)}
    if not all(path.is_file() for path in files.values()):
        raise Problem("incomplete")
    return files


def wheel_file_name(metadata: Path) -> str:
    tags = [tag.split("-") for tag in email.message_from_bytes((metadata / "WHEEL").read_bytes()).get_all("Tag", [])]
    return "-".join([metadata.stem, *(".".join(sorted(set(part))) for part in zip(*tags))]) + ".whl"


def repack(request: dict[str, Any]) -> dict[str, Any]:
    """Makes wheels of installed packages, as their files are now."""
    wanted = set(request["packages"])
    found = {copy.name: copy.entry for at in reversed(sys.path) for copy in copies_in(Path(at)) if copy.name in wanted}
    if set(found) != wanted:
        raise Problem("incomplete")
    packages = {metadata: packed_files(metadata) for metadata in found.values()}
    total = sum(path.stat().st_size for files in packages.values() for path in files.values())
    done = 0
    os.makedirs(request["folder"])
    for metadata, files in packages.items():
        target = Path(request["folder"], wheel_file_name(metadata))
        rows = [[f"{metadata.name}/RECORD", "", ""]]
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as wheel:
            for name, path in files.items():
                wheel.write(path, name)
                rows.append(record_row(name, path))
                done += path.stat().st_size
                print(f"Progress {done} of {total}", flush=True)
            record = io.StringIO()
            csv.writer(record).writerows(rows)
            wheel.writestr(rows[0][0], record.getvalue())
    return {}
