"""Makes fixture/ again, on Linux with strace: python make_fixture.py PATH-OF-B909277-TORCHWRIGHT-CLI

README.md says what the fixture holds. The Python that runs this needs pip, setuptools and wheel. Nothing is downloaded.
"""

from __future__ import annotations

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

FIXTURE = Path(__file__).resolve().parent / "fixture"
# pip writes a wheel's path into files whose hashes the journal holds, so this path must tell nothing of the machine.
ROOT = Path("/tmp/torchwright-fixture")
DATA = ROOT / "data"
PYTHON = ROOT / "venv/bin/python"

CAUSE = {
    "format": 1,
    "id": "my-sprocket",
    "title": "The sprocket is missing",
    "explanation": "This package needs a sprocket.",
    "rules": [{"match": "sprocket_missing", "confidence": "certain"}],
    "fixes": [{"id": "pin-package", "values": {"package": "sprocket", "version": "1.0"}}],
    "samples": [["RuntimeError: sprocket_missing"]],
}
RECIPE = {
    "format": 1,
    "id": "my-ops",
    "distribution": "my-ops",
    "source": {"git": "https://example.org/my-ops.git"},
    "needsTorch": False,
    "needsCompiler": False,
    "needsCuda": False,
    "rules": [{"buildRequires": {"absent-tool": ""}}],
}
MIRRORS = {"format": "mirrors", "version": 1, "torchIndex": "https://mirror.example/whl"}
SETTINGS = {
    "format": "torchwright-settings",
    "version": 1,
    "language": "de",
    "theme": "dark",
    "python": str(PYTHON),
    "pythons": [str(PYTHON)],
    "cudaFolders": [str(ROOT / "cuda")],
    "msvcFolders": [str(ROOT / "msvc")],
    "askPublishers": True,
    "window": {"geometry": "AAAA"},
}
BACKEND = """import shutil
def build_wheel(folder, config_settings=None, metadata_directory=None):
    {}
    return "demo-2.0-py3-none-any.whl"
"""


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def write_wheel(name: str, version: str, files: dict[str, str]) -> Path:
    info = f"{name}-{version}.dist-info"
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    files[f"{info}/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    wheel = ROOT / f"wheels/{name}-{version}-py3-none-any.whl"
    wheel.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, text in files.items():
            archive.writestr(zipfile.ZipInfo(path), text)
    return wheel


def write_project(name: str, action: str) -> str:
    folder = ROOT / name
    write(folder / "pyproject.toml", '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n')
    write(folder / "backend.py", BACKEND.format(action))
    return str(folder)


def run(*command: object, exits: int = 0) -> None:
    environment = {
        "PATH": str(PYTHON.parent),
        "HOME": str(ROOT / "home"),
        "TMPDIR": str(ROOT),
        "LC_ALL": "C.UTF-8",
        "TORCHWRIGHT_HOME": str(DATA),
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_NO_COMPILE": "0",
        "PIP_FIND_LINKS": str(ROOT / "wheels"),
    }
    code = subprocess.run([str(part) for part in command], env=environment, cwd=ROOT).returncode
    if code != exits:
        sys.exit(f"{command} ended with {code}")


def make_environment() -> Path:
    """Gives site-packages. The tools are lent from outside, so that it holds only the packages under test."""
    run(sys.executable, "-m", "venv", "--without-pip", "--copies", ROOT / "venv")
    site = next(ROOT.glob("venv/lib/*/site-packages"))
    pip = importlib.util.find_spec("pip")
    assert pip and pip.origin
    shutil.copytree(Path(pip.origin).parents[1], ROOT / "tools")
    write(site / "tools.pth", f"{ROOT / 'tools'}\n")
    old = [
        write_wheel("demo", "1.0", {"demo/__init__.py": "VERSION = 1\r\n", "demo/table": "A file.\n"}),
        write_wheel("helper", "1.0", {"helper/__init__.py": "VERSION = 1\n", "helper/b.py": "OLD = 1\n"}),
    ]
    run(PYTHON, "-m", "pip", "install", "--no-compile", *old)
    return site


def use_torchwright(cli: Path) -> None:
    def pin(package: str, version: str) -> list[object]:
        values = ["--value", f"package={package}", "--value", f"version={version}"]
        return [cli, "fix", "pin-package", "--python", PYTHON, *values, "--yes", "--language", "en"]

    def build(source: str, language: str = "en") -> list[object]:
        return [cli, "build", source, "--python", PYTHON, "--jobs", "1", "--language", language]

    demo = write_wheel("demo", "2.0", {"demo/__init__.py": "VERSION = 2\n", "demo/table/rows": "Now a folder.\n"})
    write_wheel("helper", "2.0", {"helper/__init__.py": "VERSION = 2\n", "helper/b.py": "NEW = 1\n"})
    write_wheel("extra", "1.0", {"extra.py": ""})
    run(*pin("extra", "1.0"))
    run(cli, "undo", "--last")
    run(*pin("extra", "1.0"))
    run(*build(write_project("demo", f"shutil.copy({str(demo)!r}, folder)"), "de"))
    run(*build(write_project("broken", "raise SystemExit('error: sprocket_missing')")), exits=1)
    run(*build("my-ops"), exits=1)
    # strace kills it among the renames that put the files in place.
    kill = ["-o", os.devnull, "-e", "inject=/rename:signal=KILL:when=12"]
    run(shutil.which("strace"), *kill, *pin("helper", "2.0"), exits=-9)


def without_machine(record: str) -> str:
    """Takes out of a build's record what the probes found beyond ROOT."""
    build = json.loads(record)
    machine = build["machine"]
    machine.update(osVersion="Linux", memoryGiB=16, freeMemoryGiB=8, cores=4, gpus=[], compilers=[])
    machine["cuda"] = [toolkit for toolkit in machine["cuda"] if toolkit["path"].startswith(str(ROOT))]
    return json.dumps(build, indent=2, ensure_ascii=False).replace(f'"{sys.base_prefix}', '"/python') + "\n"


def put_placeholders(path: Path, site: Path) -> None:
    text = path.read_bytes().decode()
    if path.name == "build.json":
        text = without_machine(text)
    write(path, text.replace(str(site), "@ROOT@/site").replace(str(ROOT), "@ROOT@"))


def keep(source: Path, name: str) -> None:
    ignored = shutil.ignore_patterns("__pycache__", "tools.pth", "lock", "work", "downloads", "cache")
    shutil.copytree(source, FIXTURE / name, ignore=ignored)


def main() -> None:
    cli = Path(sys.argv[1]).resolve()
    ROOT.mkdir()
    try:
        shutil.rmtree(FIXTURE, ignore_errors=True)
        own = {"causes/my-sprocket": CAUSE, "recipes/my-ops": RECIPE, "mirrors": MIRRORS, "settings": SETTINGS}
        for name, content in own.items():
            write(DATA / f"{name}.json", json.dumps(content, indent=2) + "\n")
        site = make_environment()
        keep(site, "site-at-first")
        use_torchwright(cli)
        keep(site, "site")
        keep(DATA, "data")
        for path in (FIXTURE / "data").rglob("*"):
            if path.suffix in (".json", ".log") and "backups" not in path.relative_to(FIXTURE).parts:
                put_placeholders(path, site)
    finally:
        shutil.rmtree(ROOT)


if __name__ == "__main__":
    main()
