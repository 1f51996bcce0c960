"""Why the system's loader would refuse a compiled file."""

from __future__ import annotations

from typing import NamedTuple


class Fault(NamedTuple):
    file: str  # The one that needs something: the inspected file, or a library of it.
    library: str = ""  # Empty where a symbol names no library, as on Linux.
    found: str = ""  # The copy of it that would be loaded; empty if there is none.
    symbols: tuple[str, ...] = ()  # What that copy lacks.
    otherCopy: str = ""  # One that would serve, but is not searched or comes later.
    variable: str = ""  # The one that leads to `found`: PATH or LD_LIBRARY_PATH.


class Unloadable(Exception):
    """The file is damaged, or is for another system or processor."""
