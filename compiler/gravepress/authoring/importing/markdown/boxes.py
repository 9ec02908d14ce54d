"""What another tool's box is for, by its classes and its words, and how a source writes it."""

import re
from collections.abc import Collection, Iterable
from enum import Enum, auto
from itertools import pairwise

from gravepress.authoring.importing.markdown.styles import hides

HEADING = re.compile(r"(#{1,6}) +(.*)")
ITEM = re.compile(r" *(?:[-*+]|\d{1,9}[.)]) +(?=\S)")


class Role(Enum):
    LAYOUT = auto()
    FURNITURE = auto()
    QUOTE = auto()
    NOTE = auto()
    READ_ALOUD = auto()
    VERSE = auto()
    # Not known to be harmless, and so the keeper's.
    UNKNOWN = auto()
    KEEPER = auto()


_READER = r"[dg]ms?|gk|mj|(?:grave ?)?keepers?|(?:game|dungeon) ?masters?|referee|storyteller|warden"
_KEEPERS_WORD = re.compile(
    rf"\b(?:(?:{_READER})(?:only|notes?|info|box|text|eyes|secrets?)?|secrets?|spoilers?|hidden|hide|invisible|private"
    r"|confidential|redacted|(?:not|no) (?:for )?(?:the )?players?|players? (?:keep out|stop)"
    r"|(?:not|don t|never) (?:read|show|share|tell))\b"
)
_KEEPERS_LABEL = re.compile(
    rf"[\s*_(\[]{{0,6}}(?:<[bi]>)?(?:(?:notes? )?(?:for|to) (?:the )?)?(?:{_READER}|secrets?|spoilers?)(?:['’]s)?"
    r"(?:(?: (?:only|notes?|eyes|info|tips?))+\b|[*_]{0,3}(?:</[bi]>)?[:.\])]|[*_]{0,3}$)",
    re.IGNORECASE,
)
_ID = re.compile(r"(?<!\S)(?:#|id[ =]\"?)([\w-]+)")
_ROLES = {
    Role.FURNITURE: r"pagenumber|footnote|footer|toc|watermark|(?:skip|reset)counting",
    Role.KEEPER: r"monster|statblock",
    Role.READ_ALOUD: r"descriptive|description|read(?:aloud|out)|boxed(?:text)?|boxtext|flavou?r(?:text)?|narrat\w+",
    Role.NOTE: r"note|sidebar|aside|handout|letter|players?",
    Role.QUOTE: r"quote|cite|epigraph|blockquote",
}
_LAYOUT = re.compile(
    r"wide|auto|frame|decoration|banner|logo|artist|attribution|credits?|index|runeframe|stats|vitals|tables?|bonus"
    r"|(?:front|inside|part|back)?cover|(?:class|spell)(?:table|list)|imagemask\w*|imagewrap\w*|watercolor\d*|wrap\w*"
    r"|col(?:umn)?s?(?:split|wrapper|break|count)?|multicolumn|rows?|grid|cards?|container|content|section|chapter|page"
    r"|phb|main|block|inline|flex|clear(?:fix)?|cent(?:er|re)(?:ed|d)?|left|right|justify|float|align|text|font|margin"
    r"|top|bottom|small(?:caps)?|large|big|bold|italic|underline|mark|highlight|caption|figure|image|img|title|subtitle"
    r"|unnumbered|unlisted|nowrap|lead|dropcap|line|panel|tabset|tabs|md|sm|lg|xs|break|annotate|result|verse|poem"
    r"|red|green|blue|purple|orange|yellow|gold|gr[ae]y|brown|\d*"
)
_MARKS = {
    Role.NOTE: "note",
    Role.READ_ALOUD: "read-aloud",
    Role.VERSE: "verse",
    Role.UNKNOWN: "keeper",
    Role.KEEPER: "keeper",
}


def says_keeper(text: str) -> bool:
    """Of a class or a title, however its words are joined: `gmOnly`, `dm_note`, “For the GM”."""
    return bool(_KEEPERS_WORD.search(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_\d]+", " ", text).lower()))


def is_keepers_label(text: str) -> bool:
    """Whether a few words say that the text around them is the keeper's, and are not the secret themselves."""
    words = text.strip(" *_<!->%")
    return len(words) < 60 and (words.endswith(":") or bool(_KEEPERS_LABEL.fullmatch(words.rstrip(".!"))))


def opens_for_keeper(text: str) -> bool:
    return bool(_KEEPERS_LABEL.match(text[:80].partition("\n")[0].lstrip("#")))


def role_of(classes: Iterable[str], style: str = "", hidden: Collection[str] = ()) -> Role:
    """`style` is whatever else was given: CSS, an id, other attributes. The document's CSS hides the `hidden` names."""
    names = [name for name in classes if name]
    if says_keeper(" ".join([*names, re.sub(r"overflow[\w-]* ?: ?hidden", "", style)])):
        return Role.KEEPER
    is_unseen = hides(style) or any(name.lower() in hidden for name in [*names, *_ID.findall(style)])
    folded = [re.sub(r"[\W_]", "", name.lower()).removeprefix("callout") for name in names]
    for role, pattern in _ROLES.items():
        if any(re.fullmatch(pattern, name) for name in folded):
            return Role.KEEPER if is_unseen and role is not Role.FURNITURE else role
    is_layout = all(_LAYOUT.fullmatch(part) for name in names for part in re.split(r"[-_]", name.lower()))
    return Role.KEEPER if is_unseen else Role.LAYOUT if is_layout else Role.UNKNOWN


def callout_role(name: str, is_folded: bool = False) -> Role:
    """A callout is a box whatever its type. One that starts folded hides its text."""
    if name.strip().lower() == "verse" and not is_folded:
        return Role.VERSE
    role = role_of(re.split(r"[|\s]+", name) if "|" in name else [name.strip()])
    return Role.KEEPER if is_folded or role in (Role.LAYOUT, Role.FURNITURE, Role.UNKNOWN) else role


def boxed(role: Role, blocks: list[str]) -> str:
    """A first heading is the title. Others become bold lines, so that none can start a section."""
    first = HEADING.fullmatch(blocks[0]) if blocks else None
    title, body = (first[2], blocks[1:]) if first else ("", blocks)
    if says_keeper(title) or any(map(opens_for_keeper, body)):
        role = Role.KEEPER
    elif role is Role.QUOTE and title:
        role = Role.NOTE
    body = [_bold(heading[2]) if (heading := HEADING.fullmatch(block)) else block for block in body]
    lines = [f"[!{_MARKS[role]}] {title}".rstrip()] if role in _MARKS else []
    # Straight after the mark, a rule would underline it and a table would take it for its heading.
    lines += [""] if lines and body and body[0][0] in "-=_|" and not ITEM.match(body[0]) else []
    for above, block in pairwise(["", *body]):
        is_same_list = ITEM.match(above) and ITEM.match(block)
        lines += [""] * bool(above and not is_same_list) + block.split("\n")
    return "\n".join(f"> {line}" if line else ">" for line in lines)


def _bold(words: str) -> str:
    return words if "**" in words else f"<b>{words}</b>" if "*" in words else f"**{words}**"
