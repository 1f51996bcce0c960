"""A stand-in for ComfyUI's options. Like the real one, it refuses those that it does not know."""

import argparse

parser = argparse.ArgumentParser()
parser.add_argument("--quick-test-for-ci", action="store_true", required=True)
parser.add_argument("--cpu", action="store_true")
parser.add_argument("--disable-all-custom-nodes", action="store_true")
parser.add_argument("--whitelist-custom-nodes", nargs="+", default=[])
parser.add_argument("--temp-directory", required=True)
args = parser.parse_args()
