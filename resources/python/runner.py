"""Calls main(request) of another script, with JSON files for the request and the answer."""

import json
import runpy
import sys


def run(script: str, request_file: str, answer_file: str) -> None:
    with open(request_file, encoding="utf-8") as file:
        request = json.load(file)
    answer = runpy.run_path(script)["main"](request)
    with open(answer_file, "w", encoding="utf-8") as file:
        json.dump(answer, file)


if __name__ == "__main__":
    run(*sys.argv[1:])
