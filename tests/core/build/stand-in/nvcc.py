"""A stand-in for nvcc. It prints its arguments, with the text of each options file in its place.

With -DREFUSE=WORD it fails if another argument holds WORD.
"""

import sys

words = sys.argv[1:]
while "--options-file" in words:
    at = words.index("--options-file")
    with open(words[at + 1], encoding="utf-8") as file:
        words[at : at + 2] = [file.read()]
refused = [word.partition("=")[2] for word in words if word.startswith("-DREFUSE=")]
words = [word for word in words if not word.startswith("-DREFUSE=")]
line = " ".join(words)
sys.stdout.buffer.write(line.encode())
if any(word in line for word in refused):
    sys.stderr.buffer.write(b" \xff refused")
    sys.exit(7)
