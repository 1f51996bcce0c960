"""What a compiled file holds and needs. It is read once from start to end, since it may lie in a zip archive."""

from __future__ import annotations

import os
import struct
from typing import IO, Any

KERNELS = {b".nv_fatb"}
TORCH = {b"libc10.so", b"libtorch_cpu.so", b"libtorch.so", b"c10.dll", b"torch_cpu.dll"}
DRIVER = {b"nvcuda.dll"}
NATIVE_START = b"MZ" if os.name == "nt" else b"\x7fELF"
CHUNK = 1 << 22
# More than any marker or header is long.
OVERLAP = 256

# nvcc embeds one fat binary for each source file, alike in ELF and PE. Only its entries' payloads are ever compressed.
FAT_START = struct.pack("<IHH", 0xBA55ED50, 1, 16)
# That start, and the size of all entries.
FAT_HEADER = struct.Struct("<8xQ")
# The kind, the sizes of this header and of its payload, the architecture, and flags.
ENTRY_HEADER = struct.Struct("<H2xIQ12xI8xQ")
PREFIX_OF_KIND = {1: "compute", 2: "sm"}
SUFFIX_OF_FLAG = {0x100000: "a", 0x200000: "f"}


class FatBinaries:
    """Collects the targets of a file's GPU code, by nvcc's names: sm_86 is machine code, and compute_90a is PTX."""

    def __init__(self) -> None:
        self.targets: set[str] = set()
        self.position = 0
        self.end_of_entries = 0

    def read(self, window: bytes, offset: int) -> None:
        """`window` lies at `offset` in the file. A header that it cuts off is read from the next one."""
        while self.read_entry(window, offset) if self.position < self.end_of_entries else self.find(window, offset):
            pass

    def find(self, window: bytes, offset: int) -> bool:
        start = window.find(FAT_START, max(self.position - offset, 0))
        if start < 0 or start + FAT_HEADER.size > len(window):
            return False
        self.position = offset + start + FAT_HEADER.size
        self.end_of_entries = self.position + FAT_HEADER.unpack_from(window, start)[0]
        return True

    def read_entry(self, window: bytes, offset: int) -> bool:
        if self.position - offset + ENTRY_HEADER.size > len(window):
            return False
        kind, header, payload, architecture, flags = ENTRY_HEADER.unpack_from(window, self.position - offset)
        end = self.position + header + payload
        if header < ENTRY_HEADER.size or end > self.end_of_entries or not 0 < architecture < 1000:
            # Other data that only began like a fat binary.
            self.end_of_entries = 0
            return True
        if kind in PREFIX_OF_KIND:
            suffix = next((letter for flag, letter in SUFFIX_OF_FLAG.items() if flags & flag), "")
            self.targets.add(f"{PREFIX_OF_KIND[kind]}_{architecture}{suffix}")
        self.position = end
        return True


def module_name(path: str) -> str:
    parts = path.split("/")
    parts[-1] = parts[-1].split(".")[0]
    return ".".join(parts) if all(part.isidentifier() for part in parts) else ""


def describe_binary(path: str, file: IO[bytes]) -> dict[str, Any]:
    name = module_name(path)
    entry_point = b"PyInit_" + name.split(".")[-1].encode()
    markers = KERNELS | TORCH | DRIVER | {entry_point}
    found: set[bytes] = set()
    gpu_code = FatBinaries()
    window, offset = file.read(CHUNK), 0
    is_native = window.startswith(NATIVE_START)
    while window:
        found |= {marker for marker in markers - found if marker in window}
        gpu_code.read(window, offset)
        tail, chunk = window[-OVERLAP:], file.read(CHUNK)
        offset += len(window) - len(tail)
        window = tail + chunk if chunk else b""
    # auditwheel and delvewheel put other projects' libraries into demo.libs/. libdemo.so.1 is only ever linked to.
    is_own = not path.split("/")[0].endswith((".libs", ".data", "..")) and path.endswith((".so", ".pyd", ".dll"))
    return {
        "path": path,
        "module": name if entry_point in found else "",
        "gpuCode": sorted(gpu_code.targets),
        "hasKernels": bool(found & KERNELS),
        "usesTorch": bool(found & TORCH),
        "usesDriver": bool(found & DRIVER),
        "loadable": is_native and is_own,
    }
