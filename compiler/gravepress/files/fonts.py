"""The fonts that come with the product, each from its own package."""

from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable


@dataclass(frozen=True)
class Face:
    """One with `letters` is used for only those."""

    package: str
    family: str
    file: str
    weight: str = "400"
    style: str = "normal"
    letters: str = ""

    @property
    def path(self) -> str:
        return f"fonts/{self.file.partition('[')[0].removesuffix('.ttf')}.ttf"

    @property
    def installed(self) -> Traversable:
        return files(f"fontpkg_{self.package}") / "files" / self.file


FACES = (
    Face("pt_serif", "PT Serif", "PT_Serif-Web-Regular.ttf"),
    Face("pt_serif", "PT Serif", "PT_Serif-Web-Italic.ttf", style="italic"),
    Face("pt_serif", "PT Serif", "PT_Serif-Web-Bold.ttf", "700"),
    Face("pt_serif", "PT Serif", "PT_Serif-Web-BoldItalic.ttf", "700", "italic"),
    # These two also have the Greek and the rarer accents that the others lack.
    Face("noto_serif", "Noto Serif", "NotoSerif[wdth,wght].ttf"),
    Face("fira_sans_condensed", "Fira Sans Condensed", "FiraSansCondensed-Regular.ttf"),
    Face("fira_sans_condensed", "Fira Sans Condensed", "FiraSansCondensed-Italic.ttf", style="italic"),
    Face("fira_sans_condensed", "Fira Sans Condensed", "FiraSansCondensed-Bold.ttf", "700"),
    Face("fira_sans_condensed", "Fira Sans Condensed Black", "FiraSansCondensed-Black.ttf"),
    # Only for page numbers, which a pack finds by this family's name.
    Face("fira_sans_condensed", "Folio", "FiraSansCondensed-SemiBold.ttf"),
    Face("luckiest_guy", "Luckiest Guy", "LuckiestGuy-Regular.ttf"),
    Face("anton", "Anton", "Anton-Regular.ttf"),
    Face("abril_fatface", "Abril Fatface", "AbrilFatface-Regular.ttf"),
    Face("ibm_plex_mono", "IBM Plex Mono", "IBMPlexMono-Regular.ttf"),
    Face("ibm_plex_mono", "IBM Plex Mono", "IBMPlexMono-Bold.ttf", "700"),
    Face("kalam", "Kalam", "Kalam-Regular.ttf"),
)
# They pass for part of Noto Serif, which ends every theme's lists of families, and are read only if one is needed.
SYMBOL_FACES = (
    Face(
        "inter_tight",
        "Noto Serif",
        "InterTight[wght].ttf",
        letters="←↑→↓↔↕↖↗↘↙↩↪↰↱↳↴↵↺↻⇐⇒⇔⟵⟶⟷⟸⟹⟺①②③④⑤⑥⑦⑧⑨⓪■□▢▪▲△▶▷►▻▼▽◀◁◄◅◆◇○●◦◯☀★☆☼♡⚠✓✗❖❤⬜",
    ),
    Face(
        "fira_code",
        "Noto Serif",
        "FiraCode[wght].ttf",
        letters="☐☑☒☠☹☺☻♀♂♠♣♥♦♪♫⌂∴∵≡⟨⟩➡⬅⬆⬇▣▤▥▦▧▨▩▫▬▭▮◉◎◐◑◒◓◕◢◣◤◥█░▒▓",
    ),
)
# Only a project that sets its text in the family pays for this one.
LOOK_FACES = (*FACES, Face("noto_serif", "Noto Serif", "NotoSerif-Italic[wdth,wght].ttf", style="italic"))
# Arimo has Arial's widths, so that a drawing's words stay in their boxes, and under what covers them.
DRAWING_FACES = (*FACES, Face("arimo", "Arimo", "Arimo[wght].ttf"), Face("arimo", "Arimo", "Arimo-Italic[wght].ttf"))
