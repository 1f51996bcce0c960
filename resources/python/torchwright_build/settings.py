"""What Torchwright wrote beside this package, in the build's work folder."""

from __future__ import annotations

import json
import os
from typing import Any

PACKAGE = os.path.dirname(os.path.abspath(__file__))
FOLDER = os.path.dirname(PACKAGE)


def read() -> dict[str, Any]:
    """Holds "nvcc", the wanted "architectures" and those "known" to nvcc. All are empty in a build without CUDA."""
    with open(os.path.join(FOLDER, "settings.json"), encoding="utf-8") as file:
        return dict(json.load(file))
