"""Takes the options that name GPU architectures out of an nvcc command line, in each of their spellings."""

from __future__ import annotations

import os
import re

from .targets import Architecture, Target

OPTIONS = {
    "-gencode": "gencode",
    "--generate-code": "gencode",
    "-arch": "arch",
    "--gpu-architecture": "arch",
    "-code": "code",
    "--gpu-code": "code",
    "-optf": "file",
    "--options-file": "file",
}
DEEPEST_OPTIONS_FILE = 8


def names_in(value: str) -> list[tuple[str, Architecture]]:
    # [sm_90a,compute_90a]
    names = [re.fullmatch(r"(sm|compute)_(\d+)([af]?)", name) for name in re.findall(r"\w+", value)]
    if not names or not all(names):
        raise ValueError(value)
    return [(name[1], Architecture(int(name[2]), name[3])) for name in names if name]


def targets_of(arch: str, code: str) -> list[Target]:
    source = names_in(arch)[0][1]
    return [Target(source, name) if kind == "sm" else Target(name) for kind, name in names_in(code)]


def gencode_targets(value: str) -> list[Target]:
    # arch=compute_80,code=[sm_80,compute_80]
    parts = re.split(r"\b(arch|code)=", value)
    fields = dict(zip(parts[1::2], parts[2::2]))
    return targets_of(fields.get("arch", ""), fields.get("code", ""))


def hands_on_next_word(word: str) -> bool:
    # -Xptxas, --compiler-options
    return "=" not in word and (word.startswith("-X") or word.endswith("-options"))


class NvccLine:
    """Raises ValueError or OSError for a line that it cannot read whole."""

    def __init__(self, words: list[str], scratch: str) -> None:
        """An options file that names architectures is copied without them, into the folder `scratch`."""
        self._scratch = scratch
        self._values: dict[str, list[str]] = {"gencode": [], "arch": [], "code": []}
        self.flags: set[str] = set()
        self.others = self._sift(words, 0)

    @property
    def names_architectures(self) -> bool:
        return any(self._values.values())

    @property
    def keyword(self) -> str:
        """What -arch says in place of an architecture, if anything."""
        return next((value for value in self._values["arch"] if value in ("native", "all", "all-major")), "")

    def targets(self) -> list[Target]:
        targets = [target for value in self._values["gencode"] for target in gencode_targets(value)]
        code = ",".join(self._values["code"])
        if self.keyword or not (code or self._values["arch"]):
            return targets
        # Of several -arch, nvcc takes the last. Alone, -arch=sm_80 means machine code and PTX.
        arch = (self._values["arch"] or [code])[-1]
        return targets + targets_of(arch, code or f"{arch},{arch.replace('sm_', 'compute_')}")

    def _sift(self, words: list[str], depth: int) -> list[str]:
        others = []
        remaining = iter(words)
        for word in remaining:
            name, equals, value = word.strip("\"'").partition("=")
            kind = OPTIONS.get(name)
            if not kind:
                self.flags.add(name)
                others.append(word)
                if hands_on_next_word(word):
                    others.append(next(remaining, ""))
                continue
            value = (value if equals else next(remaining, "")).strip("\"'")
            if kind != "file":
                self._values[kind].append(value)
                continue
            files = ",".join(self._sift_file(file, depth + 1) for file in value.split(","))
            others += [name, f'"{files}"' if depth else files]
        return others

    def _sift_file(self, path: str, depth: int) -> str:
        if depth > DEEPEST_OPTIONS_FILE:
            raise ValueError(path)
        with open(path, "rb") as file:
            # -I"C:/a b" -DNAME=\"x\"       Each word keeps its quotes, so that it can be written back as it was.
            words = re.findall(r'(?:\\"|"(?:\\.|[^"\\])*"|\S)+', os.fsdecode(file.read()))
        others = self._sift(words, depth)
        if others == words:
            return path
        import tempfile  # Slow to import, and seldom needed.

        with tempfile.NamedTemporaryFile(suffix=".rsp", dir=self._scratch, delete=False) as copy:
            copy.write(os.fsencode(" ".join(others)))
        return copy.name.replace("\\", "/")


def gencode_options(targets: list[Target]) -> list[str]:
    return [f"-gencode=arch=compute_{target.source},code={target}" for target in targets]
