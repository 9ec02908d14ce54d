import base64
import io
import json
import random
import re
from urllib.parse import unquote

from PIL import Image

from gravepress.theme import standalone

PAGE = "library/tale/play.html"
SHEET = '<link rel="stylesheet" href="../../assets/look.css">'


def embed(*arguments):
    return "".join(standalone.embed(*arguments, {}))


def carried(html):
    return [base64.b64decode(data) for data in re.findall(r"base64,([\w+/=]+)", html)]


def test_styles_bring_their_pictures_and_imports():
    resources = {
        "assets/look.css": b'@import "more/b.css"; @media screen { a { background: url(art/a%20b.svg#top) } }',
        "assets/more/b.css": b'@import "../look.css"; b { background: url("../art/b.svg") }',
        "assets/art/a b.svg": b"first",
        "assets/art/b.svg": b"second",
    }
    html = embed(SHEET, PAGE, resources)
    assert carried(html) == [b"second", b"first"]
    assert "<link" not in html


def test_a_style_cannot_close_its_element():
    html = embed(SHEET, PAGE, {"assets/look.css": b'a::after { content: "</STYLE><script>" }'})
    assert html.lower().count("</style") == 1


def test_only_small_lettering_fonts_are_carried():
    faces = "".join(f'@font-face {{ font-family: "{name}"; src: url({name}.ttf) }}' for name in "ABCD")
    css = faces + ':root { --display: "A"; --heading: "C", "D"; --text: "D" } :root { --display: "B", "A" }'
    fonts = {f"assets/{name}.ttf": name.encode() * (300_000 if name == "C" else 1) for name in "ABCD"}
    html = embed(SHEET, PAGE, {"assets/look.css": css.encode(), **fonts})
    assert carried(html) == [b"B"]
    assert ".ttf" not in html


def test_modules_are_found_through_their_imports():
    resources = {
        "assets/js/main.js": b'import {\n  a,\n} from "../a.js";\nconst text = \'from "./unused.js"\';',
        "assets/a.js": b'export * from "./js/main.js";',
        "assets/js/unused.js": b"",
    }
    html = embed('<script type="module" src="../../assets/js/main.js"></script>', PAGE, resources)
    modules = json.loads(re.search(r'"importmap">(.*?)</script>', html, re.DOTALL)[1])["imports"]
    assert list(modules) == ["assets/a.js", "assets/js/main.js"]
    assert '} from "assets/a.js";\nconst text = \'from "./unused.js"\';' in unquote(modules["assets/js/main.js"])


def test_a_large_picture_is_made_smaller_and_the_text_is_left_alone():
    photograph = io.BytesIO()
    Image.frombytes("L", (2560, 100), random.Random(0).randbytes(256_000)).save(photograph, "PNG")
    text = '<p>&lt;img src="images/map.png"&gt;</p>\n<a href="images/map.png">'
    html = embed(
        f'{text}<img src="images/map.png" alt="A &quot;map&quot;">',
        PAGE,
        {"library/tale/images/map.png": photograph.getvalue()},
    )
    assert html.startswith(text)
    assert 'alt="A &quot;map&quot;"' in html
    assert [Image.open(io.BytesIO(each)).size for each in carried(html)] == [(1280, 50)]
