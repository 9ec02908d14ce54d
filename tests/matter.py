"""Pages, and stories that take them in or link to them."""

import gravepress
from support import FERRY, STORY_LINE, edited

SAFETY_PATH = "installments/matter/safety-tools.md"
SAFETY = """\
Agree first.[^why]

## Lines and Veils

A line is never crossed. See [[The Card]] and [asking](#asking).

### Asking

Ask before play.

## The Card

Tap it to move on.

[^why]: It is kinder.
"""


def page(title, prose, keys=""):
    return f"---\ntitle: {title}\nkind: page\n{keys}\n---\n\n{prose}\n"


def safety(project, prose=SAFETY, keys="public: true"):
    project.write(SAFETY_PATH, page("Safety Tools", prose, keys))


def in_story(project, prose):
    project.ferry((STORY_LINE, f"{STORY_LINE}\n\n{prose}\n\n"))


def in_handout(project, prose):
    project.ferry(
        ("## Handout (letter): The Log", f"## Handout: The Notice\n\n{prose}\n\n## Handout (letter): The Log")
    )


def attic(project, prose="", *edits):
    text = edited(FERRY, ("The Last Ferry", "The Attic"), (STORY_LINE, f"{prose}\n\n### The Trunk\n\nDust."), *edits)
    project.write("installments/the-attic.md", text)


def said(project, *rules):
    """The diagnostics of these rules, and any error or warning."""
    found = gravepress.check(project.root).diagnostics
    return [each for each in found if each.rule in rules or each.severity != "info"]


def site(project, **options):
    """Each web page that is built, by its path."""
    result = project.build(only="html", **options)
    return {each.path: project.read(f"build/{each.path}") for each in result.files if each.path.endswith(".html")}


def not_the_keepers(project):
    """All that is in the files of a whole site that are for anyone else."""
    files = project.build(only="html").files
    return "".join(project.read(f"build/{f.path}") for f in files if f.audience != "keeper" and f.path.endswith("html"))
