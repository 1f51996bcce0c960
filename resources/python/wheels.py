"""Runs one job of the package torchwright_wheels, which lies in the request's `library` folder."""

import importlib
import sys
from typing import Any, Dict

MODULE_OF_JOB = {
    "contents": "contents",
    "fetch": "fetch",
    "fetch_whole": "whole_order",
    "import_libraries": "import_libraries",
    "links": "links",
    "measure": "room",
    "stage": "install",
    "environment": "install",
    "place": "in_place",
    "repack": "repack",
}


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    sys.path[:0] = [request["library"], *request.get("readers", [])]
    package = importlib.import_module("torchwright_wheels")
    module = importlib.import_module("torchwright_wheels." + MODULE_OF_JOB[request["job"]])
    try:
        answer: Dict[str, Any] = getattr(module, request["job"])(request)
    except package.Problem as problem:
        return dict(zip(("problem", "subject"), problem.args))
    return answer
