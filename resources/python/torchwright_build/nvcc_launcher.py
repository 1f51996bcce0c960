"""usage: python nvcc_launcher.py all|compiles NVCC ARGUMENT...

"compiles" says that the build's device links do not come through here.
"""

import os
import sys

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    from torchwright_build.narrowing import main

    sys.exit(main(sys.argv[1:]))
