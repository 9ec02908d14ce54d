"""The play page at phone width, used by its labels as a Grave Keeper would use it."""

from playwright.sync_api import expect

from browser import accessibility_faults
from support import REPOSITORY

DUNNAGE = (REPOSITORY / "installments" / "our-mr-dunnage.md").read_text(encoding="utf-8")
DUNNAGE_PCS = ("Ivy Threlfall", "Leonard Sugg", "Bernadette Coyle", "Maurice Lipkin")


class Keeper:
    def __init__(self, page, file):
        self.file = file
        self.page, self.desk, self.status = page, page.locator("#desk"), page.locator("#status")

    def click(self, control):
        control.click()

    def press(self, *names, within=None):
        for name in names:
            self.click((within or self.page).get_by_role("button", name=name, exact=True))

    def tick(self, label, within=None):
        self.click((within or self.desk).get_by_label(label, exact=True))

    def group(self, name):
        return self.desk.get_by_role("group", name=name).first

    def panel(self, heading):
        return self.desk.locator("section", has=self.page.get_by_role("heading", name=heading))

    def unfold(self, words):
        self.click(self.desk.locator("summary", has_text=words).first)

    def take_up(self, goal):
        self.press("Story", f"Roll this: {goal}")

    def dice(self, *handfuls):
        for index, faces in enumerate(handfuls):
            self.desk.locator("form input").nth(index).fill(faces)
        self.page.keyboard.press("Enter")

    def sees(self, *texts):
        for text in texts:
            expect(self.desk).to_contain_text(text)

    def books(self, *texts):
        for text in texts:
            expect(self.status).to_contain_text(text)

    def finds_it_usable(self):
        faults = accessibility_faults(self.page)
        assert faults == {}, faults
        assert self.desk.evaluate("desk => desk.scrollWidth <= desk.clientWidth")

    def begin_ferry(self):
        self.tick("2 1 0 −1")
        self.press("Begin Act One")

    def next_act(self, ending, beginning):
        self.press("Roll", f"End Act {ending}", f"Begin Act {beginning}")

    def begin_dunnage(self):
        for name in DUNNAGE_PCS[2:]:
            self.tick("1 1 0 0", self.panel(name))
        self.press("Begin Act One")

    def choose_killer(self, name):
        self.unfold("Choose the killer")
        self.press(name, within=self.desk)

    def reopen(self, html):
        """Puts another build in this page's place, since Firefox keeps each file's storage apart."""
        self.file.write_text(html, encoding="utf-8")
        self.page.reload()


class HastyKeeper(Keeper):
    """Sends each click straight to its control, which is several times faster, for tests that are not about touch."""

    def click(self, control):
        control.evaluate("control => { control.focus(); control.click(); }")
