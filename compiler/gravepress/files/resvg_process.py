"""Draws one SVG, as a program of its own: resvg cannot be interrupted, and aborts when it runs out of memory.

Its arguments are the file to read and the file to write, and resvg's options come as JSON on standard input.
"""

import json
import sys
from pathlib import Path

import resvg_py

_MOST_BYTES = 1_500_000_000

if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES if most < 0 else min(most, _MOST_BYTES), most))
    drawing = Path(sys.argv[1]).read_text(encoding="utf-8")
    Path(sys.argv[2]).write_bytes(resvg_py.svg_to_bytes(drawing, log_information=True, **json.load(sys.stdin)))
