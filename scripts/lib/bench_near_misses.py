"""Writes the hardest logs that scripts/bench measures: `bench_near_misses.py MEGABYTES FOLDER`.

Their lines are made from the rules under resources/, so that they hold the words that the reader looks for and still
show no cause. Each log has a real error at its start, in its middle and at its end.
"""

from __future__ import annotations

import itertools
import json
import random
import re
import sys
from pathlib import Path
from typing import Any, Iterator, Pattern

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
REAL_ERRORS = {
    "disk-full": "OSError: [Errno 28] No space left on device",
    "python-headers-missing": "a.cu(8): fatal error C1083: Cannot open include file: 'Python.h': No such file",
    "ninja-missing": "RuntimeError: Ninja is required to load C++ extensions",
}


def compiled(pattern: str) -> Pattern[str]:
    """One that Python cannot read matches nothing here."""
    try:
        return re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", pattern), re.IGNORECASE)
    except re.error:
        return re.compile("(?!)")


def plain_words(pattern: str) -> list[str]:
    r"""`C1083.{0,80}cuda\.h` has "C1083" and "cuda.h"."""
    text = re.sub(r"\(\?<\w+>|\(\?[-i:=!<]+|(?<!\\)\[(?:\\.|[^]])+\]|\{[\d,]+\}|\\[a-zA-Z]", "|", pattern)
    runs = re.findall(r"(?:\\.|[^\\|().*+?^$]){3,}", text)
    return [re.sub(r"\\(.)", r"\1", run) for run in runs]


class Rules:
    def __init__(self) -> None:
        self.causes = [json.loads(file.read_bytes()) for file in sorted(RESOURCES.glob("causes/*.json"))]
        self.signs = json.loads((RESOURCES / "log-signs.json").read_bytes())
        self.rules = [rule for cause in self.causes for rule in cause.get("rules", []) if "match" in rule]
        self.patterns = [rule["match"] for rule in self.rules] + [fact["match"] for fact in self.signs["facts"]]
        self.patterns += [pattern for rule in self.rules for pattern in rule.get("with", []) + rule.get("without", [])]
        self.patterns += [
            pattern for key in ("errors", "footers", "successes", "starts") for pattern in self.signs[key]
        ]
        self.decisive = [(compiled(rule["match"]), rule) for rule in self.rules if not rule.get("near")]

    def shows_no_cause(self, text: str) -> bool:
        def shows(pattern: Pattern[str], rule: dict[str, Any]) -> bool:
            return bool(pattern.search(text)) and not ("unless" in rule and compiled(rule["unless"]).search(text))

        return not any(shows(pattern, rule) for pattern, rule in self.decisive)

    def lines_of(self, cause: dict[str, Any], key: str) -> list[str]:
        return [re.sub(r"\\+", "/", line) for log in cause.get(key, []) if isinstance(log, list) for line in log]

    def words(self) -> list[str]:
        """Each word of each pattern on a line of its own: the most lines to look at."""
        return sorted(filter(self.shows_no_cause, {word for text in self.patterns for word in plain_words(text)}))

    def words_backwards(self) -> list[str]:
        """All that a pattern needs, in the wrong order."""
        harmless = set(self.words())
        lines = [" ".join(word for word in plain_words(text)[::-1] if word in harmless) for text in self.patterns]
        return [line for line in lines if line and self.shows_no_cause(line)]

    def broken_samples(self) -> list[str]:
        """The rules' samples, with one character of the match changed."""
        lines = []
        for cause in self.causes:
            for rule, line in itertools.product(cause.get("rules", []), self.lines_of(cause, "samples")):
                match = compiled(rule.get("match", "(?!)")).search(line)
                places = [match.start(), sum(match.span()) // 2, match.end() - 1] if match else []
                lines += [f"{line[:at]}~{line[at + 1 :]}" for at in places]
        return sorted(filter(self.shows_no_cause, set(lines)))

    def ruled_out(self) -> list[str]:
        """Lines that do match, and then fail by `near`, `notNear` or `unless`."""
        lines = [f"a.cpp(1): warning C4251: {word} x" for text in self.signs["errors"] for word in plain_words(text)]
        with_neighbours = []
        for cause in self.causes:
            tests = [rule for rule in cause.get("rules", []) if rule.keys() & {"near", "notNear", "unless"}]
            for rule in tests:
                pattern = compiled(rule["match"])
                found = list(
                    filter(pattern.search, self.lines_of(cause, "samples") + self.lines_of(cause, "nearMisses"))
                )
                lines += found + [f"{line} {word}" for line in found for word in plain_words(rule.get("unless", ""))]
                for neighbour, line in itertools.product(rule.get("notNear", []), found):
                    words = filter(compiled(neighbour["match"]).search, plain_words(neighbour["match"]))
                    with_neighbours += [f"{word}\n{line}\n{word}" for word in words if self.shows_no_cause(word)]
        return sorted(filter(self.shows_no_cause, set(lines))) + with_neighbours


def repeated(lines: list[str]) -> Iterator[str]:
    return (f"{line}\n" for line in itertools.cycle(lines))


def all_different(lines: list[str], end: str = "\n") -> Iterator[str]:
    rng = random.Random(1)
    return (f"q{rng.getrandbits(32):x} {rng.choice(lines)}{end}" for _ in itertools.count())


def wrapped(lines: Iterator[str]) -> Iterator[str]:
    return ("".join(f"{line[at : at + 80]}\n" for at in range(0, len(line), 80)) for line in lines)


def write(file: Path, megabytes: float, lines: Iterator[str]) -> None:
    with file.open("wb") as log:
        for half, error in enumerate(REAL_ERRORS.values()):
            while log.tell() < half * megabytes * 1e6 / 2:
                log.write("".join(itertools.islice(lines, 500)).encode())
            log.write(f"\n\n{error}\n\n".encode())


def main(megabytes: float, folder: Path) -> None:
    rules = Rules()
    words, backwards, broken, ruled_out = (
        rules.words(),
        rules.words_backwards(),
        rules.broken_samples(),
        rules.ruled_out(),
    )
    everything = backwards + broken + ruled_out
    logs = {
        "single words, repeated": repeated(words),
        "words backwards, all different": all_different(backwards),
        "broken samples, repeated": repeated(broken),
        "broken samples, all different": all_different(broken),
        "ruled out, repeated": repeated(ruled_out),
        "ruled out, all different": all_different(ruled_out),
        "like the real errors, all different": all_different(
            [" ".join(reversed(error.split())) for error in REAL_ERRORS.values()]
        ),
        "all kinds, wrapped at 80": wrapped(all_different(everything, end="")),
        "all kinds, without line breaks": all_different(everything, end=" "),
        "the word error alone": repeated(["error:"]),
        "blank lines": repeated(["\n" * 99]),
    }
    folder.mkdir(exist_ok=True)
    for name, lines in logs.items():
        write(folder / f"{name}.log", megabytes, lines)


if __name__ == "__main__":
    main(float(sys.argv[1]), Path(sys.argv[2]))
