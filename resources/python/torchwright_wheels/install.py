"""Lets pip install into a folder of ours, and says where the files belong and which old ones must go."""

from __future__ import annotations

import csv
import glob
import os
import site
import sys
import sysconfig
from pathlib import Path
from typing import Any

from . import Problem
from .installed import copies_in, joined, read_record, wheel_name
from .old_copies import Site, with_superseded
from .own_pip import pip_command, run_pip


def write_record(metadata: Path, rows: list[list[str]]) -> None:
    with open(metadata / "RECORD", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def forget_wheel_file(metadata: Path) -> None:
    """pip notes the wheel's path, and `pip freeze` would print that in place of the version. The file does not last."""
    note = metadata / "direct_url.json"
    if note.exists():
        note.unlink()
        write_record(metadata, [row for row in read_record(metadata) if joined(metadata.parent, row[0]) != note])


def unpack(
    folder: Path, arguments: list[str], python: str = sys.executable, shebang: str = sys.executable
) -> list[Path]:
    """Runs a `pip install` whose arguments lead into `folder`. Gives each package's .dist-info."""
    options = ["--no-deps", "--no-index", "--ignore-installed", "--no-compile", "--no-warn-script-location"]
    # The user's settings could send the files elsewhere.
    run_pip(
        pip_command(["--isolated", "install", *options, *arguments], python, shebang), {"PIP_CONFIG_FILE": os.devnull}
    )
    unpacked = sorted(path for path in folder.glob("**/*-packages/*.dist-info") if (path / "RECORD").is_file())
    for metadata in unpacked:
        forget_wheel_file(metadata)
    return unpacked


def choose_scheme(names: set[str], user_site: bool) -> dict[str, str]:
    """Like pip: the user's own folder if the package is there already, or if the environment is read-only."""
    paths = sysconfig.get_paths()
    marker = Path(paths["stdlib"], "EXTERNALLY-MANAGED")
    if sys.prefix == sys.base_prefix and marker.exists() and not os.environ.get("PIP_BREAK_SYSTEM_PACKAGES"):
        raise Problem("externally-managed")
    if user_site and site.ENABLE_USER_SITE:
        user = sysconfig.get_paths(f"{os.name}_user")
        is_there = any(copy.name in names for copy in copies_in(Path(user["purelib"])))
        if is_there or not is_writable(Path(paths["purelib"])):
            return user
    return paths


def is_writable(folder: Path) -> bool:
    """os.access() knows nothing of Windows' permissions."""
    probe = next(path for path in [folder, *folder.parents] if path.exists()) / f".torchwright-{os.getpid()}"
    try:
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def new_files(metadata: Path, staging: Path, scheme: dict[str, Path]) -> dict[Path, Path]:
    """Each staged file by its target. RECORD is rewritten, as its paths may lead from another place now."""
    staged_site = metadata.parent
    parts = staged_site.relative_to(staging).parts
    root = staging / "local" if parts[0] == "local" else staging  # Debian adds this folder to any prefix.
    target_site = scheme["platlib" if "lib64" in parts else "purelib"]
    scripts = root / ("Scripts" if os.name == "nt" else "bin")
    places = [(staged_site, target_site), (scripts, scheme["scripts"]), (root, scheme["data"])]
    files = {}
    rows = read_record(metadata)
    for row in rows:
        staged = joined(staged_site, row[0])
        target = next((to / staged.relative_to(at) for at, to in places if at in staged.parents), None)
        if target and staged.is_file():
            files[target] = staged
            row[0] = Path(os.path.relpath(target, target_site)).as_posix()
    write_record(metadata, rows)
    return files


def caches_of(source: Path) -> list[Path]:
    return list(source.parent.glob(f"__pycache__/{glob.escape(source.stem)}.*.pyc")) if source.suffix == ".py" else []


def top_of(path: Path, sites: list[Site]) -> Path:
    """What holds it directly in site-packages; itself if it lies elsewhere."""
    return next((at.folder / path.relative_to(at.folder).parts[0] for at in sites if at.folder in path.parents), path)


def stage(request: dict[str, Any]) -> dict[str, Any]:
    staging = Path(request["folder"])
    names = with_superseded({wheel_name(wheel) for wheel in request["wheels"]})
    scheme = {key: Path(path).resolve() for key, path in choose_scheme(names, request["userSite"]).items()}
    new: dict[Path, Path] = {}
    for metadata in unpack(staging, ["--prefix", str(staging), *request["wheels"]]):
        if wheel_name(metadata) in names:
            new.update(new_files(metadata, staging, scheme))
    if not new:
        raise Problem("pip-failed")

    sites = [Site(folder, names, new) for folder in sorted({scheme["purelib"], scheme["platlib"]})]
    roots = {scheme[key] for key in ("data", "scripts", "purelib", "platlib")}
    old = {path for at in sites for path in at.old_files(scheme["scripts"]) if roots.intersection(path.parents)}
    link = next((link for at in sites for link in at.linked_sources(old.union(new))), None)
    if link:
        raise Problem("linked-source", str(link))
    old.update([cache for source in old.union(new) for cache in caches_of(source)])
    for number, at in enumerate(sites):
        content = at.path_file_without_old()
        if content is not None:
            new[at.path_file()] = staging / f"path-file-{number}"
            new[at.path_file()].write_bytes(content)

    tops = {top_of(path, sites) for path in old.union(new)}
    files = [{"target": str(path)} for path in sorted(old.difference(new))]
    files += [{"target": str(target), "staged": str(staged)} for target, staged in new.items()]
    return {
        "files": files,
        "paths": sorted(str(path) for path in tops if path.name != "__pycache__"),
        "replaced": {copy.name: copy.version() for at in sites for copy in at.old},
        "touchesTorch": any(at.folder / "torch" in tops for at in sites),
    }


def environment(request: dict[str, Any]) -> dict[str, Any]:
    """Creates a virtual environment in `folder` that works once it has been moved to `target`."""
    try:
        import venv
    except ImportError as error:
        raise Problem("no-venv") from error
    python = Path("Scripts/python.exe" if os.name == "nt" else "bin/python")

    class Builder(venv.EnvBuilder):
        def setup_scripts(self, context: Any) -> None:
            context.env_dir = str(Path(request["target"]))
            super().setup_scripts(context)

    Builder(symlinks=os.name != "nt").create(request["folder"])
    unpack(Path(request["folder"]), request["wheels"], str(request["folder"] / python), str(request["target"] / python))
    return {}
