"""Runs a theme's templates: in Jinja's sandbox, if any of them is the project's own."""

import marshal
import re
import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from html.parser import HTMLParser
from typing import Any
from urllib.parse import quote

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
    pass_context,
)
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from gravepress.core.apostrophes import curl_name
from gravepress.core.digests import Memory, forgetful
from gravepress.core.messages import Translation
from gravepress.core.places import Place
from gravepress.core.problems import ReadError, quoted
from gravepress.edition.editions import Edition
from gravepress.edition.passages import Block, Passage
from gravepress.files import css
from gravepress.languages.extraction import in_file
from gravepress.languages.language import Language
from gravepress.languages.typography import Typography, typography_of
from gravepress.theme.covers import is_cover_part
from gravepress.theme.filters import FILTERS, contents_entries, plain_data
from gravepress.theme.inheritance import BUILT_IN, InheritingTemplate
from gravepress.theme.layers import ThemeFile, is_asset
from gravepress.theme.looks import StyledLayers
from gravepress.theme.name_links import with_links
from gravepress.theme.page_setup import PageSetup
from gravepress.theme.prose_html import ProseWriter
from gravepress.theme.script_messages import messages_element, scripts_in
from gravepress.theme.standalone import embed
from gravepress.theme.wording import Wording

_DICT_ATTRIBUTES = frozenset(dir(dict))
_LANGUAGES_KEPT = 24
_quote = lru_cache(maxsize=256)(quote)


@dataclass(frozen=True)
class Page:
    """Where a page will be, as templates see it. `paper` is set only when it is laid out for a PDF."""

    path: str
    library_title: str
    styles: tuple[str, ...]
    paper: str | None = None
    bleed: bool = False
    odds: str = "full"
    host: Mapping[str, str | None] | None = None
    printer: str | None = None
    leave_out: tuple[str, ...] = ()
    bound_with: tuple[str, ...] = ()

    @property
    def root(self) -> str:
        return "../" * self.path.count("/")

    def url(self, path: str) -> str:
        """The address, from this page, of a path from the site's root."""
        return self.root + _quote(path)


class _Plain(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """An edition is mostly dicts, and Jinja reaches their items only after an attribute has failed."""
        if type(obj) is dict and attribute in obj and attribute not in _DICT_ATTRIBUTES:
            return obj[attribute]
        return super().getattr(obj, attribute)


class _Sandbox(_Plain, ImmutableSandboxedEnvironment):
    """It makes every template slower, so it is for themes that have one of the project's."""


def _as_printed(typography: Typography) -> Callable[[Any], object]:
    """Names are curled only now, so that exports, saved games and a template's own tests have them as typed."""
    curled = curl_name if typography.is_english else lru_cache(maxsize=4096)(typography.name)
    return lambda value: curled(value) if type(value) in (str, Translation) else value


def _linker(typography: Typography) -> Callable[[Context, object], object]:
    @pass_context
    def linked(context: Context, text: object) -> object:
        """Only on screen: in print each link has its page after it, and a roll would be all page numbers."""
        is_on_screen = "edition" in context and "page" in context and not context["page"].paper
        is_text = type(text) in (str, Translation)
        return with_links(str(text), context["edition"].anchors, typography) if is_on_screen and is_text else text

    return linked


@pass_context
def _written_in(context: Context, text: object, code: str) -> object:
    """Plain words with the quotation marks and spaces of their own language, and not the page's."""
    language_of = context.get("_language_of")
    return escape(typography_of(language_of(code)).name(str(text))) if language_of else text


def _with_data(html: str, roll: Mapping[str, Any]) -> str:
    """For the play page, which then finds its rolls whatever templates a theme has replaced."""
    data = {**roll, "outcomes": list(roll.get("outcomes", ())), "when": bool(roll.get("when"))}
    attribute = f" data-roll='{htmlsafe_json_dumps(plain_data(data))}'"
    return re.sub(r"<[a-zA-Z][\w-]*", lambda tag: tag[0] + attribute, html, count=1)


def _parsed(environment: Environment, file: ThemeFile, name: str) -> nodes.Template:
    """A theme's `{% set _ = … %}` reaches the templates that it extends, so `_` is not what they call."""
    tree = environment.parse(file.source.text, name, name)
    for call in () if file.shown_as else tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name == "_":
            call.node.name = "gettext"
    return tree


class _Loader(BaseLoader):
    """Compiling a template takes longer than running it a hundred times, so the code is remembered."""

    def __init__(self, files: Mapping[str, ThemeFile], remember: Memory) -> None:
        self._files, self._remember = files, remember

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        file = self._files.get(name.removeprefix(BUILT_IN)) if name.endswith(".html") else None
        file = file.replaces if file and name.startswith(BUILT_IN) else file
        if not file:
            raise TemplateNotFound(name)
        # Jinja works out `{{ "Flesh" | translated }}` as it compiles, so the code is of one language.
        key = (
            "template",
            name,
            file.digest,
            bool(file.shown_as),
            environment.sandboxed,
            environment.policies["language"],
        )
        code = self._remember(
            key, lambda: marshal.dumps(environment.compile(_parsed(environment, file, name), name, name))
        )
        kind = InheritingTemplate if file.replaces else Template
        return kind.from_code(environment, marshal.loads(code), dict(globals or {}))


class Theme:
    def __init__(self, layers: StyledLayers, library_title: str, remember: Memory = forgetful) -> None:
        files = layers.files
        self._layers, self.files, self.library_title = layers, files, library_title
        self._assets = [name for name in files if is_asset(name) and not is_cover_part(name)]
        self._packed: dict[object, str] = {}
        self.own_templates = [name for name, file in files.items() if file.shown_as and name.endswith(".html")]
        self._loader = _Loader(files, remember)
        self._jinja = lru_cache(maxsize=_LANGUAGES_KEPT)(self._environment)
        self._messages = lru_cache(maxsize=4 * _LANGUAGES_KEPT)(partial(messages_element, files))

    def _environment(self, language: Language) -> Environment:
        """One for each language, since Jinja keeps what an imported template has worked out."""
        jinja = (_Sandbox if self.own_templates else _Plain)(
            loader=self._loader,
            extensions=["jinja2.ext.i18n"],
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            finalize=_as_printed(typography_of(language)),
            # Folding constants takes longer than it ever saves.
            optimized=False,
        )
        jinja.policies |= {"ext.i18n.trimmed": True, "language": (language.code, language.digest)}
        jinja.newstyle_gettext = True  # type: ignore[attr-defined]
        writers, wording = {"prose": ProseWriter.blocks, "inline": ProseWriter.inline}, Wording(language)
        jinja.globals |= wording.functions | {"lang_of": cache(partial(self._lang_of, language))}
        jinja.filters |= FILTERS | wording.filters | {"linked": _linker(typography_of(language))}
        jinja.filters["written_in"] = _written_in
        jinja.filters["contents_entries"] = partial(contents_entries, colon=typography_of(language).colon)
        jinja.filters |= {name: self._prose(write, language) for name, write in writers.items()}
        return jinja

    def _lang_of(self, language: Language, template: str) -> str:
        """What a template's own words are really in: English, unless most of them are translated."""
        if language.base == "en" or not language.entries or template not in self.files:
            return "en"
        translated = [each.key in language.entries for each in in_file(template, self.files[template].source.text)]
        return language.code if 2 * sum(translated) > len(translated) else "en"

    def cover_inks(self, game: str | None) -> tuple[str, str] | None:
        """The look's main and second colours, if it has either. The game's usual one stands in for the other."""
        return self._layers.cover_inks(game)

    def standalone(self, html: str, path: str, pictures: Mapping[str, bytes]) -> Iterator[str]:
        return embed(html, path, {**self.assets(for_print=False), **pictures}, self._packed)

    def assets(self, for_print: bool) -> dict[str, bytes]:
        """By path from the site's root."""
        other = ".screen.css" if for_print else ".print.css"
        return {f"assets/{name}": self.files[name].content for name in self._assets if not name.endswith(other)}

    def render(self, template: str, path: str, game: str | None, setup: PageSetup, **values: Any) -> str:
        look, is_form = self._layers.look, "/blank-" in template
        sheets = self._layers.styles(game, "print" if setup.paper else "screen", is_form, setup.conditions)
        styles = tuple(f"assets/{name}" for name in sheets)
        host = {"name": look.host.name, "portrait": self._layers.portrait} if look.host else None
        page = Page(
            path, self.library_title, styles, setup.paper, setup.bleed, look.odds, host, setup.printer, *setup.in_pack
        )
        values["_language_of"] = setup.other_language
        try:
            html = self._jinja(setup.language).get_template(template).render(page=page, **values)
        except Exception as error:  # A theme's template is a program, and can fail in any way.
            raise self._blame(error) from None
        if self.own_templates:
            self._refuse_other_hosts(html)
        has_words = setup.language.entries and not setup.paper
        head = setup.variables + (self._messages(setup.language, scripts_in(html)) if has_words else "")
        return html.replace("</head>", f"{head}</head>", 1) if head else html

    def _prose(self, write: Callable[[ProseWriter, Passage], Markup], language: Language) -> Callable[..., Markup]:
        @pass_context
        def prose_filter(context: Context, passage: Passage, top_level: int = 3, scope: str = "") -> Markup:
            page: Page = context["page"]
            edition: Edition = context["edition"]

            def roll(block: Block) -> str:
                template = self._jinja(language).get_template(f"{edition.game['id']}/roll.html")
                html = template.render(page=page, edition=edition, **block.attrs)
                return _with_data(html, block.attrs["roll"]) if context.get("marks_rolls") else html

            images, for_players = page.url(f"{edition.folder}/images/"), edition.audience == "players"
            for_print = page.paper is not None
            writer = ProseWriter(
                page.root, images, for_print, roll, top_level, scope, for_players, page.bound_with, language
            )
            return write(writer, passage)

        return prose_filter

    def _blame(self, error: Exception) -> Exception:
        """An error in the project's own template is the writer's to mend; any other is a bug."""
        if not self.own_templates or isinstance(error, ReadError):
            return error
        frames = [(frame.filename, frame.lineno or 1) for frame in traceback.extract_tb(error.__traceback__)]
        frames += [(error.filename or "", error.lineno)] if isinstance(error, TemplateSyntaxError) else []
        name, line = next(
            (frame for frame in reversed(frames) if frame[0] in self.own_templates), (self.own_templates[0], 1)
        )
        if isinstance(error, TemplateNotFound):
            message = f"the theme has no template {quoted(str(error.name))}"
            return ReadError("missing-file", self._line(name, line), message, "add it, or correct its name")
        said = (error.message if isinstance(error, TemplateSyntaxError) else str(error)) or type(error).__name__
        help = "a template can use only what the themes manual lists; remove the file to get the built-in one back"
        return ReadError("invalid-value", self._line(name, line), f"this template fails: {said}", help)

    def _line(self, name: str, line: int) -> Place:
        source = self.files[name].source
        return source.place(source.offset(line - 1), max(source.offset(line) - 1, source.offset(line - 1)))

    def _refuse_other_hosts(self, html: str) -> None:
        finder = _Loads()
        finder.feed(html)
        for address in (each for each in finder.addresses if css.is_absolute(each) and not each.startswith("data:")):
            texts = {name: self.files[name].source.text for name in self.own_templates}
            name = next((name for name, text in texts.items() if address in text), self.own_templates[0])
            place = self._line(name, texts[name].count("\n", 0, max(texts[name].find(address), 0)) + 1)
            help = "copy the file into the theme's folder, and load it with page.url('assets/…')"
            message = f"this would load {quoted(address)}, from outside the theme"
            raise ReadError("outside-project", place, message, help)


class _Loads(HTMLParser):
    """Collects the addresses that a page loads by itself, as opposed to those that it links to."""

    def __init__(self) -> None:
        super().__init__()
        self.addresses: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in ((name, value) for name, value in attrs if value):
            if name in ("src", "data", "poster", "background") or (name.endswith("href") and tag != "a"):
                self.addresses.append(value)
            elif name.endswith("srcset"):
                self.addresses += value.split(",")
            elif name == "style":
                self.addresses += [address for address, _, _ in css.references(value)]
            elif name == "content" and ("http-equiv" in dict(attrs)):
                self.addresses.append(value.partition("=")[2])

    def handle_data(self, data: str) -> None:
        if self.cdata_elem == "style":
            self.addresses += [address for address, _, _ in css.references(data)]
