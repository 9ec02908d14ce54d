"""PDFium, among the preview's threads."""

import subprocess
import sys

import pikepdf

DRAW_UNTIL_THE_END = """
import pathlib, sys, threading, time
import pypdfium2
from gravepress.pdf.pictures import page_picture

drawing, render = threading.Event(), pypdfium2.PdfPage.render

def slowly(page, **options):
    drawing.set()
    time.sleep(0.3)
    print("open" if page.raw else "closed", flush=True)
    return render(page, **options)

pypdfium2.PdfPage.render = slowly
threading.Thread(target=page_picture, args=(pathlib.Path(sys.argv[1]).read_bytes(), 0, 1), daemon=True).start()
drawing.wait()
"""


def test_a_page_is_not_closed_under_a_thread_when_the_program_ends(tmp_path):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save(tmp_path / "a.pdf")
    assert (
        subprocess.check_output([sys.executable, "-c", DRAW_UNTIL_THE_END, tmp_path / "a.pdf"], text=True) == "open\n"
    )
