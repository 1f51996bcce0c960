"""usage: python hooked_python.py (-m MODULE | -c CODE | SCRIPT) ARGUMENT...

Does what Python does with these arguments, with the build's hooks in place. An embedded Python reads neither
PYTHONPATH nor a sitecustomize of ours, so this is the one way into every kind of Python.
"""

import os
import runpy
import sys
import types

HERE = os.path.dirname(os.path.abspath(__file__))


def run(arguments: "list[str]", searches_own_folder: bool) -> None:
    first = arguments[0]
    if searches_own_folder:
        sys.path.insert(0, {"-m": os.getcwd(), "-c": ""}.get(first, os.path.dirname(os.path.realpath(first))))
    if first == "-m":
        sys.argv = arguments[1:]
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
    elif first == "-c":
        sys.argv = [first, *arguments[2:]]
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        exec(compile(arguments[1], "<string>", "exec"), vars(module))
    else:
        sys.argv = arguments
        runpy.run_path(os.path.abspath(first), run_name="__main__")


def main() -> None:
    searches_own_folder = os.path.realpath(sys.path[0]) == os.path.realpath(HERE)
    if searches_own_folder:
        del sys.path[0]
    sys.path.insert(0, os.path.dirname(HERE))
    from torchwright_build import hooks

    del sys.path[0]
    hooks.install()
    run(sys.argv[1:], searches_own_folder)


if __name__ == "__main__":
    main()
