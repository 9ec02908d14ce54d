"""A form that has been filled in, as poppler draws it: Okular, Evince and many printers do so."""

import shutil
import subprocess

import pikepdf
import PIL.Image
import PIL.ImageChops
import pytest

from browser import unavailable
from gravepress.pdf.jobs import PrintJob
from gravepress.pdf.loading import load_typesetter
from support import FERRY_OUT


def drawn(pdf, page, folder):
    pdf.save(folder / "form.pdf")
    arguments = ["-gray", "-png", "-singlefile", "-f", str(page), "-l", str(page), folder / "form.pdf", folder / "form"]
    assert subprocess.run(["pdftoppm", *arguments], capture_output=True, check=True).stderr == b""
    with PIL.Image.open(folder / "form.png") as picture:
        return picture.convert("L")


@pytest.mark.parametrize(
    "path", [f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf", "build/packs/stories-from-the-grave-letter.pdf"]
)
def test_ticks_and_typed_words_show_in_poppler(project, tmp_path, path):
    if not shutil.which("pdftoppm"):
        unavailable("pdftoppm is not on PATH: install poppler-utils")
    project.ferry()
    project.build(only="pdf", paper="letter")
    with pikepdf.open(path) as pdf:
        for kind, filled in (("/Btn", dict.fromkeys(["/V", "/AS"], pikepdf.Name.on)), ("/Tx", {"/V": "Odile"})):
            page, field = next(
                (number, note)
                for number, page in enumerate(pdf.pages, 1)
                for note in page.get("/Annots", ())
                if note.get("/FT") == kind
            )
            before = drawn(pdf, page, tmp_path)
            for key, value in filled.items():
                field[key] = value
            darkened = PIL.ImageChops.subtract(before, drawn(pdf, page, tmp_path))
            assert sum(darkened.histogram()[150:]) > 20, kind


@pytest.mark.parametrize(("value", "is_asked"), [("", False), ("Odile", True)])
def test_a_viewer_is_asked_to_draw_fields_only_if_a_theme_has_filled_one_in(tmp_path, value, is_asked):
    html = f'<html lang="en"><title>Form</title><input type="checkbox" checked><input name="who" value="{value}">'
    (tmp_path / "form.pdf").write_bytes(load_typesetter()(PrintJob("form.pdf", html, {}, fingerprint="0")).content)
    with pikepdf.open(tmp_path / "form.pdf") as pdf:
        assert ("/NeedAppearances" in pdf.Root.AcroForm) == is_asked
