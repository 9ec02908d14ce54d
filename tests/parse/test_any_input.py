"""Whatever is in a file, the answer is diagnostics that point into it, and never an exception."""

import re
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import gravepress
from gravepress.lint.engine import FIRM_RULES
from gravepress.plugins.registry import all_rules
from marking import handout, story
from support import EXAMPLES, FERRY, REPOSITORY, Workspace, edited

SAMPLES = {
    "installments/a.md": FERRY,
    "installments/b.yaml": (REPOSITORY / "installments/no-obligation.yaml").read_text(encoding="utf-8"),
    "installments/c.yaml": (EXAMPLES / "the-locked-room.yaml").read_text(encoding="utf-8"),
}
ALL_OFF = "rules:\n" + "".join(f"  {name}: off\n" for name in all_rules() if name not in FIRM_RULES)
PIECES = [
    *"\n\t :#-|>[]{}\"'`*&!\\,?0½−é夜😀\u00a0\ufeff\u2028\x00",
    *("", "", "", "[[", "]]", "%%", "<!--", "-->", "```", "---", "\n## ", "\n- ", "\n> ", "[^1]", "[^1]: ", "<b>"),
    *("[!keeper]", "![a](b)", "[[Nobody]]", "-7", "99", "101", "null", "[]", "{}", "&a ", "*a", "<<: ", "killer"),
]
quick = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


@st.composite
def mutations(draw):
    """A sample with a few words, values or lines replaced or repeated."""
    path = draw(st.sampled_from(sorted(SAMPLES)))
    text, random = SAMPLES[path], draw(st.randoms(use_true_random=True))
    for _ in range(random.randint(1, 3)):
        spans = list(re.finditer(random.choice([r"\w+|\W", r"(?<=: ).+", r".+\n", r"\b"]), text))
        span, other = random.choice(spans), random.choice(spans)
        new = random.choice([other[0], "".join(random.choices(PIECES, k=random.randint(0, 2)))])
        text = text[: span.start()] + new + text[span.end() :]
    return path, text


def assert_inside(diagnostics, text):
    lines = re.split(r"\r\n?|\n", text)
    for each in diagnostics:
        assert 1 <= each.line <= len(lines)
        assert 1 <= each.column <= len(lines[each.line - 1]) + 1
        assert each.message and each.help


@settings(quick, max_examples=100)
@given(
    st.sampled_from([*SAMPLES, "gravepress.yaml"]),
    st.sampled_from([b"", b"---\n", b"\xff\xfe", b"title: ", FERRY.encode()]),
    st.binary(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=20).map(lambda parts: "".join(parts).encode()),
)
def test_any_bytes(path, start, rest):
    with tempfile.TemporaryDirectory() as folder:
        Workspace(Path(folder)).write(path, start + rest)
        diagnostics = gravepress.check(folder).diagnostics
    is_wide = b"\0" in rest[:8] or (start + rest).startswith((b"\xff\xfe", b"\xfe\xff"))
    if not is_wide:
        assert_inside(diagnostics, (start + rest).decode("latin-1"))
    assert diagnostics or path == "gravepress.yaml" or start == FERRY.encode()


@settings(quick, max_examples=50)
@given(mutations())
def test_any_mutation(mutation):
    with tempfile.TemporaryDirectory() as folder:
        project = Workspace(Path(folder))
        file = project.write(*mutation)
        assert_inside(gravepress.check(folder).diagnostics, mutation[1])
        project.run("check", "--fix", folder)
        fixed = file.read_bytes()
        project.run("check", "--fix", folder)
        assert file.read_bytes() == fixed


@settings(quick, max_examples=15)
@given(mutations())
@example(("installments/a.md", edited(FERRY, ("hapless", "nothing"), ("trait: brains", "trait: luck"))))
@example(("installments/a.md", edited(FERRY, ("    rating: 1\n", ""), ("+1 if", "if"), story("[[Nobody]][^1]"))))
@example(("installments/a.md", edited(FERRY, handout(">"), ("Wim Tanner", "Odile Marsh"))))
def test_any_mutation_is_published_or_refused_with_every_rule_off_that_can_be(mutation):
    with tempfile.TemporaryDirectory() as folder:
        project = Workspace(Path(folder))
        project.write("gravepress.yaml", ALL_OFF)
        exported = project.run("export", project.write(*mutation))
        built = gravepress.build(folder, only="html")
    assert built.ok == (exported.exit_code == 0)
    assert {each.rule for each in built.diagnostics} <= FIRM_RULES
