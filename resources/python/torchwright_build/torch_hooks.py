"""Changes to torch.utils.cpp_extension, in the process that runs setup.py. Each is left out if torch lacks its part."""

from __future__ import annotations

import functools
import gc
import os
import re
from contextlib import ExitStack, contextmanager
from typing import Any, Callable, Iterator

ARCHITECTURE_LIST = "TORCH_CUDA_ARCH_LIST"
# Read before the project's own code has run.
PLANNED_LIST = os.environ.get(ARCHITECTURE_LIST)


def announce(files: int, runs: int = 1) -> None:
    """core/build/file_count.cpp reads this line."""
    if files:
        print(f"[0/{files}] files to compile" + (", extension by extension" if runs > 1 else ""), flush=True)


@contextmanager
def replaced(owner: Any, name: str, value: Any) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


def survive_rejected_list(torch_module: Any, planned: str) -> None:
    """A list that torch accepts is left to the launcher, since it may hold a "9.0a" that matters."""
    flags_of_list = torch_module._get_cuda_arch_flags

    def flags(*arguments: Any, **options: Any) -> Any:
        try:
            return flags_of_list(*arguments, **options)
        # The second is for an empty list, where no GPU can be asked.
        except (ValueError, IndexError):
            if os.environ.get(ARCHITECTURE_LIST) == planned:
                raise
        print(f"torch cannot use the project's own list of GPUs, so {planned} takes its place.", flush=True)
        os.environ[ARCHITECTURE_LIST] = planned
        return flags_of_list(*arguments, **options)

    torch_module._get_cuda_arch_flags = flags


def drop_old_standards(extension: Any) -> None:
    """A port removes those that it can see in setup.py. torch then names the standard that it needs."""
    given = extension.extra_compile_args
    for flags in given.values() if isinstance(given, dict) else [given]:
        # -std=c++11, --std=gnu++14, /std:c++14
        for flag in [flag for flag in flags if re.fullmatch(r"(--?|/)std[=:](c|gnu)\+\+(0x|11|1y|14)", flag)]:
            if isinstance(flags, list):
                print(f"Leaving out {flag}, so that torch chooses the C++ standard.", flush=True)
                flags.remove(flag)


def drop_debug_information(compiler: Any) -> None:
    """Linux Pythons pass their own -g on to every extension, and with torch's headers that nearly doubles the time.

    A project's own -g comes later on the line, and stays.
    """
    asked_for = " ".join(os.environ.get(name, "") for name in ("CFLAGS", "CXXFLAGS", "CPPFLAGS")).split()
    for name in ("compiler_so", "compiler_so_cxx") if "-g" not in asked_for else ():
        if hasattr(compiler, name):
            setattr(compiler, name, [word for word in getattr(compiler, name) if word != "-g"])


def object_folders(command: Any) -> list[str] | None:
    """For each extension, a folder in which its objects overwrite no other's. None if there is no such folder."""
    folders = []
    taken: set[str] = set()
    for number, extension in enumerate(command.extensions):
        for folder in (command.build_temp, os.path.join(command.build_temp, str(number))):
            names = command.compiler.object_filenames(sorted(extension.sources), output_dir=folder)
            if "nvcc_dlink" in extension.extra_compile_args:
                names.append(os.path.join(os.path.dirname(names[0]), "dlink.o"))
            objects = {os.path.normcase(os.path.abspath(name)) for name in names}
            if not objects & taken:
                break
        else:
            return None
        folders.append(folder)
        taken |= objects
    return folders


def can_compile_together(command: Any) -> bool:
    """Not if anything may happen between two extensions, or if one may fail without the others."""
    from setuptools.command.build_ext import build_ext
    from setuptools.extension import Library

    def is_plain(extension: Any) -> bool:
        kinds = {os.path.splitext(source)[1] for source in extension.sources}
        only_compiled = bool(kinds) and kinds <= {".c", ".cc", ".cpp", ".cxx", ".cu"}
        return only_compiled and not extension.optional and not isinstance(extension, Library)

    is_unchanged = getattr(command.build_extension, "__func__", None) is build_ext.build_extension
    return (
        len(command.extensions) > 1 and is_unchanged and not command.parallel and all(map(is_plain, command.extensions))
    )


def compile_together(torch_module: Any, command: Any, folders: list[str]) -> None:
    """Has torch write each extension's ninja file, runs ninja once over all of them, and then links in order."""
    compiler = command.compiler
    compile_objects, link = compiler.compile, compiler.link_shared_object
    top = os.path.abspath(command.build_temp)
    parts: list[str] = []
    links: list[Callable[[], None]] = []

    def keep_ninja_file(build_directory: str, *_: Any, **__: Any) -> None:
        parts.append(f"extension-{len(parts)}.ninja")
        os.replace(os.path.join(build_directory, "build.ninja"), os.path.join(top, parts[-1]))

    def link_later(*arguments: Any, **options: Any) -> None:
        links.append(functools.partial(link, *arguments, **options))

    def compile_into(folder: str, *arguments: Any, **options: Any) -> Any:
        return compile_objects(*arguments, **{**options, "output_dir": folder})

    with ExitStack() as stack:
        stack.enter_context(replaced(torch_module, "_run_ninja_build", keep_ninja_file))
        stack.enter_context(replaced(compiler, "link_shared_object", link_later))
        for extension, folder in zip(command.extensions, folders):
            with replaced(compiler, "compile", functools.partial(compile_into, folder)):
                command.build_extension(extension)
    with open(os.path.join(top, "build.ninja"), "w", encoding="utf-8") as file:
        file.writelines(f"subninja {part}\n" for part in parts)
    torch_module._run_ninja_build(top, True, "Error compiling objects for extension")
    for postponed in links:
        postponed()


def count_and_join_extensions(torch_module: Any) -> None:
    # torch's build_extensions() ends by calling this one, when its compilers are set up.
    from setuptools.command.build_ext import build_ext

    one_after_another = build_ext.build_extensions

    def build_extensions(command: Any) -> None:
        folders = None
        command.check_extensions_list(command.extensions)
        for extension in command.extensions if isinstance(command, torch_module.BuildExtension) else []:
            drop_old_standards(extension)
        drop_debug_information(command.compiler)
        if getattr(command, "use_ninja", False):
            folders = object_folders(command) if can_compile_together(command) else None
            files = sum(len(extension.sources) for extension in command.extensions)
            announce(files, runs=1 if folders else len(command.extensions))
        if folders:
            compile_together(torch_module, command, folders)
        else:
            one_after_another(command)

    build_ext.build_extensions = build_extensions


def adapt(torch_module: Any) -> None:
    # Otherwise Python spends a third of a second on collecting torch's objects, each time that setup.py ends.
    gc.freeze()
    if PLANNED_LIST and hasattr(torch_module, "_get_cuda_arch_flags"):
        survive_rejected_list(torch_module, PLANNED_LIST)
    if hasattr(torch_module, "_run_ninja_build"):
        count_and_join_extensions(torch_module)
