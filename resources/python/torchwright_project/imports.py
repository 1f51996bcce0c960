"""Finds the imports of a Python file, and how surely each is run.

It goes by lines and their indentation. Python's own parser would take ten times as long, and stop at newer syntax.
"""

from __future__ import annotations

import re
from typing import NamedTuple

# How much a project relies on something. core/project/survey.h has the same steps.
UNUSED, OPTIONAL, CHOICE, ON_CALL, ON_LOAD = range(5)

LONGEST_BLOCK = 1000
# Not three quotes that are themselves in quotes.
LONG_STRING = re.compile(r'''"""(?<!'""")[^"]*(?:"(?!"")[^"]*)*"""''' + r"""|'''(?<!"''')[^']*(?:'(?!'')[^']*)*'''""")
# try: import triton        import os; import triton
SHARED_LINE = re.compile(
    r"(?m)^([ \t]*)(?:((?:if|elif|else|try|except)\b.{0,200}:)|(import [\w., ]+);) (?=import |from )"
)
# from ..ops import (knn, ball)
# import flash_attn as fa, triton
STATEMENT = re.compile(r"\n[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import\b[ \t]*(\([^)]{0,9999}\)|.*)|import[ \t]+(.+))")
NAME = re.compile(r"(?:^|[(,])\s*([\w.]+)")
# importlib.import_module("llama_cpp"), or the same with a name that is computed
BY_NAME = re.compile(r"""import_module\(\s*(?:["']([\w.]+)["']\s*[,)])?""")
# from torch.utils.cpp_extension import load ... load(name="grid", sources=[...])
COMPILES = re.compile(r"(?<![\w.])(?:(?:[\w.]*cpp_extension\.)?load(?:_inline)?)\(")
HEADER = re.compile(r"(?:async )?(def|try|except|if|elif|else|with [\w.]*suppress)\b")
CATCHES = re.compile(r"except\s*(:|\($|.*\b(ImportError|ModuleNotFoundError|Exception|BaseException|OSError)\b)")
GIVES_UP = re.compile(r"\braise\b|\bexit\(")
HAS_GPU = re.compile(r"if torch\.cuda\.is_available\(\):\s*")
MAIN = re.compile(r"if\W+__name__ *==")


class Import(NamedTuple):
    module: str  # With the leading dots of a relative one.
    names: tuple[str, ...]
    use: int
    is_in_main: bool = False


class Scan(NamedTuple):
    imports: list[Import]
    is_script: bool = False
    imports_by_computed_name: bool = False
    compiles: int = UNUSED  # How surely it has torch compile an extension.


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip())


def is_code(line: str) -> bool:
    # The ")" of a signature that has several lines starts no block of its own.
    return line.lstrip()[:1] not in ("", "#", ")", "]")


def goes_on_after_failure(lines: list[str], start: int) -> bool:
    """For the `try` in line `start`."""
    depth = indentation(lines[start])
    catches = False
    for line in filter(is_code, lines[start + 1 : start + LONGEST_BLOCK]):
        if indentation(line) <= depth:
            if catches or not line.lstrip().startswith("except"):
                break
            catches = bool(CATCHES.match(line.lstrip()))
        if catches and GIVES_UP.search(line.partition("#")[0]):
            return False
    return catches


def use_at(lines: list[str], number: int) -> tuple[int, bool]:
    """Follows the blocks around a line outwards. Also gives whether it runs only when the file is the program."""
    use, depth = ON_LOAD, indentation(lines[number])
    for above in range(number - 1, max(number - LONGEST_BLOCK, -1), -1):
        line = lines[above]
        if depth == 0:
            break
        if indentation(line) >= depth or not is_code(line):
            continue
        depth = indentation(line)
        header = HEADER.match(line, depth)
        keyword = header.group(1) if header else ""
        if keyword == "def" or MAIN.match(line):
            return min(use, ON_CALL), keyword != "def"
        if keyword == "except" or "suppress" in keyword or (keyword == "try" and goes_on_after_failure(lines, above)):
            use = min(use, OPTIONAL)
        elif keyword in ("if", "elif", "else") and not HAS_GPU.fullmatch(line, depth):
            use = min(use, UNUSED if "TYPE_CHECKING" in line else CHOICE)
    return use, False


class Places:
    """Gives the use at offsets of a text, which must come in rising order."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines: list[str] = []
        self.offset = 0
        self.number = 0

    def use(self, offset: int) -> tuple[int, bool]:
        self.lines = self.lines or self.text.split("\n")
        self.number += self.text.count("\n", self.offset, offset)
        self.offset = offset
        return (UNUSED, False) if not is_code(self.lines[self.number]) else use_at(self.lines, self.number)


def names_in(listing: str) -> tuple[str, ...]:
    return tuple(NAME.findall(re.sub(r"#.*", "", listing) if "#" in listing else listing))


def end_of_imports(text: str) -> int:
    """Most files have none after their first lines. The last one ends with its line, or with its bracket."""
    last = max(text.rfind("import"), 0)
    line_end = text.find("\n", last)
    return len(text) if line_end < 0 else max(line_end, text.find(")", last) + 1)


def statements(text: str) -> list[Import]:
    found = []
    places = Places(text)
    for match in STATEMENT.finditer(text, 0, end_of_imports(text)):
        origin, names, modules = match.groups()
        is_indented = text[match.start() + 1] in " \t"
        use, is_in_main = places.use(match.start() + 1) if is_indented else (ON_LOAD, False)
        if origin:
            found.append(Import(origin, names_in(names), use, is_in_main))
        else:
            found += [Import(module, (), use, is_in_main) for module in names_in(modules)]
    return found


def one_statement_a_line(source: str) -> str:
    """Also without long strings. The plain searches spare most files the slower patterns."""
    text = LONG_STRING.sub('""', source) if '"""' in source or "'''" in source else source
    if any(sign in text for sign in (": import ", ": from ", "; import ", "; from ")):
        text = SHARED_LINE.sub(
            lambda line: "{0}{1}\n{0}{2}".format(line[1], line[2] or line[3], " " * bool(line[2])), text
        )
    return text.replace("\\\n", " ")


def scan(source: str) -> Scan:
    text = "\n" + one_statement_a_line(source)
    imports = statements(text)
    computes_names = "spec_from_file_location(" in text
    places = Places(text)
    for match in BY_NAME.finditer(text):
        imports += [Import(match.group(1), (), *places.use(match.start()))] if match.group(1) else []
        computes_names = computes_names or not match.group(1)
    places = Places(text)
    calls = COMPILES.finditer(text) if "cpp_extension" in text else ()
    compiles = max((places.use(call.start())[0] for call in calls), default=UNUSED)
    return Scan(imports, "\nif __name__" in text, computes_names, compiles)
