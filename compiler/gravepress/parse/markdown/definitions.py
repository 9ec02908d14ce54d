"""Link definitions, which Markdown never prints. One that no link uses is a line of the story: `[Radio]: ...mayday`."""

import re

from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_LABEL = re.compile(r"\[[^\[\]]{1,999}\]:")
_SECOND_LABEL = re.compile(r"(?<=\])\[([^\[\]]{1,999})\]|\[([^\[\]]{1,999})\](?=\[\])")
_ADDRESS = re.compile(
    r"[a-z][a-z0-9+.-]+:[^\s.]|www\.|\.{0,2}/\w|#\w|.*\.(?:md|ya?ml|html?|pdf|png|jpe?g|gif|webp|svg)(?:[#?]|$)",
    re.IGNORECASE,
)
_NO_ADDRESS = ("", "#")


def labels_in_use(text: str) -> set[str]:
    """Those of `[words][label]` and `[label][]`, which can be nothing but links."""
    return {normalizeReference(second or only) for second, only in _SECOND_LABEL.findall(text)}


def link_definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if not _LABEL.match(state.src, state.bMarks[line] + state.tShift[line]):
        return False
    read: dict[str, dict[str, str]] = {}
    known, state.env["references"] = state.env.get("references", {}), read
    matched = reference(state, line, end, silent)
    state.env["references"] = known
    for label, target in read.items():
        if "labels" not in state.env:
            state.env["labels"] = labels_in_use(state.src)
        is_address = bool(_ADDRESS.match(target["href"][:2000]))
        # A bare `[Radio]` elsewhere does not turn a line of speech into its address.
        defines = label not in known and (is_address or label in state.env["labels"])
        if defines:
            known[label] = target
        if target["href"] not in _NO_ADDRESS:
            token = state.push("definition", "", 0)
            token.content = state.getLines(line, state.line, state.blkIndent, False).strip()
            token.map, token.meta = [line, state.line], {"label": label if defines else "", "is_address": is_address}
    return matched


def print_unused_definitions(state: StateCore) -> None:
    if "labels" not in state.env:
        return
    links = (child for token in state.tokens for child in token.children or () if child.type in ("link_open", "image"))
    used = {link.meta["label"] for link in links if "label" in link.meta}
    tokens: list[Token] = []
    for token in state.tokens:
        if token.type != "definition":
            tokens.append(token)
        elif token.meta["label"] not in used:
            words = state.md.inline.parse(token.content, state.md, {**state.env, "references": {}}, [])
            tokens += [
                Token("paragraph_open", "p", 1, map=token.map, meta={"defines_address": token.meta["is_address"]}),
                Token("inline", "", 0, map=token.map, content=token.content, children=words),
                Token("paragraph_close", "p", -1),
            ]
    state.tokens[:] = tokens
