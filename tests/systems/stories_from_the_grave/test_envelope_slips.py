from pdfs import page_texts
from support import FERRY_OUT

KILLER = """frame: one-of-us
clues: [{name: The Bell, text: It is wet., means: It was rung from below.}]
killer:
  trigger: The first to whistle, says zqtrigger.
  motive: {Odile: You are owed zqsleep., Wim: You hear zqmusic.}
"""
SECRETS = ("zqtrigger", "zqsleep", "zqmusic")


def test_the_slips_share_the_last_page_of_the_handouts_pdf_and_have_no_web_page(project):
    project.ferry(("frame: hapless\n", KILLER))
    result = project.build(paper="a4")
    *props, slips = page_texts(project.root / FERRY_OUT / "the-last-ferry-handouts-a4.pdf")
    assert len(props) == 2
    assert "IF IT IS WIM TANNER" in slips.upper()
    files = project.built()
    for secret in SECRETS:
        assert secret in slips
        assert {file.audience for file in result.files if secret.encode() in files[file.path]} == {"keeper"}
    assert sorted(path.rpartition("/")[2] for path in files if "/handouts/" in path and ".html" in path) == [
        "the-log.html",
        "the-ticket.html",
    ]
    pictures = [file.path for file in result.files if file.kind == "handout-picture"]
    assert len(pictures) == 2 + len(SECRETS)
    assert all(f'{path}" download' in project.read(f"{FERRY_OUT}/keeper.html") for path in pictures)
    assert project.read(f"{FERRY_OUT}/keeper.html").count("zqtrigger") == 1
