"""Imports a package's modules, as the user's own program would."""

import importlib
import sys
import traceback
from typing import Any, Dict


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    if request["folder"]:
        sys.path.insert(0, request["folder"])
    # An extension finds torch's libraries only once torch has loaded them.
    torch = importlib.import_module("torch") if request["torch"] else None
    own = {name.split(".")[0] for name in request["modules"]}
    for name in request["modules"]:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            missing = (error.name or "").split(".")[0]
            if not missing or missing in own or missing in sys.modules:
                raise
            traceback.print_exc()
            return {"missing": missing}
    return {"gpu": bool(torch and torch.cuda.is_available())}
