"""Runs one nvcc command for the wanted GPUs only. Its output and exit code are nvcc's own."""

from __future__ import annotations

import binascii
import os
import sys
from contextlib import suppress

from . import settings
from .nvcc_line import NvccLine, gencode_options
from .targets import Choice, Gpu, Target, choose

# The result is a file of GPU code for the one architecture that is named.
ONE_OUTPUT = {"-ptx", "--ptx", "-cubin", "--cubin", "-optix-ir", "--optix-ir"}
# nvcc refuses -gencode beside these when it compiles. They make no machine code until the link anyway.
LINK_TIME = {"-dlto", "--dlink-time-opt", "-lto", "--lto"}
RELOCATABLE = {"-dc", "--device-c", "-rdc", "--relocatable-device-code"}
COMPILES = {"-c", "--compile", "-dc", "--device-c"}
WINDOWS_CRASH_CODES = 1 << 31
# nvcc error   : 'cicc' died due to signal 9 (Kill signal)
MACHINE_TROUBLES = (b"' died ", b"out of memory", b"out of heap space", b"memory allocation failure", b"no space left")


def variables_name_architectures() -> bool:
    words = f"{os.environ.get('NVCC_PREPEND_FLAGS', '')} {os.environ.get('NVCC_APPEND_FLAGS', '')}".split()
    return NvccLine(words, settings.FOLDER).names_architectures


def choice_for(line: NvccLine, sees_links: bool) -> Choice | None:
    """None leaves the command as it is."""
    relocatable = bool(line.flags & RELOCATABLE)
    if line.flags & ONE_OUTPUT or (line.flags & LINK_TIME and line.flags & COMPILES):
        return None
    # A device link needs every object to hold all that it asks for.
    if relocatable and not sees_links:
        return None
    values = settings.read()
    gpus = [Gpu.parse(name) for name in values["architectures"]]
    known = [Gpu.parse(name).architecture.number for name in values["known"]]
    if any(gpu.architecture.number not in known for gpu in gpus):
        return None
    listed = line.targets()
    choice = choose([] if line.keyword else listed, gpus, known)
    if not line.names_architectures:
        # torch passes none once any flag holds the letters "arch", as -march=native does.
        wanted = line.flags & COMPILES and not relocatable and not variables_name_architectures()
        return Choice(choice.targets, []) if wanted else None
    if set(choice.targets) == set(listed) and not line.keyword:
        return None
    if relocatable and choice.fallback:
        codes = {target.code for target in choice.targets}
        others = [target for target in choice.fallback if target.code not in codes]
        return Choice(choice.targets + others, choice.fallback)
    return choice


def spelled(targets: list[Target]) -> str:
    return " ".join(dict.fromkeys(map(str, targets)))


def spelled_in_full(targets: list[Target]) -> str:
    names = [
        str(target) if target.source == target.code else f"compute_{target.source} as {target}" for target in targets
    ]
    return ", ".join(names) or "nvcc's default"


def record(line: NvccLine, targets: list[Target]) -> None:
    """Leaves one file for each different change, from which Torchwright writes a line of the log."""
    before = line.keyword or spelled(line.targets())
    after = spelled(targets)
    if before and before != after:
        text = f"{before}\n{after}".encode()
        path = os.path.join(settings.FOLDER, f"{binascii.crc32(text):08x}.narrowed")
        # On Windows, another job or a virus scanner may hold the same file.
        with suppress(OSError), open(path, "wb") as file:
            file.write(text)


def run(command: list[str]) -> int:
    if os.name != "nt":
        os.execvp(command[0], command)
    import subprocess  # Slow to import, and not needed above.

    return subprocess.call(command, stdout=sys.stdout, stderr=sys.stderr)


def blames_the_file(code: int, printed: bytes) -> bool:
    """A crash says nothing about the architecture, and a second try that was luckier would leave the wrong code."""
    return 0 < code < WINDOWS_CRASH_CODES and not any(trouble in printed.lower() for trouble in MACHINE_TROUBLES)


def run_with_fallback(line: NvccLine, targets: list[Target], fallback: list[Target]) -> int:
    import subprocess

    result = subprocess.run(line.others + gencode_options(targets), capture_output=True, check=False)
    if blames_the_file(result.returncode, result.stdout + result.stderr):
        second = subprocess.run(line.others + gencode_options(fallback), capture_output=True, check=False)
        if second.returncode == 0:
            tried, instead = spelled_in_full(targets), spelled_in_full(fallback)
            print(f"This file does not compile for {tried}, so it was compiled for {instead}.", flush=True)
            result, targets = second, fallback
    record(line, targets)
    sys.stdout.buffer.write(result.stdout)
    sys.stdout.flush()
    sys.stderr.buffer.write(result.stderr)
    sys.stderr.flush()
    return result.returncode


def run_narrowed(command: list[str], sees_links: bool) -> int:
    try:
        line = NvccLine(command, settings.FOLDER)
        choice = choice_for(line, sees_links)
    except (ValueError, OSError):
        # nvcc may understand it, and otherwise says best what is wrong.
        return run(command)
    if not choice:
        return run(command)
    if choice.fallback is not None:
        return run_with_fallback(line, choice.targets, choice.fallback)
    record(line, choice.targets)
    return run(line.others + gencode_options(choice.targets))


def main(arguments: list[str]) -> int:
    code = run_narrowed(arguments[1:], sees_links=arguments[0] == "all")
    if code < 0:
        os.kill(os.getpid(), -code)
    # Python cannot exit with 0xC0000005 unless it is written as a negative number.
    return code - (1 << 32) if code >= WINDOWS_CRASH_CODES else code
