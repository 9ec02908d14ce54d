"""Whether what is just under the limit on printing does print in 2 GB, and how soon what is over it is refused.

    python benchmarks/printing_limit.py [part of a name...]

Each shape is built as a real command, on one paper, with one job, under a cap on address space (Linux only).
Exits with 1 if one fails. Each takes a minute or two.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from limits import CAP, save, story

from gravepress.core.limits import PRINTED_CELLS


def table(columns, rows, cell):
    lines = ("".join(f"|{cell.replace('§', str(row + each))}" for each in range(columns)) for row in range(rows))
    return "|H" * columns + "|\n" + "|-" * columns + "|\n" + "".join(f"{line}|\n" for line in lines)


# Each with a size that is over the limit.
SHAPES = {
    "eight columns": (lambda n: table(8, n, "w§"), 8_000),
    "one column": (lambda n: table(1, n, "w§"), 60_000),
    "small tables": (lambda n: f"{table(2, 1, 'w§')}\nText.\n\n" * n, 9_000),
    "sentences": (lambda n: table(12, n, "fog on the water and a bell rings §"), 3_400),
    "a letter to a line": (lambda n: table(50, n, "abcdefghijklmnopqrs§"), 400),
    "emphasis": (lambda n: table(8, n, "*a* **b** *§*"), 3_000),
    "links": (lambda n: table(8, n, "[[Odile]]"), 3_200),
    "a list": (lambda n: "- word\n" * n, 50_000),
}


def build(text):
    """The exit code, what was said, the seconds of processor, and the most megabytes in use."""
    with tempfile.TemporaryDirectory() as folder:
        source = f"{save(Path(folder), story(text))}/installments/story.md"
        command = [sys.executable, "-m", "gravepress", "build", source, "--jobs=1", "--paper=letter", "--no-cache"]
        process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        )
        said = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), said, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def measure(name, shape, size):
    _, said, to_refuse, _ = build(shape(size))
    if not (counted := re.search(r"about ([\d,]+) cells", said)):
        print(f"{name:20} NOT REFUSED\n{said[-500:]}", flush=True)
        return False
    size = int(size * 0.99 * PRINTED_CELLS / int(counted[1].replace(",", "")))
    code, said, seconds, megabytes = build(shape(size))
    outcome = f"FAILED\n{said[-500:]}" if code else f"prints in {seconds:.0f} s and {megabytes} MB"
    print(f"{name:20} refused in {to_refuse:.1f} s; size {size:,} {outcome}", flush=True)
    return not code


def main(*wanted):
    chosen = [name for name in SHAPES if not wanted or any(word in name for word in wanted)]
    passed = [measure(name, *SHAPES[name]) for name in chosen]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
