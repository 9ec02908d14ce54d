"""A picture is published as what it looks like, and as nothing else."""

import base64
import io
import random

import PIL.Image
import PIL.ImageCms
import pytest

from gravepress.core import limits
from gravepress.files.fonts import FACES
from gravepress.files.images import decode_image
from gravepress.files.rasterising import rasterise
from gravepress.files.reader import FileError
from marking import assert_fault, handout, story

GREY = '<rect width="300" height="120" fill="#ddd"/>'
LABEL = '<text x="20" y="60" font-size="20" {}>The body is here</text>'


def svg(inside, size='width="300" height="120"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{inside}</svg>'.encode()


def drawn(content):
    return PIL.Image.open(io.BytesIO(decode_image(content, "map.svg").content))


def address(content, media_type):
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def saved(picture, format, **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


UNSEEN = [
    f'<g style="display:none">{LABEL.format("")}</g>',
    f'<g style="DISPLAY: None">{LABEL.format("")}</g>',
    LABEL.format('visibility="hidden"'),
    LABEL.format('opacity="0"'),
    LABEL.format('transform="translate(900)"'),
    "<style>.a:not(.b) { display: none }</style>" + LABEL.format('class="a"'),
    "<style>@media screen { g > .c:first-child { display: none } }</style><g>" + LABEL.format('class="c"') + "</g>",
    "<style>:root { --gm: 0 } .d { opacity: var(--gm) }</style>" + LABEL.format('class="d"'),
    "<style>.e { display: none !important }</style>" + LABEL.format('class="e" style="display: inline"'),
    LABEL.format("") + GREY,
    f"<defs>{LABEL.format('')}</defs><title>The body</title><desc>is here</desc><!-- too -->",
    '<g content="&lt;mxfile&gt;The body is here&lt;/mxfile&gt;" id="the-body"/>',
]


@pytest.fixture(scope="module")
def plain():
    return decode_image(svg(GREY), "map.svg").content


@pytest.mark.parametrize("unseen", UNSEEN)
def test_what_a_drawing_does_not_show_changes_no_byte_of_it(plain, unseen):
    assert decode_image(svg(GREY + unseen), "map.svg").content == plain


@pytest.mark.parametrize("seed", range(5))
def test_nor_does_any_mixture_of_such_things(plain, seed):
    inside = "".join(f"<g>{each}</g>" for each in random.Random(seed).sample(UNSEEN, 5))
    assert decode_image(svg(GREY + inside), "map.svg").content == plain


@pytest.mark.parametrize("font", ["", 'font-family="Arial"', "style=\"font: bold 20px 'Courier New'\""])
def test_a_label_is_drawn_whatever_font_it_asks_for(font):
    assert drawn(svg(LABEL.format(font))).getbbox()[2] > 1000


def test_a_font_inside_a_drawing_is_used():
    anton = next(face.installed.read_bytes() for face in FACES if face.family == "Anton")
    face = f"<style>@font-face {{ font-family: 'My Own'; src: url({address(anton, 'font/ttf')}) }}</style>"
    own, ours = (drawn(svg(face + LABEL.format(f'font-family="{name}"'))) for name in ("My Own", "Anton"))
    assert own.tobytes() == ours.tobytes()


@pytest.mark.parametrize(
    ("size", "pixels", "width"),
    [
        ('width="300" height="120"', (3300, 1320), 300),
        ('width="210mm" height="297mm" viewBox="0 0 210 297"', (2333, 3300), 794),
        ('width="100%" viewBox="0 0 40 20"', (3300, 1650), None),
        ('height="12pt" viewBox="0,0,2,1"', (1024, 512), 32),
        ("", (2550, 1020), None),
    ],
)
def test_a_drawing_is_sharp_enough_for_a_page_and_keeps_its_size(size, pixels, width):
    image = decode_image(svg(GREY, size), "map.svg")
    assert (PIL.Image.open(io.BytesIO(image.content)).size, image.width) == (pixels, width)


@pytest.mark.parametrize(
    "content",
    [
        svg('<rect width="300" height="120" style="fill: light-dark(rgb(0, 0, 255), #fff)"/>'),
        svg('<rect width="300" height="120" style="fill: #00f; fill: color(display-p3 0 0 1)"/>'),
        svg('<rect width="300" height="120" fill="var(--ink, rgb(0 0 255 / 100%))"/>'),
        b'<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#00f">]>'
        b'<svg xmlns="&ns;" width="9" height="9"><rect width="9" height="9" style="&st0;"/></svg>',
        svg(f"""<image href="{address(svg('<rect width="300" height="120" fill="blue"/>'), "image/svg+xml")}"/>"""),
        svg(
            "<image href=\"data:image/svg+xml,%3Csvg width='300' height='120'%3E"
            "%3Cpath d='M0 0H300V120H0' fill='%2300f'/%3E%3C/svg%3E\"/>"
        ),
    ],
)
def test_what_editors_export_is_drawn(content):
    assert drawn(content).convert("RGB").getpixel((100, 100)) == (0, 0, 255)


def test_an_embedded_drawings_label_is_drawn():
    assert drawn(svg(f"""<image href="{address(svg(LABEL.format("")), "image/svg+xml")}"/>""")).getbbox()


def test_no_file_of_a_build_has_an_embedded_photographs_notes(project):
    notes = PIL.Image.Exif()
    notes[0x010E] = "zqsecret"
    photograph = address(saved(PIL.Image.new("RGB", (30, 12), "red"), "JPEG", exif=notes), "image/jpeg")
    project.write("installments/map.svg", svg(f'<image href="{photograph}" width="300" height="120"/>'))
    project.ferry(handout("![A map](map.svg)"))
    project.build(only="html")
    files = project.built()
    (picture,) = (content for name, content in files.items() if name.endswith(".png"))
    assert PIL.Image.open(io.BytesIO(picture)).getpixel((900, 500))[0] > 250
    assert not any(b"zqsecret" in content or photograph[30:90].encode() in content for content in files.values())


BLACKED_OUT = (
    '<text x="10" y="30" font-family="{}" font-size="16">The man who cut the rope was Marsh.</text>'
    '<rect x="226" y="14" width="56" height="22"/>'
)


def test_a_word_in_arial_stays_under_its_black_bar():
    first, second = (BLACKED_OUT.format("Arial").replace("Marsh", name) for name in ("Marsh", "Nolan"))
    assert decode_image(svg(first), "a.svg") == decode_image(svg(second), "a.svg")
    assert drawn(svg(first.replace("was", "saw"))).tobytes() != drawn(svg(first)).tobytes()


def test_bold_is_heavier():
    plain, bold = (drawn(svg(LABEL.format(f'font-family="Arial" font-weight="{weight}"'))) for weight in (400, 700))
    assert bold.getbbox()[2] > plain.getbbox()[2]


def draw_io(label, stand_in):
    html = f'<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">{label}</div></foreignObject>'
    notice = '<switch><g requiredFeatures="x"/><a><text y="99">Text is not SVG - cannot display</text></a></switch>'
    return f'<switch>{html}<text y="20">{stand_in}</text></switch>{notice}'


@pytest.mark.parametrize(
    ("inside", "named", "cure"),
    [
        (draw_io("The old wheelhouse", "The old..."), "The old wheelhouse", "Word Wrap"),
        ("<flowRoot><flowPara>The crypt</flowPara></flowRoot>", "The crypt", "Convert to Text"),
        (BLACKED_OUT.format("Georgia"), "a bar", "paths"),
        (BLACKED_OUT.format("serif").partition("<rect")[0] + '<path d="M226 14h56v22h-56z"/>', "a bar", "paths"),
        (
            BLACKED_OUT.format("Times").partition("<rect")[0]
            + '<line x1="226" y1="25" x2="280" y2="25" stroke="#fff" stroke-width="20"/>',
            "a bar",
            "paths",
        ),
        ('<text y="20">墓</text>', "墓", "paths"),
    ],
)
def test_what_cannot_be_drawn_is_named_with_its_cure(project, inside, named, cure):
    project.write("installments/map.svg", svg(inside))
    problem = assert_fault(project, "incomplete-drawing", story("‸![A map](map.svg)"))
    assert (named in problem.message, cure in problem.help) == (True, True)


LINE = BLACKED_OUT.format("Georgia").partition("<rect")[0]


@pytest.mark.parametrize(
    "inside",
    [
        LINE + '<rect width="56" height="22" transform="translate(226 14)"/>',
        LINE + '<g transform="translate(226)"><rect y="7" width="28" height="11" transform="scale(2)"/></g>',
        LINE + '<rect width="1" height="1" transform="matrix(56,0,0,2.2e1,226,14)"/>',
        LINE + '<rect x="226" y="-42" width="22" height="56" transform="rotate(90 226 14)"/>',
        LINE + '<path d="M100 14h56v22h-56zM226 74h56v22h-56z"/>',
        LINE + '<path d="M20 90h56M226 25h56" fill="none" stroke="#000" stroke-width="20"/>',
        f'<g transform="rotate(30)">{BLACKED_OUT.format("Georgia")}</g>',
        f'<g transform="translate(0 50)">{LINE}</g><rect x="226" y="64" width="56" height="22"/>',
    ],
)
def test_a_bar_over_a_font_that_we_lack_is_found_however_it_is_drawn(inside):
    ((flaw, _),) = rasterise(svg(inside), "map.svg").flaws
    assert "under a bar" in flaw


@pytest.mark.parametrize(
    "inside",
    [
        '<text x="10" y="30">Scale:</text><rect x="54" y="18" width="100" height="12"/>',
        '<text x="10" y="30">Scale in miles</text><rect x="116" y="18" width="100" height="12"/>',
        LINE + '<rect x="226" y="14" width="56" height="22" transform="translate(0 50)"/>',
        LINE + '<rect width="9" height="9" transform="rotate() scale(1 2 3)"/><text transform="scale(0)">A</text>',
    ],
)
def test_a_bar_that_covers_no_words_is_no_flaw(inside):
    assert "under a bar" not in str(rasterise(svg(inside), "map.svg").flaws)


def test_a_label_with_a_whole_stand_in_is_drawn_without_a_notice_or_a_warning():
    assert decode_image(svg(draw_io("Hold", "Hold")), "a.svg") == decode_image(svg('<text y="20">Hold</text>'), "a.svg")


@pytest.mark.parametrize(
    "content",
    [
        b'<!DOCTYPE svg [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><svg>&b;</svg>',
        b'<!DOCTYPE svg [<!ENTITY a "' + b"a" * 100_000 + b'">]><svg>' + b"&a;" * 1000 + b"</svg>",
        svg("", 'width="0" height="0"'),
    ],
    ids=["nested entities", "swelling entities", "no size"],
)
def test_a_drawing_that_cannot_be_drawn_is_refused(content):
    with pytest.raises(FileError) as refusal:
        decode_image(content, "map.svg")
    assert refusal.value.rule == "bad-image"


def test_a_drawing_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "DRAWING_SECONDS", 0)
    with pytest.raises(FileError, match="seconds to draw"):
        decode_image(svg(GREY), "map.svg")


def published(content):
    return PIL.Image.open(io.BytesIO(decode_image(content, "photo.png").content))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_colour_profile_is_converted_to_srgb(mode):
    srgb = PIL.ImageCms.ImageCmsProfile(PIL.ImageCms.createProfile("sRGB")).tobytes()
    # In this profile, the first channel is blue and the third is red.
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    picture = published(saved(PIL.Image.new("RGB", (4, 4), (255, 0, 0)).convert(mode), "PNG", icc_profile=swapped))
    assert picture.convert("RGB").getpixel((1, 1)) == pytest.approx((0, 0, 255), abs=2)
    assert "icc_profile" not in picture.info


def test_a_damaged_colour_profile_is_ignored():
    picture = published(saved(PIL.Image.new("RGB", (4, 4), "red"), "PNG", icc_profile=b"nonsense"))
    assert picture.getpixel((1, 1)) == (255, 0, 0)


def test_what_was_erased_cannot_be_brought_back():
    assert published(saved(PIL.Image.new("RGBA", (4, 4), (9, 99, 199, 0)), "PNG")).getpixel((1, 1)) == (0, 0, 0, 0)
