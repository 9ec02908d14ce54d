"""Rules about a file and its YAML. The readers report them, as only they see the text as typed."""

from gravepress.lint.rule import found_while_reading


@found_while_reading("warning")
def encoding() -> None:
    """A file that is neither UTF-8 nor UTF-16 is read as Windows-1252, which is a guess: accents may come out wrong.
    One that mixes UTF-8 with Windows-1252 is an error, which `check --fix` mends.

    Bad, saved as Windows-1252:
        title: The Café
    Good, saved as UTF-8:
        title: The Café
    """


@found_while_reading()
def front_matter() -> None:
    """A Markdown source starts with its keys between two `---` lines. A file of notes is skipped if its name starts
    with `_`.

    Bad, as the start of the file:
        title: The Well
    Good, as the start of the file:
        ---
        title: The Well
    """


@found_while_reading()
def merge_conflict() -> None:
    """When two people change one passage, git keeps both versions between markers, for you to choose.

    Bad, in the story:
        <<<<<<< HEAD
        The rope holds.
        =======
        The rope snaps.
        >>>>>>> second-draft
    Good, in the story:
        The rope snaps.
    """


@found_while_reading()
def yaml_syntax() -> None:
    """YAML finds its structure from indentation and brackets. Indent with spaces, line up keys that belong together,
    and close each bracket and each fenced block.

    Bad, in the front matter:
        content_warnings: [burial, spiders
    Good, in the front matter:
        content_warnings: [burial, spiders]
    """


@found_while_reading("warning")
def unquoted_text() -> None:
    """Text with a colon in it, or that starts with a quote or a bracket, is not valid YAML. Gravepress reads it as
    you typed it, but other tools will not. `check --fix` adds the quotes.

    Bad, in the front matter:
        title: Harvest: The Return
    Good, in the front matter:
        title: "Harvest: The Return"
    """


@found_while_reading()
def cut_off_text() -> None:
    """In YAML, a `#` after a space starts a comment, and the rest of the line is lost. `check --fix` adds quotes. For
    a real comment, put a space after the `#`.

    Bad, in the front matter:
        title: Cabin #9
    Good, in the front matter:
        title: "Cabin #9"
    """


@found_while_reading()
def duplicate_key() -> None:
    """Only one of two values could be used, and the other would vanish.

    Bad, in the front matter:
        minutes: 45
        minutes: 60
    Good, in the front matter:
        minutes: 60
    """


@found_while_reading()
def unknown_key() -> None:
    """What stands under a misspelt key would never be printed. Keys of your own start with `x-`.

    Bad, in the front matter:
        content_warnigns: [burial]
    Good, in the front matter:
        content_warnings: [burial]
    """


@found_while_reading()
def missing_key() -> None:
    """A few keys are needed to print a source at all, and a project may `require` more.

    Bad, in the front matter:
        title:
    Good, in the front matter:
        title: The Well
    """


@found_while_reading()
def invalid_value() -> None:
    """Each key takes one kind of value: text, a number, a list, or one of a few words.

    Bad, in the front matter:
        minutes: about an hour
    Good, in the front matter:
        minutes: 60
    """


@found_while_reading()
def duplicate_slug() -> None:
    """A source's address comes from its file name, whatever folder it is in, so two alike would overwrite each other.

    Bad, as file names:
        The Well.md
        old/the_well.md
    Good, as file names:
        The Well.md
        old/the_first_well.md
    """


@found_while_reading("info")
def warning_wording() -> None:
    """Readers look for a content warning in the words that they have already seen, so a project should keep to one
    wording for each. Its commonest is suggested.

    Bad, in the front matter:
        content_warnings: [children in danger]
    Good, in the front matter:
        content_warnings: [a child in danger]
    """


@found_while_reading()
def broken_translation() -> None:
    """An entry in one of the project's catalogues cannot be read, or would lose a value that the English has.

    Bad, in locales/en.po:
        msgid "For %(name)s only"
        msgstr "For %(nom)s alone"
    Good, in locales/en.po:
        msgid "For %(name)s only"
        msgstr "For %(name)s alone"
    """


@found_while_reading("info")
def untranslated() -> None:
    """Gravepress has no words for some of what it prints in this language, and prints those in English.
    `gravepress translate` writes the catalogue to fill in.

    Bad, in the front matter:
        lang: it
    Good, in the front matter:
        lang: en-GB
    """


@found_while_reading("info")
def unknown_message() -> None:
    """An entry's `msgid` must be the English exactly as Gravepress has it, or the entry changes nothing. An upgrade may
    also reword a message.

    Bad, in locales/en.po:
        msgid "Run sheet"
        msgstr "Crib Sheet"
    Good, in locales/en.po:
        msgid "Run Sheet"
        msgstr "Crib Sheet"
    """
