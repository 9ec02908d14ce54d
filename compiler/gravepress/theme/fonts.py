"""The fonts that come with the product, each from its own package."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class _Face:
    package: str
    family: str
    file: str
    weight: str = "400"
    style: str = "normal"

    @property
    def path(self) -> str:
        return f"fonts/{self.file.partition('[')[0].removesuffix('.ttf')}.ttf"


_FACES = (
    _Face("pt_serif", "PT Serif", "PT_Serif-Web-Regular.ttf"),
    _Face("pt_serif", "PT Serif", "PT_Serif-Web-Italic.ttf", style="italic"),
    _Face("pt_serif", "PT Serif", "PT_Serif-Web-Bold.ttf", "700"),
    _Face("pt_serif", "PT Serif", "PT_Serif-Web-BoldItalic.ttf", "700", "italic"),
    # These two also have the Greek and the rarer accents that the others lack.
    _Face("noto_serif", "Noto Serif", "NotoSerif[wdth,wght].ttf"),
    _Face("fira_sans_condensed", "Fira Sans Condensed", "FiraSansCondensed-Regular.ttf"),
    _Face("fira_sans_condensed", "Fira Sans Condensed", "FiraSansCondensed-Italic.ttf", style="italic"),
    _Face("fira_sans_condensed", "Fira Sans Condensed", "FiraSansCondensed-Bold.ttf", "700"),
    _Face("fira_sans_condensed", "Fira Sans Condensed Black", "FiraSansCondensed-Black.ttf"),
    # Only for page numbers, which a pack finds by this family's name.
    _Face("fira_sans_condensed", "Folio", "FiraSansCondensed-SemiBold.ttf"),
    _Face("luckiest_guy", "Luckiest Guy", "LuckiestGuy-Regular.ttf"),
    _Face("anton", "Anton", "Anton-Regular.ttf"),
    _Face("abril_fatface", "Abril Fatface", "AbrilFatface-Regular.ttf"),
    _Face("ibm_plex_mono", "IBM Plex Mono", "IBMPlexMono-Regular.ttf"),
    _Face("ibm_plex_mono", "IBM Plex Mono", "IBMPlexMono-Bold.ttf", "700"),
    _Face("kalam", "Kalam", "Kalam-Regular.ttf"),
)
# Every list of families in a theme ends in these, so they decide which characters can be printed.
FALLBACK_FONTS = ("fonts/FiraSansCondensed-Regular.ttf", "fonts/NotoSerif.ttf")


@cache
def font_assets() -> dict[str, bytes]:
    """The font files, their licences, and the style sheet that names them."""
    assets, rules = {}, []
    for face in _FACES:
        package = files(f"fontpkg_{face.package}")
        assets[face.path] = (package / "files" / face.file).read_bytes()
        assets[f"fonts/licence-{face.package.replace('_', '-')}.txt"] = (package / "LICENSE").read_bytes()
        rules.append(
            f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
            f'src: url("{face.path}"); }}\n'
        )
    return {"fonts.css": "".join(rules).encode(), **assets}
