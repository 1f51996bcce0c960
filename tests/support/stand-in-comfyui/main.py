"""A stand-in for ComfyUI's start: it loads the node packs, and reports on them in the real one's words."""

import importlib.util
import os
import sys
import traceback

here = os.path.dirname(os.path.abspath(__file__))
sys.path.insert(0, here)
args = importlib.import_module("comfy.cli_args").args
summary = ["Import times for custom nodes:"]
for name in sorted(os.listdir(os.path.join(here, "custom_nodes"))):
    if args.disable_all_custom_nodes and name not in args.whitelist_custom_nodes:
        continue
    path = os.path.join(here, "custom_nodes", name)
    try:
        spec = importlib.util.spec_from_file_location(name, os.path.join(path, "__init__.py"))
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
        summary.append(f"   0.0 seconds: {path}")
    except Exception as error:
        print(traceback.format_exc())
        print(f"Cannot import {path} module for custom nodes: {error}")
        summary.append(f"   0.0 seconds (IMPORT FAILED): {path}")
print("\n".join(summary))
