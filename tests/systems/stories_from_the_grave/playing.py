"""The steps of a game of Stories from the Grave, on its play page."""

import keepers
from support import REPOSITORY

DUNNAGE = (REPOSITORY / "installments" / "our-mr-dunnage.md").read_text(encoding="utf-8")
DUNNAGE_PCS = ("Ivy Threlfall", "Leonard Sugg", "Bernadette Coyle", "Maurice Lipkin")


class Keeper(keepers.Keeper):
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


class HastyKeeper(keepers.HastyKeeper, Keeper):
    pass
