"""Small questions about Markdown text, and the ways to cut it."""

import re
from dataclasses import dataclass, field

from gravepress.system import fold, quoted

# One mark of emphasis, as a pattern.
MARK = r"(?:(?<!\\)[*_]|</?[biu]>)"
ITEM = re.compile(r" *(?:[-*+]|\d{1,9}[.)]) +(?=\S)")
HEADING = re.compile(r"(#{1,6}) +")
# Code, a comment, a box, a table or a rule, which must not be cut.
WHOLE = re.compile(r"\A\s*(?:```|~~~|[>|]|\*\*\*$)|(?<!\\)(?:<!--|%%)")
BOX = re.compile(r"> \[!(?P<type>[\w-]+)\] ?(?P<title>.*)")
COMMENT = re.compile("<!|%%")
SENTENCE_BREAK = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|Lt|Jr|Sr|Fr|Mt|No))(?<!\b(?:Mrs|Sgt|Rev|Col|Gen|Det|Cpl|Pvt))(?<!\b(?:Prof|Capt))"
    rf"[.!?…][\"'”’)]{{0,2}}{MARK}{{0,4}}(?:<br>)?\s+(?![a-z])"
)

_MARKUP = re.compile(r"\\([!-/:-@\[-`{-~])|(<br>)|</?(?:[biu]|su[bp])>|\*|(?<![^\W_])_|_(?![^\W_])")
_LINK = re.compile(r"(?<![!\\])\[\[(?P<name>[^\[\]|]{1,500}+)(?:\|(?P<shown>[^\[\]]{1,500}+))?\]\]")
_EMPHASIS = re.compile(r"\\.|/\*\s|\s\*/|\*+|</?[biu]>")
_OPENING = re.compile(r"\d{1,9}(?=[.)](?:\s|$))|(?=[#>]|[-+](?:\s|$))")
_LIGATURE = re.compile("ffi|ffl|ff|fi|fl|ft|th")
_SMALL_WORDS = re.compile(r"a|an|and|as|at|by|d[aeiu]|del|der|for|from|in|is|l[ae]|of|on|or|the|to|v[ao]n|with|e")
_WHO = r"(?:keeper|umpire|referee|storyteller|director|narrator)(?:['’]?s)?"
_SIGNS = r"[🔒🔐🤫🙈⛔🚫]|:(?:\w{0,20}_)?(?:lock|shush|see_no|no_entry|zipper)\w{0,20}:"
# The words of a label that says nothing itself: “(GM only)”, “Keep this from the players”.
_OF_A_LABEL = re.compile(
    rf"{_WHO}|(?:g[mk]|dm)(?:s|only)?|grave(?:keeper)?|games?|dungeon|(?:game)?master|only|eyes|secrets?|spoilers?|alert"
    r"|hidden|hide|private|confidential|notes?|info\w*|copy|page|players?|pcs?|do|don|not|never|tell|show|read|aloud"
    r"|share|know|keep|this|that|it|is|all|the|an?|above|last|part|bit|for|from|to|must|should|top|[st]|\w*lock\w*"
)
_FOR_THE_KEEPER = re.compile(
    r"(?:\b|(?=n['’]t))(?:GK|[DG]M|SCs?|NPCs?|(?<=#)[dg]m|(?i:grave ?keeper|dungeon ?master"
    r"|(?<!\bis )(?<!\bwas )(?<!\bas )the keeper(?! of )|keeper(?:['’]s)? (?:only|notes?|eyes)|game ?master|secretly"
    r"|secrets?(?! (?:agent|service|police))|spoilers?|twist|unbeknown\w*|unknown to|unaware|in (?:truth|fact|reality)"
    r"|(?:is|are|was|were|['’]s) (?:actually|really)|actually an?"
    r"|the truth|killer|murderer|culprit|reveal\w*|hidden|private(?:ly)?(?! (?:eye|det|inv|sch|tut))"
    r"|confidential|backstory|turns? out|little do(?:es)?|no idea(?! how to)"
    r"|will (?:later|(?:turn|be)(?! (?:\d\d|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b)|die|betray|learn|discover)"
    r"|(?:not|n['’]t|never|nobody|no one)(?: yet| else)? "
    r"(?:knows?(?! how to)|tell|told|(?<!can['’]t )read(?! or write)|show|share|reali[sz]e|suspect|remember)"
    r"|players?['’]? (?:must|should|may|can|do|will)\w*|the players|act (?:one|two|three|[123]|i{1,3})"
    r"|(?:for|from|no) players|not for (?:the )?(?:player|PC)s?|players? (?:not|never)|(?:g[mk]|dm)(?:s|only)?|g\.m"
    r"|(?:games?|dungeon|grave)[ -]?(?:master|keeper)s?"
    rf"|{_WHO}[ -](?:only|eyes|notes?|info\w*|tips?|hints?|section|text|copy)"
    rf"|(?:for|notes? to) (?:the )?{_WHO}(?! (?!only|eyes|alone)\w)))\b"
    rf"|(?i:(?:(?<=[(#*_])|(?<![\w,] )\b){_WHO}(?=[)*_]| ?[–—→]| -|(?<=#keeper)))|{_SIGNS}"
    # Another tool's markup, which may have hidden its words there.
    r"|[{}]|<(?!/?(?:br|su[bp]|[biu])>)[A-Za-z%?#!-]|\(\(|/\\?\*|>!|!<|\|\\?\||(?<!\S)(?:[/;@^&+=:]{2}|!!!|\?\?\?|#\+)"
    # Also what has no business on a sheet: comments, footnotes, pictures, struck words and asides in brackets.
    r"|(?i:\b(?:notes?|keeper|nb) ?:)|<!--|%%|\[|~~|\(TODO"
)


@dataclass
class Report:
    """What could not be placed, by the part of the document that it was in, and what to tell the writer."""

    unplaced: dict[str, list[str]] = field(default_factory=dict)
    guesses: list[str] = field(default_factory=list)
    has_lost_ligatures: bool = False
    links: dict[str, None] = field(default_factory=dict)

    def keep(self, where: str, *blocks: str) -> None:
        for block in blocks:
            if any(character.isalnum() for character in block):
                self.unplaced.setdefault(where, []).append(block)


def plain(text: str) -> str:
    """The words on one line, without Markdown's marks."""
    return " ".join(_MARKUP.sub(lambda mark: mark[1] or " " * bool(mark[2]), text).split())


def escaped(words: str) -> str:
    """Plain words as Markdown again."""
    return piece(re.sub(r"[\\`*_\[\]<%|~]", r"\\\g<0>", words))


def unlinked(block: str, report: Report) -> str:
    """With its `[[links]]` as their words, but for any that points to a secret or sends the reader elsewhere."""

    def words(link: re.Match[str]) -> str:
        before = block[max(link.start() - 12, 0) : link.start()]
        if keepers_cue(link["name"]) or re.search(r"(?i)(?:\b(?:see|also|cf)|[.!?(→])\W*$", before):
            return link[0]
        shown = link["shown"] or link["name"].rpartition("/")[2].replace("#", " ").strip()
        report.links.update({} if fold(shown) == fold(link["name"]) else {f"“{link['name']}”": None})
        return shown

    return block if WHOLE.search(block) else _LINK.sub(words, block)


def bare(block: str) -> str:
    """A block without the mark of a heading or a list item."""
    mark = HEADING.match(block) or ITEM.match(block)
    return block[mark.end() :] if mark else block


def one_line(text: str) -> str:
    return " ".join(text.split())


def piece(text: str) -> str:
    """A part of a paragraph, made fit to stand alone: it loses any emphasis that began or ends outside it."""
    opened: dict[str, list[tuple[int, int]]] = {"*": [], "b": [], "i": [], "u": []}
    strays = []
    for mark in _EMPHASIS.finditer(text):
        start, end = mark.span()
        if mark[0][0] == "<":
            stack, spans, opens = opened[mark[0][-2]], [(start, end)], mark[0][1] != "/"
        elif mark[0][0] == "*":
            stack, spans = opened["*"], [(at, at + 1) for at in range(start, end)]
            before, after = text[start - 1 : start].strip(), text[end : end + 1].strip()
            opens = bool(after) and not (stack and before) and not before.isalnum()
        else:
            continue
        for span in spans:
            if opens:
                stack.append(span)
            elif stack:
                stack.pop()
            else:
                strays.append(span)
    cuts = sorted([*strays, *(span for stack in opened.values() for span in stack)])
    edges = [0, *(edge for span in cuts for edge in span), len(text)]
    text = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    text = text.strip().removeprefix("<br>").removesuffix("<br>").strip()
    opening = _OPENING.match(text)
    return f"{opening[0]}\\{text[opening.end() :]}" if opening else text


def after_separator(text: str) -> str:
    """What follows a name, without the colon or dash between them."""
    return piece(re.sub(rf"\A(?:{MARK}{{0,6}}\s*(?:[:,.–—]|\\?-+(?=\s)))?", "", text.strip()))


def skeleton(name: str) -> str:
    """What is left of a name whether or not its ligatures were lost."""
    return _LIGATURE.sub("", fold(name))


def lost_ligatures(typed: str, name: str) -> bool:
    typed, name = fold(typed).rstrip("s"), fold(name).rstrip("s")
    return len(typed) < len(name) and skeleton(typed) == skeleton(name)


def may_be_apart(above: str, line: str) -> bool:
    """Whether a line may be a thing of its own, and not the rest of the one above."""
    start, last = plain(line[:20])[:1], plain(above[-30:]).rpartition(" ")[2]
    return start.isalnum() and not start.islower() and not (last.endswith(",") or _SMALL_WORDS.fullmatch(last))


def opening_words(text: str) -> str:
    words = plain(text[:200]).split()
    return quoted(" ".join(words[:8]) + "…" * (len(words) > 8))


def keepers_cue(text: str) -> str:
    """The first words that sound as if they are meant for the keeper."""
    cue = _FOR_THE_KEEPER.search(text.replace("\n", " "))
    if cue is None:
        return ""
    # “n't” is the end of a word.
    return re.split(r"\W", text[: cue.start()])[-1] * (cue[0][:2] in ("n'", "n’")) + cue[0]


def is_keepers_label(text: str) -> bool:
    """Whether it only says that other words are the keeper's."""
    words = re.findall(r"[^\W_]+", plain(re.sub(_SIGNS, " secret ", text[:200])).lower())
    return all(map(_OF_A_LABEL.fullmatch, words)) and bool(keepers_cue(" ".join(words)) or "keeper" in words)


def is_name(words: str, most: int = 6) -> bool:
    """Whether plain words are few and capitalised, as a name or a title is and a sentence is not."""
    parts = words[:200].split()
    if not 0 < len(parts) <= most or len(words) > 100 or SENTENCE_BREAK.search(words) or words[-1] in ",;:":
        return False
    if COMMENT.search(words):
        return False
    is_capitalised = all(not part[0].islower() or _SMALL_WORDS.fullmatch(part) for part in parts)
    return is_capitalised and not words.islower() and any(map(str.isalnum, words))


def keepers_from(text: str) -> int | None:
    """Where the first sentence or bracket starts that sounds as if it is meant for the keeper."""
    cue = _FOR_THE_KEEPER.search(text.replace("\n", " "))
    if cue is None:
        return None
    start = max((gap.end() for gap in SENTENCE_BREAK.finditer(text, 0, cue.start() + 1)), default=0)
    bracket = text.rfind("(", start, cue.start() + 1)
    return min(bracket if bracket > text.rfind(")", start, cue.start()) else start, cue.start())
