"""Reads the install commands in a README or an install script."""

from __future__ import annotations

import contextlib
import posixpath
import re

from .wishes import Wish, name_in_address, read_wish

# In the order in which they stand in the text: cd ops && python setup.py install
COMMAND = re.compile(
    r"\b(?:(?P<pip>pip3?(?:\.exe)? +install)|(?P<clone>git +clone)|(?P<cd>cd)|(?P<setup>setup\.py)) +"
    r"""(?P<words>(?:"[^"\n]*"|'[^'\n]*'|[^`\n&|;"'])*)"""
)
# What is no prose: a fenced block, a span in backticks, or a line that starts with a command.
CODE = re.compile(r"(?m)```[\s\S]*?```|`[^`\n]+`|^[ \t$>]{0,12}(?:pip3? |python3? |git |cd |\S{0,200}python\.exe ).*")
WORD = re.compile(r""""([^"]*)"|'([^']*)'|(\S+)""")
TAKES_VALUE = re.compile(
    r"-[fircCtb]|--(\w*-?index(-url)?|extra-index-url|find-links|trusted-host|target|branch|depth)"
)
OWN_INDEX = re.compile(r"(^| )(-f|-i|--find-links|--(extra-)?index-url)\b")


def targets_in(words: str) -> list[str]:
    found = ["".join(groups) for groups in WORD.findall(re.sub(r"\s#.*", "", words))]
    pairs = zip(["", *found], found)
    return [word for before, word in pairs if word and word[0] != "-" and not TAKES_VALUE.fullmatch(before)]


class Instructions:
    def __init__(self, file: str) -> None:
        self.file = file
        self.wishes: list[Wish] = []
        self.lists: list[str] = []  # The requirements files that it names.
        self.clones: dict[str, str] = {}  # Each address by the name of its folder.
        self.folder = ""

    def add_path(self, path: str) -> None:
        steps = posixpath.normpath(posixpath.join(self.folder, path)).split("/")
        wish = Wish(self.file, path="/".join(steps), is_declared=False)
        for index, step in enumerate(steps):
            if step in self.clones and not path.endswith(".whl"):
                inner = "/".join(steps[index + 1 :])
                wish.address = self.clones[step] + ("#subdirectory=" + inner if inner else "")
                wish.name = name_in_address(wish.address)
        self.wishes += [] if re.search(r"[$%]", wish.address) else [wish]

    def add_pip(self, words: str) -> None:
        self.lists += re.findall(r"(?:^| )-r +(\S+)", words)
        for target in targets_in(words):
            # A sentence may go on after the command.
            with contextlib.suppress(ValueError):
                wish = read_wish(target, self.file)
                if wish and (wish.path or target in self.clones):
                    self.add_path(wish.path or target)
                elif wish:
                    wish.is_declared, wish.has_own_index = False, bool(OWN_INDEX.search(words))
                    self.wishes.append(wish)

    def add_clone(self, words: str) -> None:
        address, *folder = targets_in(words) or [""]
        branch = re.search(r"(?:-b|--branch) +(\S+)", words)
        name = posixpath.basename((folder[0] if folder else re.sub(r"\.git$", "", address)).rstrip("/"))
        if address.startswith("https://"):
            self.clones[name] = address + ("@" + branch.group(1) if branch else "")

    def read(self, text: str) -> None:
        text = text.replace("\\\n", " ")
        if self.file.lower().endswith((".md", ".rst", ".txt")):
            text = "\n".join(match.group() for match in CODE.finditer(text))
        text = re.sub(r"(?im)^[ \t]*(#|rem\b|::).*", "", text)
        for match in COMMAND.finditer(text):
            words = match.group("words")
            if match.group("pip"):
                self.add_pip(words)
            elif match.group("clone"):
                self.add_clone(words)
            elif match.group("cd"):
                step = next(iter(targets_in(words)), ".").replace("\\", "/")
                self.folder = posixpath.normpath(posixpath.join(self.folder, step))
            elif re.match(r"install|develop|build", words):
                self.add_path(".")
