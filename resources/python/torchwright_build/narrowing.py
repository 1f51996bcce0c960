"""Runs one nvcc command for the wanted GPUs only. Its output and exit code are nvcc's own."""

from __future__ import annotations

import binascii
import os
import sys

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
        return Choice(list(dict.fromkeys(choice.targets + choice.fallback)), choice.fallback)
    return choice


def record(line: NvccLine, targets: list[Target]) -> None:
    """Leaves one file for each different change, from which Torchwright writes a line of the log."""
    before = line.keyword or " ".join(dict.fromkeys(map(str, line.targets())))
    after = " ".join(map(str, targets))
    if before and before != after:
        text = f"{before}\n{after}".encode()
        with open(os.path.join(settings.FOLDER, f"{binascii.crc32(text):08x}.narrowed"), "wb") as file:
            file.write(text)


def run(command: list[str]) -> int:
    if os.name != "nt":
        os.execvp(command[0], command)
    import subprocess  # Slow to import, and not needed above.

    return subprocess.call(command)


def run_with_fallback(line: NvccLine, targets: list[Target], fallback: list[Target]) -> int:
    import subprocess

    result = subprocess.run(line.others + gencode_options(targets), capture_output=True, check=False)
    if 0 < result.returncode < WINDOWS_CRASH_CODES:
        second = subprocess.run(line.others + gencode_options(fallback), capture_output=True, check=False)
        if second.returncode == 0:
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
