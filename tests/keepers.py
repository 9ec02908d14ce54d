"""A play page at phone width, used by its labels as whoever runs the game would use it."""

from playwright.sync_api import expect

from browser import accessibility_faults

PRESS_AT_RANDOM = """([seed, count, typed = ["3", "25", "Ann <b>", "Bob's [b]", "Luck", "constructor"]]) => {
  const random = (below) => Math.floor(((seed = (seed * 16807) % 2147483647) / 2147483647) * below);
  Math.random = () => random(1e6) / 1e6;
  const any = (things) => things[random(things.length)];
  for (let step = 0; step < count; step++) {
    const chance = random(100);
    const from = chance < 10 ? "#tabs" : chance < 13 ? "#reading .take-up" : chance < 16 ? "#status" : "#desk";
    const controls = [...document.querySelectorAll(`${from} :is(button, select, input)`)];
    const control = any(controls.filter((each) => !each.disabled && !/^(restart-now|.*-copy)$/.test(each.dataset.key)));
    if (control?.type === "text") {
      control.value = any(typed);
      control.dispatchEvent(new Event("input"));
      control.form?.requestSubmit();
    } else if (control?.options) {
      control.selectedIndex = random(control.options.length);
      control.dispatchEvent(new Event("change"));
    } else control?.click();
    window.afterEachPress?.();
    const seen = document.querySelector("#desk").textContent + document.querySelector("#status").textContent;
    const fault = /.{0,60}(undefined|NaN|\\bnull\\b|\\bfalse\\b(?! [a-z])|\\[object).{0,60}/.exec(seen);
    if (fault) throw new Error(fault[0]);
  }
}"""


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

    def take_up(self, goal, words="Roll this"):
        self.press("Story", f"{words}: {goal}")

    def choose(self, label, option):
        self.desk.get_by_label(label, exact=True).select_option(label=option)

    def type(self, label, words, within=None):
        (within or self.desk).get_by_label(label, exact=True).fill(words)
        self.page.keyboard.press("Enter")

    def reloads(self):
        """Nothing on the desk or in the top bar may change by it."""
        self.desk.locator(".problem").evaluate_all("problems => problems.forEach((each) => each.replaceChildren())")
        before = self.desk.text_content(), self.status.text_content()
        self.page.reload()
        assert (self.desk.text_content(), self.status.text_content()) == before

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

    def reopen(self, html):
        """Puts another build in this page's place, since Firefox keeps each file's storage apart."""
        self.file.write_text(html, encoding="utf-8")
        self.page.reload()

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def resume(self, html, storage):
        """Opens that build with only these keys saved.

        A play page saves a moment after any scroll, over whatever a test has written. So a blank page does the writing.
        """
        self.reopen("<!doctype html>")
        self.page.evaluate("saved => { localStorage.clear(); Object.assign(localStorage, saved); }", storage)
        self.reopen(html)


class HastyKeeper(Keeper):
    """Sends each click straight to its control, which is several times faster, for tests that are not about touch."""

    def click(self, control):
        control.evaluate("control => { control.focus(); control.click(); }")
