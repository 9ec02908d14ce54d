"""How fast each limit refuses, and how time and memory grow with the text below the limits.

    python benchmarks/limits.py [limits | growth] [part of a name...]

A limit is tried as a real command, under a 2 GB cap on address space (Linux only).
Growth is measured in a fresh process for each size, without the cost of starting up.
Exits with 1 if a limit is slow or growth is worse than linear.
"""

import json
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

FERRY = (Path(__file__).resolve().parent.parent / "tests/examples/the-last-ferry.md").read_text(encoding="utf-8")
CAP = 2 * 1024**3
MOST_SECONDS = 2
# Ten times the text, with room for noise. Anything quadratic gives about 100.
MOST_GROWTH = 20
SMALL = 30_000
# The allocator has this much to spare after starting up, so a smaller rise cannot be measured.
LEAST_KB = 2_000

# Processor time, so that a busy machine does not spoil the ratio. The first check warms the caches.
MEASURE = """
import re, sys, time, gravepress
def memory(field):
    return int(re.search(field + r":\\s*(\\d+)", open("/proc/self/status").read())[1])
gravepress.check(sys.argv[1])
before, start = memory("VmRSS"), time.process_time()
rules = {each.rule for each in gravepress.check(sys.argv[2]).diagnostics}
print(time.process_time() - start, memory("VmHWM") - before, "limit" in rules)
"""


def story(text):
    return FERRY.replace("The shore lights go out.", f"\n{text}\n\n")


def front(text):
    return FERRY.replace("minutes: 60\n", f"{text}\n")


def blurb(text):
    return FERRY.replace("A night crossing", f"A night {text} crossing")


def cast(text):
    return FERRY.replace("supporting_characters:\n", f"supporting_characters:\n{text}")


def repeated(piece, size):
    """`piece` up to about `size` characters, with each § a new number."""
    return "".join(piece.replace("§", str(number)) for number in range(size // len(piece.replace("§", "1000"))))


def png_header(side):
    def chunk(name, body):
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)) + chunk(b"IDAT", b"")
    )


def limits():
    aliases = "".join(f"x-{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    uses = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    picture = story("![A map](map.png)")
    return {
        "2 MB source": (story("word " * 400_001), {}),
        "YAML nesting, brackets": (front("x-a: " + "[" * 900_000 + "]" * 900_000), {}),
        "YAML nesting, dashes": (front("x-a:\n" + "- " * 900_000 + "a"), {}),
        "Markdown nesting, quotes": (story(">" * 1_900_000), {}),
        "Markdown nesting, lists": (story("- " * 900_000 + "a"), {}),
        "Markdown nesting, after 1.9 MB": (story("The fog thickens again.\n\n" * 75_000 + ">" * 60), {}),
        "Markdown nesting, emphasis": (story("*a " * 5_000 + "a* " * 5_000), {}),
        "YAML nodes, aliases": (front(f"x-0: &a0 [a]\n{aliases}"), {}),
        "YAML nodes, one line": (front("x-a: [" + "a," * 900_000 + "]"), {}),
        "YAML nodes, many lines": (front("x-a:\n" + "- a\n" * 450_000), {}),
        "YAML nodes, many lists": (front("x-a:\n" + "- [a]\n" * 99_000), {}),
        "50 MB image": (picture, {"map.png": bytes(50_000_001)}),
        "100 megapixels": (picture, {"map.png": png_header(10_001)}),
        "shapes in a drawing": (story("![A map](map.svg)"), {"map.svg": f'<svg><g id="g0"/>{uses}</svg>'.encode()}),
        "rating": (FERRY.replace("rating: 1", "rating: " + "9" * 1_000_000), {}),
        "dice count": (story("| 999999999d6 | Rats |\n|---|---|\n| 1+ | Many |"), {}),
        "table cells": (story("|a" * 1_000 + "|\n" + "|-" * 1_000 + "|\n" + "|a|\n" * 400_000), {}),
    }


ROLL = "```intention\ngoal: Hold on §\ntrait: flesh\nagainst: Deckhand\n```\n\n"
SHAPES = {
    "prose": lambda n: story(repeated("The *fog* thickens, and a bell rings § times.\n\n", n)),
    "one paragraph": lambda n: story(repeated("The fog thickens, and a bell rings § times.\n", n)),
    "one line": lambda n: story(repeated("The fog thickens: a bell rings § times! ", n)),
    "one word": lambda n: story("a" * n),
    "spaces": lambda n: story("a" + " " * n + "b"),
    "links": lambda n: story(repeated("[[Odile]] and ", n)),
    "unknown links": lambda n: story(repeated("[[Nobody §]] and ", n)),
    "web links": lambda n: story(repeated("[a](https://example.org/§) ", n)),
    "images": lambda n: story(repeated("![a](map§.png) ", n)),
    "headings": lambda n: story(repeated("### Room §\n\nDust.\n\n", n)),
    "handouts": lambda n: FERRY + repeated("\n## Handout: Page §\n\nDust.\n", n),
    "footnotes": lambda n: story(repeated("Dust.[^n§]\n\n[^n§]: More.\n\n", n)),
    "characters": lambda n: cast(repeated("  - {name: Passenger No§, rating: 1}\n", n)),
    "rolls": lambda n: story(repeated(ROLL, n)),
    "characters and rolls": lambda n: story(repeated(ROLL, n // 2)).replace(
        "primary_characters:\n", "primary_characters:\n" + repeated("  - {name: No§, background: Wet.}\n", n // 2)
    ),
    "unknown keys": lambda n: front(repeated("key§: value\n", n)),
    "table rows": lambda n: story("| d6 | They |\n|---|---|\n" + repeated("| 1-3 | drip on the deck § |\n", n)),
    "tables": lambda n: story(repeated("| d6 | They |\n|---|---|\n| 1-6 | drip § |\n\n", n)),
    "brackets": lambda n: story("[" * (n // 10)),
    "link openers": lambda n: story(repeated("[[a](", n // 10)),
    "entities": lambda n: story(repeated("a &amp; ", n)),
    "short tables": lambda n: story(repeated("| a | b |\n|---|---|\n> a | b\n>\n", n)),
    "image openers": lambda n: story(repeated("![a](", n // 10)),
    "backticks": lambda n: story(repeated("`a`` ", n)),
    "fences": lambda n: story(repeated("```\na\n```\n\n", n)),
    "comments": lambda n: story(repeated("a <!-- b --> %% c %% ", n)),
    "open comments": lambda n: story(repeated("a <!-- b ", n)),
    "html": lambda n: story(repeated("<span>a & b ", n)),
    "quotation marks": lambda n: story(repeated("\"a\" b's 'c' ", n)),
    "unpaired quotation marks": lambda n: story(repeated("\"a b' ", n)),
    "block quotes": lambda n: story(repeated("> [!keeper]\n> Dust §.\n\n", n)),
    "lazy block quotes": lambda n: story(repeated("> # a\nb\n", n)),
    "wrong ratings": lambda n: story(repeated("His Undertow 3 drags. ", n)),
    "long value": lambda n: blurb(repeated("and: the Drowned Pilot ", n)),
    "spaces in a value": lambda n: blurb(" " * n + "#x" + " " * n),
    "blank lines in YAML": lambda n: front("version: a: b\n" + "\n" * n + "  c"),
    "long name": lambda n: FERRY.replace("name: Deckhand", "name: Deckhand " + repeated("w§ ", n)),
    "long heading": lambda n: story("## " + repeated("Act § ", n)),
    "long choice": lambda n: FERRY.replace("trait: brains", "trait: brains" + " " * n + repeated("or guts ", n)),
    "printed ratings": lambda n: FERRY.replace("T0, G3", "T0, G3" + repeated("; Bite§x 4", n)),
}


def save(folder, source, beside=()):
    (folder / "installments").mkdir(parents=True)
    for name, content in {"story.md": source.encode(), **dict(beside)}.items():
        (folder / "installments" / name).write_bytes(content)
    return str(folder)


def capped(*arguments, timeout):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))

    command = [sys.executable, *arguments]
    try:
        return subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, timeout=timeout).stdout
    except subprocess.TimeoutExpired:
        return ""


def processor_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_limit(name, case, folder):
    project = save(folder, *case)
    start, used = time.perf_counter(), processor_time()
    output = capped("-m", "gravepress", "check", project, "--format", "json", timeout=8)
    seconds = time.perf_counter() - start
    refused = bool(output) and "limit" in [each["rule"] for each in json.loads(output)["diagnostics"]]
    note = "" if refused else "  NOT REFUSED"
    print(f"{name:32} {seconds:5.2f} s  ({processor_time() - used:.2f} s of processor){note}", flush=True)
    return refused and seconds < MOST_SECONDS


def measure_growth(name, shape, folder):
    warm = save(folder / "warm", FERRY)
    projects = [save(folder / str(size), shape(size)) for size in (SMALL, 10 * SMALL)]
    results = [capped("-c", MEASURE, warm, project, timeout=15).split() for project in projects]
    if not all(results):
        print(f"{name:32} DID NOT FINISH", flush=True)
        return False
    (small_time, small_peak, _), (time_taken, peak, refused) = results
    ratios = float(time_taken) / float(small_time), max(int(peak), LEAST_KB) / max(int(small_peak), LEAST_KB)
    note = "  (refused)" if refused == "True" else ""
    print(
        f"{name:32} {float(time_taken):5.2f} s  x{ratios[0]:<5.1f} {int(peak) // 1000:4} MB  x{ratios[1]:.1f}{note}",
        flush=True,
    )
    return max(ratios) < MOST_GROWTH


def main(part=None, *wanted):
    jobs = [(time_limit, name, case) for name, case in limits().items() if part != "growth"]
    jobs += [(measure_growth, name, shape) for name, shape in SHAPES.items() if part != "limits"]
    passed = []
    for job, name, case in jobs:
        if not wanted or any(word in name for word in wanted):
            with tempfile.TemporaryDirectory() as folder:
                passed.append(job(name, case, Path(folder)))
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
