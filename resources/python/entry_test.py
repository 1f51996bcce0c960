"""Runs the imports at the top of a project's script, and nothing else of it: the rest may train for days."""

import ast
import os
import re
import sys
from typing import Any, Dict

# What a script calls to work out its own folder, and to put that on the module path.
PATH_CALLS = re.compile(
    r"append|insert|extend|(abs|real|norm|join)path|dirname|join|split|(get)?cwd|Path|resolve|absolute|as_posix|str|"
    r"exists|isdir"
)


def only_handles_paths(statement: ast.stmt) -> bool:
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    names = [getattr(call, "attr", getattr(call, "id", "")) for call in calls]
    return isinstance(statement, (ast.Assign, ast.Expr, ast.If, ast.For, ast.Try)) and all(
        map(PATH_CALLS.fullmatch, names)
    )


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    script = request["script"]
    os.chdir(request["folder"])
    sys.path.insert(0, os.path.dirname(script))
    sys.argv = [script]
    with open(script, "rb") as file:
        tree = ast.parse(file.read(), script)
    names = {"__name__": "torchwright_entry", "__file__": script}
    for statement in tree.body:
        is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
        if is_import or only_handles_paths(statement):
            try:
                exec(compile(ast.Module([statement], []), script, "exec"), names)
            except Exception:
                # Any other statement may use what a statement that was left out would have made.
                if is_import:
                    raise
    return {}
