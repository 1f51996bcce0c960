"""Updates or checks the Qt Linguist files.

usage: translations.py LUPDATE [--check | --complete]
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Dict, Iterator, Tuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = ["de", "es", "ja", "ko", "ru", "zh_CN", "zh_TW"]
# The fields of the files in resources/ that hold words for the user.
TEXT_FIELDS = {"title", "description", "explanation", "text", "steps", "wrongAdvice", "detail", "remedy", "note"}
TEXT_FIELDS |= {"notes", "conclusion", "checked", "size", "time", "risk", "defaults"}
PLACEHOLDER = re.compile(r"%[1-9]|\{[A-Za-z][A-Za-z0-9]*\}")

# Translations by context and English text; empty where there is none yet.
Messages = Dict[Tuple[str, str], str]


def texts_in(value: object, field: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from texts_in(inner, field if field == "defaults" else name)
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner, field)
    elif isinstance(value, str) and field in TEXT_FIELDS and re.search("[A-Za-z]", PLACEHOLDER.sub("", value)):
        yield value


def read(file: Path) -> Messages:
    messages: Messages = {}
    for context in ElementTree.parse(file).iter("context") if file.exists() else []:
        for message in context.iter("message"):
            finished = message.find("translation[@type]") is None
            key = (context.findtext("name", ""), message.findtext("source", ""))
            messages[key] = message.findtext("translation", "") if finished else ""
    return messages


def write(language: str, messages: Messages) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>"]
    lines.append(f'<TS version="2.1" language="{language}" sourcelanguage="en">')
    for context in sorted({context for context, _ in messages}):
        lines += ["<context>", f"    <name>{escape(context)}</name>"]
        for (owner, source), text in messages.items():
            if owner == context:
                state = "" if text else ' type="unfinished"'
                lines += ["    <message>", f"        <source>{escape(source)}</source>"]
                lines += [f"        <translation{state}>{escape(text)}</translation>", "    </message>"]
        lines.append("</context>")
    file_of(language).write_text("\n".join([*lines, "</TS>", ""]), encoding="utf-8")


def file_of(language: str) -> Path:
    return ROOT / "translations" / f"torchwright_{language}.ts"


def english_texts(lupdate: str) -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        command = [lupdate, "-I", ".", "-tr-function-alias", "tr+=sentence", "core", "app", "-ts", str(found)]
        run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if run.returncode:
            sys.exit(run.stderr)
        keys = list(read(found))
    for file in sorted((ROOT / "resources").rglob("*.json")):
        keys += [("data", text) for text in texts_in(json.loads(file.read_text(encoding="utf-8")))]
    return list(dict.fromkeys(keys))


def broken(keys: list[tuple[str, str]], messages: Messages) -> Iterator[str]:
    for key in keys:
        if messages.get(key) and set(PLACEHOLDER.findall(key[1])) != set(PLACEHOLDER.findall(messages[key])):
            yield f"placeholders differ: {key[1]}"


def outdated(keys: list[tuple[str, str]], messages: Messages) -> Iterator[str]:
    """The programs show a missing text in English."""
    yield from (f"missing: {key[1]}" for key in keys if not messages.get(key))
    yield from (f"no longer used: {source}" for _, source in sorted(set(messages) - set(keys)))


def main(lupdate: str, mode: str = "") -> int:
    keys = english_texts(lupdate)
    failed = False
    for language in LANGUAGES:
        messages = read(file_of(language))
        if not mode:
            messages = {key: messages.get(key, "") for key in keys}
            write(language, messages)
        faults = list(broken(keys, messages))
        gaps = list(outdated(keys, messages))
        if mode == "--complete":
            faults += gaps
        elif gaps:
            print(f"{file_of(language).name}: {len(gaps)} texts to bring up to date before a release")
        failed = failed or bool(faults)
        for fault in faults[:10] + ([f"and {len(faults) - 10} more"] if len(faults) > 10 else []):
            print(f"{file_of(language).name}: {fault}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
