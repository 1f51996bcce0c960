"""Prints the architectures that each module in this package's wheel was compiled for.

usage: compiled_for.py WHEEL
"""

import re
import sys
import zipfile

with zipfile.ZipFile(sys.argv[1]) as wheel:
    for name in ("many", "outdated", "overwritten", "picky", "special"):
        module = next(file for file in wheel.namelist() if file.startswith(f"gpu_lists/{name}."))
        print(name, re.search(rb"Compiled for ([\d,]+)", wheel.read(module))[1].decode(), sep="=")
