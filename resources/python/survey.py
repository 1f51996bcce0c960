"""Runs the survey of the package torchwright_project, which lies in the request's `library` folder."""

import importlib
import sys
from typing import Any, Dict


def main(request: Dict[str, Any]) -> Dict[str, Any]:
    sys.path.insert(0, request["library"])
    problem_type = importlib.import_module("torchwright_wheels").Problem
    try:
        answer: Dict[str, Any] = importlib.import_module("torchwright_project.survey").survey(request)
    except problem_type as problem:
        return dict(zip(("problem", "subject"), problem.args))
    return answer
