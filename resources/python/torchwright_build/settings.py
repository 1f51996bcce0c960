"""What Torchwright wrote beside this package, in the build's work folder."""

from __future__ import annotations

import json
import os
from typing import Any

PACKAGE = os.path.dirname(os.path.abspath(__file__))
FOLDER = os.path.dirname(PACKAGE)


def read() -> dict[str, Any]:
    """Holds "jobs" and "spareJobs", and "nvcc" with the wanted "architectures" and those "known" to it.

    "nvcc" is empty where nothing is to be narrowed.
    """
    with open(os.path.join(FOLDER, "settings.json"), encoding="utf-8") as file:
        return dict(json.load(file))
