"""A picture as HTML. `pictures.css` works out its size from the shape and the width that are given here."""

from dataclasses import replace
from html import escape
from math import ceil

from gravepress.edition.passages import Block
from gravepress.parse.prose import Tag

_FLOATS = ("left", "right")
# Few enough for the narrowest page and the widest letters.
_LETTERS_IN_A_LINE = 70


def lone_picture(block: Block) -> Block | None:
    """One that has a placing may be in a link, whose `href` it is given."""
    only = block.children[0] if block.tag is Tag.PARAGRAPH and len(block.children) == 1 else None
    if only and only.tag is Tag.LINK and len(only.children) == 1 and "placing" in only.children[0].attrs:
        return replace(only.children[0], attrs={**only.children[0].attrs, "href": only.attrs["href"]})
    return only if only and only.tag is Tag.IMAGE else None


def is_figure(block: Block) -> bool:
    picture = lone_picture(block)
    return picture is not None and not picture.attrs.keys().isdisjoint(("placing", "caption", "credit"))


def floats_to(block: Block) -> str:
    """The side, if this is a figure that text runs round."""
    placing: str = picture.attrs.get("placing", "") if (picture := lone_picture(block)) else ""
    return placing if placing in _FLOATS else ""


def in_line(picture: Block, folder: str, words: str) -> str:
    """`words` are the HTML of its caption and credit."""
    if not words:
        return _img(picture, folder, _width(picture))
    size = f' style="width: {_width(picture)}"' if "share" in picture.attrs else ""
    img = _img(picture, folder, "100%" if size else _width(picture))
    return f'<span class="captioned"{size}>{img}<span class="figure-words">{words}</span></span>'


def figure(picture: Block, folder: str, words: str, for_print: bool) -> str:
    attrs = picture.attrs
    placing, has_own_size = attrs.get("placing", ""), "share" in attrs or "size" in attrs
    # Without a width from the writer, a placing has its own; any other picture is as wide as it was made.
    width = _width(picture) or f"{attrs['natural_width']}px" if has_own_size or not placing else ""
    styles = [f"--aspect: {attrs['aspect']:.4f}", *([f"--width: {width}"] if width else [])]
    if placing == "page":
        letters = sum(len(attrs[key].plain_text) for key in ("caption", "credit") if key in attrs)
        styles.append(f"--caption-lines: {ceil(letters / _LETTERS_IN_A_LINE) + bool(letters)}")
    # A figure is never too narrow for its caption, but that must not enlarge the picture.
    img = _img(picture, folder, width if width.endswith("px") and placing != "page" else "")
    if "href" in attrs and not for_print:
        img = f'<a href="{escape(attrs["href"])}">{img}</a>'
    caption = f'<figcaption class="figure-words">{words}</figcaption>' if words else ""
    classes = f"figure {placing}".strip() + (" bare" if placing in _FLOATS and not words else "")
    return f'<figure class="{classes}" style="{"; ".join(styles)}">{img}{caption}</figure>\n'


def _width(picture: Block) -> str:
    if "share" in picture.attrs:
        return f"{picture.attrs['share']:g}%"
    return f"{picture.attrs['width']}px" if "width" in picture.attrs else ""


def _img(picture: Block, folder: str, width: str) -> str:
    source, description = folder + picture.attrs["file"], escape(picture.text)
    # Where a theme limits a picture's height, a set width would stretch it.
    size = f' style="width: {width}; object-fit: contain"' if width else ""
    see_through = ' class="see-through"' if picture.attrs.get("see_through") else ""
    return f'<img src="{source}" alt="{description}"{size}{see_through}>'
