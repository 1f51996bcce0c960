"""Writes the import libraries that NVIDIA's Windows wheels leave out, from what their DLLs export.

lib.exe could do it, but a toolkit may be installed before any compiler. The format is in Microsoft's "PE Format", under
"Archive (Library) File Format" and "Import Library Format".
"""

from __future__ import annotations

import glob
import os
import re
import struct
from typing import Any, NamedTuple

from .windows_loader import opened

X64 = 0x8664
EXTERNAL, STATIC, SECTION = 2, 3, 104
# Initialised data that may be read and written, aligned to 2, 4 and 8 bytes.
DATA_2, DATA_4, DATA_8 = 0xC0200040, 0xC0300040, 0xC0400040
ADDRESS_FROM_IMAGE_BASE = 3
CODE_BY_NAME = 1 << 2
# cublasLt64_13.dll, nvrtc64_130_0.dll
DLL_NAME = re.compile(r"([A-Za-z]+)64_[\d_]+\.dll")


class Section(NamedTuple):
    name: bytes
    content: bytes
    flags: int
    relocations: tuple[tuple[int, int], ...] = ()  # An offset, and the number of the symbol whose address goes there.


class Symbol(NamedTuple):
    name: bytes
    section: int  # From 1; 0 for a symbol that is defined elsewhere.
    storage: int


class Member(NamedTuple):
    defines: list[bytes]
    content: bytes


def object_file(sections: list[Section], symbols: list[Symbol]) -> Member:
    headers = bodies = table = strings = b""
    start = 20 + 40 * len(sections)
    for name, content, flags, relocations in sections:
        at = start + len(bodies)
        relocations_at = at + len(content) if relocations else 0
        headers += struct.pack("<8s6I2HI", name, 0, 0, len(content), at, relocations_at, 0, len(relocations), 0, flags)
        bodies += content + b"".join(struct.pack("<2IH", *one, ADDRESS_FROM_IMAGE_BASE) for one in relocations)
    for symbol in symbols:
        table += struct.pack("<3IhH2B", 0, 4 + len(strings), 0, symbol.section, 0, symbol.storage, 0)
        strings += symbol.name + b"\0"
    head = struct.pack("<2H3I2H", X64, len(sections), 0, start + len(bodies), len(symbols), 0, 0)
    defines = [symbol.name for symbol in symbols if symbol.storage == EXTERNAL and symbol.section]
    return Member(defines, head + headers + bodies + table + struct.pack("<I", 4 + len(strings)) + strings)


def descriptors(dll: bytes) -> list[Member]:
    """The DLL's row in a program's table of imports, the row that ends that table, and the end of its functions."""
    stem = dll.rpartition(b".")[0]
    last_row, last_function = b"__NULL_IMPORT_DESCRIPTOR", b"\x7f" + stem + b"_NULL_THUNK_DATA"
    row = [
        Section(b".idata$2", bytes(20), DATA_4, relocations=((12, 2), (0, 3), (16, 4))),
        Section(b".idata$6", dll + b"\0", DATA_2),
    ]
    symbols = [
        Symbol(b"__IMPORT_DESCRIPTOR_" + stem, 1, EXTERNAL),
        Symbol(b".idata$2", 1, SECTION),
        Symbol(b".idata$6", 2, STATIC),
        Symbol(b".idata$4", 0, SECTION),
        Symbol(b".idata$5", 0, SECTION),
        Symbol(last_row, 0, EXTERNAL),
        Symbol(last_function, 0, EXTERNAL),
    ]
    ends = [Section(b".idata$5", bytes(8), DATA_8), Section(b".idata$4", bytes(8), DATA_8)]
    return [
        object_file(row, symbols),
        object_file([Section(b".idata$3", bytes(20), DATA_4)], [Symbol(last_row, 1, EXTERNAL)]),
        object_file(ends, [Symbol(last_function, 1, EXTERNAL)]),
    ]


def function(name: bytes, dll: bytes) -> Member:
    names = name + b"\0" + dll + b"\0"
    head = struct.pack("<4H2I2H", 0, 0xFFFF, 0, X64, 0, len(names), 0, CODE_BY_NAME)
    return Member([b"__imp_" + name, name], head + names)


def library(dll: bytes, members: list[Member]) -> bytes:
    def framed(name: bytes, content: bytes) -> bytes:
        head = b"%-16s%-12d%-12s%-8d%-10d`\n" % (name + b"/", 0, b"", 0, len(content))
        return head + content + b"\n" * (len(content) % 2)

    def index(offsets: list[int]) -> bytes:
        return framed(b"", struct.pack(f">{1 + len(offsets)}I", len(offsets), *offsets) + b"\0".join(names) + b"\0")

    signature = b"!<arch>\n"
    names = [name for member in members for name in member.defines]
    bodies = [framed(dll[:15], member.content) for member in members]
    offsets: list[int] = []
    at = len(signature) + len(index([0] * len(names)))
    for member, body in zip(members, bodies):
        offsets += [at] * len(member.defines)
        at += len(body)
    return signature + index(offsets) + b"".join(bodies)


def import_libraries(request: dict[str, Any]) -> dict[str, Any]:
    """Gives each DLL of the `toolkit` folder its lib/x64/NAME.lib, unless it has one."""
    folder = os.path.join(request["toolkit"], "lib", "x64")
    for path in glob.glob(os.path.join(glob.escape(request["toolkit"]), "bin", "*", "*.dll")):
        name = DLL_NAME.fullmatch(os.path.basename(path))
        if not name or os.path.exists(os.path.join(folder, name[1] + ".lib")):
            continue
        dll = name[0].encode()
        with opened(path, "EXPORT") as file:
            functions = [function(export.name, dll) for export in file.DIRECTORY_ENTRY_EXPORT.symbols if export.name]
        os.makedirs(folder, exist_ok=True)
        with open(os.path.join(folder, name[1] + ".lib"), "wb") as target:
            target.write(library(dll, descriptors(dll) + functions))
    return {}
