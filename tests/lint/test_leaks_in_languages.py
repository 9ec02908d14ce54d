"""Each form in `test_leaks` has its parallel in French, German and Spanish, and ordinary props pass in each."""

import textwrap
import time
import unicodedata

import pytest
from test_leaks import BACKGROUND, LABELS, PROPS

from gravepress.core.messages import Key
from gravepress.core.places import SourceFile
from gravepress.core.problems import Log
from gravepress.languages.catalogues import installed_layers, layered
from gravepress.languages.language import Entry
from gravepress.lint.unsafe_prose import UnsafeProse
from gravepress.parse.markdown.parser import parse_markdown
from gravepress.plugins.no_game import NO_GAME, game_of
from marking import front, handout, story

# The English that each row stands for, then its French, German and Spanish.
ASIDES = [
    ("**GM note:** @", "**Note du MJ :** @", "**SL-Hinweis:** @", "**Nota del DJ:** @"),
    ("**GM note**: @", "**Note MJ**\u202f: @", "**Anmerkung der Spielleitung**: @", "**Nota del máster**: @"),
    ("**GM only** @", "**Pour le MJ uniquement** @", "**Nur für die Spielleitung** @", "**Solo para el Guardián** @"),
    ("*Keeper's note:* @", "*Note du Gardien :* @", "*Meisterinformationen:* @", "*Nota del narrador:* @"),
    ("(Keeper only: @)", "(Réservé au Gardien : @)", "(Nur Spielleiter: @)", "(Solo Guardián: @)"),
    ("Damp (for the keeper: @).", "Humide (pour le gardien : @).", "Nass (für den Meister: @).", "Sí (para el DJ: @)."),
    ("Damp \\[GM: @\\]", "Humide \\[MJ : @\\]", "Nass \\[SL: @\\]", "Húmedo \\[DJ: @\\]"),
    ("[GM] @", "[MJ] @", "[SL] @", "[DJ] @"),
    ("(Secret: Tom) @", "(Caché : Tom) @", "(Geheim: Tom) @", "(Secreto: Tom) @"),
    ("A note for the keeper: @", "Une note pour le gardien : @", "Ein Tipp für den Hüter: @", "Una nota al DJ: @"),
    ("GM NOTE @", "NOTE DU MJ @", "SL-HINWEIS @", "NOTA DEL DJ @"),
    ("GM ONLY @", "MJ UNIQUEMENT @", "NUR FÜR DIE SL @", "SOLO DJ @"),
    ("Keeper: Forged. @", "Gardien : Faux. @", "Spielleitung: Gefälscht. @", "Guardián: Falso. @"),
    ("**Keeper/GM:** @", "**Gardien/MJ :** @", "**Meister/SL:** @", "**Guardián/DJ:** @"),
    ("*Note to self: @*", "*Note pour moi : @*", "*Notiz an mich: @*", "*Nota para mí: @*"),
    (
        "Do not show this part to the players: @",
        "Ne pas montrer cette partie aux joueurs : @",
        "Diesen Teil nicht den Spielern zeigen: @",
        "No mostrar esta parte a los jugadores: @",
    ),
    ("Not for players. @", "Ne pas lire aux joueurs ! @", "Nicht für Spieler. @", "¡No leer a los jugadores! @"),
    ("(don't tell the players)", "(ne le dites pas aux PJ)", "(sag es den Spielern nicht)", "(no digas esto a los PJ)"),
    ("Hide from players: @", "À cacher aux joueurs : @", "Vor Spielern geheim halten: @", "Ocultar a los PJ: @"),
    ("Players don't know: @", "Les PJ ne savent pas : @", "Die SC wissen nicht: @", "Los jugadores no saben: @"),
    ("Behind the screen: @", "Derrière l’écran : @", "Hinter dem Schirm: @", "Tras la pantalla: @"),
    ("Spoiler alert: @", "Attention, spoiler : @", "Achtung, Spoiler: @", "Alerta de spoiler: @"),
    ("### Secret\n@", "### Caché\n@", "### Geheimnisse\n@", "### Secretos\n@"),
    ("### What the GM knows\n@", "### Ce que sait le MJ\n@", "### Was die SL weiß\n@", "### Lo que sabe el DJ\n@"),
    ("### Why (GM only)\n@", "### Pourquoi (MJ seulement)\n@", "### Warum (nur SL)\n@", "### Por qué (solo DJ)\n@"),
    ("### For the umpire\n@", "### Pour l’arbitre\n@", "### Für den Schiedsrichter\n@", "### Para el árbitro\n@"),
    ("(GM\nnote: @)", "(Note du\nMJ : @)", "(Hinweis für die\nSL: @)", "(Nota del\nDJ: @)"),
    ("**Keeper** **only:** @", "**Gardien** **uniquement :** @", "**Nur** **Meister:** @", "**Solo** **máster:** @"),
    ("Keeper's note on it: @", "Note du Gardien sur lui : @", "Meisterinfo zum Brief: @", "Nota del DJ sobre él: @"),
    ("**Note (GM):** @", "**Remarque (MJ) :** @", "**Hinweis (SL):** @", "**Nota (DJ):** @"),
    ("**G.M. note 2:** @", "**Note du M.J. 2 :** @", "**SL-Notiz 2:** @", "**Nota del D.J. 2:** @"),
    ("**Hidden information:** @", "**Infos cachées :** @", "**Geheime Infos:** @", "**Información oculta:** @"),
    ("=== KEEPER ONLY ===", "=== RÉSERVÉ AU GARDIEN ===", "=== AB HIER NUR MEISTER ===", "=== SOLO GUARDIÁN ==="),
    ("> **Keeper**\n> @", "> **Gardien**\n> @", "> **Spielleiter**\n> @", "> **Guardián**\n> @"),
    ("| A | GM |\n|-|-|", "| A | MJ |\n|-|-|", "| A | SL |\n|-|-|", "| A | DJ |\n|-|-|"),
    ("Keeper:\n@", "Gardien :\n@", "Hüter:\n@", "Guardián:\n@"),
    ("One trip\nsecret: @", "Un aller\ncaché : @", "Eine Fahrt\ngeheim: @", "Un viaje\nsecreto: @"),
    tuple(f"{'la ' * 20}fin\n{each}: @" for each in ("gm", "mj", "sl", "dj")),
    ("GK – @", "MJ – @", "SL – @", "DJ – @"),
    ("GM warning: @", "Avertissement MJ : @", "SL-Warnung: @", "Advertencia del DJ: @"),
    ("To the GM: @", "Au MJ : @", "An die SL: @", "Al DJ: @"),
    ("Grave Keeper: Tom", "Gardien des tombes : Tom", "Grabwächter: Tom", "Guardián de la Tumba: Tom"),
    ("Game Master: Tom", "Maître du jeu : Tom", "Spielleiterin: Tom", "Director de juego: Tom"),
    ("**Truth:** Tom", "**Vérité :** Tom", "**Wahrheit:** Tom", "**Verdad:** Tom"),
    ("**The truth:** @", "**La vérité :** @", "**Die Wahrheit:** @", "**La verdad:** @"),
    ("Private: it is @", "Privé : c’est @", "Privat: es ist @", "Privado: es @"),
    ("“GM note”: @", "« Note du Gardien » : @", "„Meisterinfo“: @", "«Nota del Guardián»: @"),
    ("GM note: @", "Note pour le GM : @", "Nur fuer den GM: @", "Nota para el GM: @"),
    ("```\nGM note: @\n```", "```\nNote du MJ : @\n```", "```\nSL-Tipp: @\n```", "```\nNota del DJ: @\n```"),
    ("It is @ #gm", "C’est @ #mj", "Es ist @ #geheim", "Es @ #secreto"),
    ("<gm> @", "<mj> @", "<geheim> @", "<dj> @"),
    ("!!! secret he lied.", "!!! gardien il ment.", "!!! geheim er lügt.", "!!! secreto él miente."),
    ("A[^gm]\n\n[^gm]: @", "A[^mj]\n\n[^mj]: @", "A[^sl]\n\n[^sl]: @", "A[^dj1]\n\n[^dj1]: @"),
    ("> !keeper\n> @", "> !gardien\n> @", "> !geheim\n> @", "> !guardián\n> @"),
    ("> [!keepr]\n> @", "> [!MJ]\n> @", "> [!Spielleitung]\n> @", "> [!guardián]\n> @"),
    ("> [!keeper] Note\n\n@", "> [!keeper] La vérité\n\n@", "> [!keeper] Hinweis\n\n@", "> [!keeper] La verdad\n\n@"),
]
ORDINARY = {
    "fr": [
        "**Gardien du phare :** J. Marais. Le gardien de ce billet ne peut le vendre.",
        "Note du gardien du phare : tout est calme.",
        "Gardien : J. Marais\nArbitre : ________",
        "Gardien : Mme Dupont.",
        "Tom Hale (gardien), pour le gardien, avec mes remerciements.",
        "Nous avons laissé un cadeau\npour le gardien.",
        "Journal du gardien : tout est calme.",
        "### Le secret du gardien\n\nUn conte.",
        "Gardien \\: qui va là ?",
        "Je dois te dire mon\nsecret : je suis allé voir le\ngardien : il était sorti.",
        "Il a un terrible\nsecret : il ne sait pas nager.",
        "SECRET : Ne doit pas quitter ce bureau.",
        "INSPECTEUR : Qui est là ?\n\nGARDIEN : Attention à la marche.",
        "Pour le Gardien,\n\nNarrateur : il faisait nuit.",
        "Demandez au MJ : vous pouvez relancer. Demandez conseil au MJ : il sait.",
    ],
    "de": [
        "**Leuchtturmwärter:** J. Marsch. Der Hüter dieser Karte darf sie nicht verkaufen.",
        "Notiz des Nachtwächters: alles ruhig. Hausmeister: keiner da.",
        "Wächter: J. Marsch\nSchiedsrichter: ________",
        "Meister Eder: guten Tag.",
        "Meister: Hans Weber",
        "MI: 9–12 Uhr",
        "DI: Sonne.\nMI: Regen.\nDO: Nebel.",
        "Achtung, Wächter! Der Hund beißt.",
        "Tom Hale (Wächter), für den Meister, mit Dank.",
        "### Das Geheimnis des Meisters\n\nEin Märchen.",
        "Ich verrate dir mein\nGeheimnis: ich war beim\nWächter: er war fort.",
        "Er hat ein schreckliches\nGeheimnis: er kann nicht schwimmen.",
        "GEHEIM: Nicht aus dem Büro entfernen.\n\nSTRENG GEHEIM: nach dem Lesen verbrennen.",
        "INSPEKTOR: Wer da?\n\nWÄCHTER: Vorsicht, Stufe.",
        "Privat: 4711\n\nErzähler: es war Nacht.",
        "Frag die SL: du darfst neu würfeln.",
    ],
    "es": [
        "**Guardián del faro:** J. Marín. El guardián de este billete no puede venderlo.",
        "Nota del guardián del faro: todo en calma.",
        "Guardián: J. Marín\nÁrbitro: ________",
        "Diario del guardián: todo en calma.",
        "### El secreto del guardián\n\nUn cuento.",
        "Debo contarte mi\nsecreto: fui a ver al\nguardián: no estaba.",
        "SECRETO: No debe salir de esta oficina.\n\nALTO SECRETO: quémese.",
        "INSPECTOR: ¿Quién es?\n\nGUARDIÁN: Cuidado con el escalón.",
        "DJ Paco: buenas noches.\n\nNota del director: cerramos el lunes.",
        "Pregunta al DJ: puedes repetir.",
    ],
}
CODES = list(ORDINARY)


def refused(text, code, game="stories-from-the-grave", own=None):
    language = layered(code, [*installed_layers(code, [NO_GAME.templates, game_of(game).templates]), own or {}])
    typed = text.replace("‸", "").replace("@", "zq")
    prose = parse_markdown(SourceFile("x.md", typed).place(0, len(typed)).holding(typed), Log())
    return bool(list(UnsafeProse(prose, game_of(game).kinds[0], language=language).problems()))


def without_accents(text):
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))


@pytest.mark.parametrize(("column", "code"), list(enumerate(["en", *CODES])))
def test_each_form_of_aside_is_refused_with_or_without_accents(column, code):
    asides = [row[column] for row in ASIDES]
    assert [each for each in {*asides, *map(without_accents, asides)} if not refused(each, code)] == []


@pytest.mark.parametrize("code", CODES)
def test_english_asides_and_props_are_judged_as_in_english(code):
    assert [each for each in LABELS if "![" not in each and not refused(each, code)] == []
    assert [each for each in PROPS if refused(each, code)] == []


@pytest.mark.parametrize("code", CODES)
def test_an_ordinary_prop_passes(code):
    assert [each for each in ORDINARY[code] if refused(each, code)] == []


@pytest.mark.parametrize(
    ("code", "letter"),
    [
        (
            "fr",
            "Je te l’ai caché pendant onze ans, et voici enfin la pauvre vérité : il savait un laid secret : rien.",
        ),
        (
            "de",
            "Ich habe es dir elf Jahre lang verschwiegen, und hier ist endlich die ganze Wahrheit: es gab kein Boot.",
        ),
        (
            "es",
            "Te lo he ocultado durante once años, y aquí tienes por fin toda la verdad: sabía un feo secreto: nada.",
        ),
    ],
)
def test_a_letter_passes_at_any_usual_width(code, letter):
    assert not refused("\n\n".join(textwrap.fill(letter, width) for width in range(70, 111)), code)


@pytest.mark.parametrize(
    ("code", "aside"),
    [("fr", "Note du Réalisateur : @"), ("de", "Hinweis für die Regie: @"), ("es", "Solo para el Director: @")],
)
def test_a_games_own_name_for_its_keeper_counts_only_in_that_game(code, aside):
    assert refused(aside, code, "sacrifice")
    assert not refused(aside, code, "undead")


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("es", ["Máster:", "Master:", "N. del DJ:", "Director/a de juego:", "Ojo, DJ:"]),
        ("fr", ["### Côté MJ\n\n", "NdMJ :", "Pour le ou la MJ :", "Meneuse :", "Meneur·euse :", "Divulgâchis :"]),
        ("de", ["Für Spielleitende:", "Achtung SL:", "Achtung, Spielleiter!", "MI:", "Anm. d. SL:", "Meister: Es war"]),
    ],
)
def test_a_form_that_english_lacks_is_refused(code, labels):
    assert [each for each in labels if not refused(f"{each} Tom", code)] == []


def test_in_an_added_language_a_short_label_or_heading_may_end_in_a_keepers_name():
    own = own_words(names="custode")
    asides = ["Solo per il custode: @", "### Per il custode\n\n@", "Ciao (per il custode: @)"]
    props = ["Vidi il custode.", "Ieri ho detto\nal custode: vattene.", "### Il segreto del custode\n\n@"]
    assert [each for each in (*asides, *props) if refused(each, "it", own=own)] == asides


def own_words(**lists):
    keys = {
        "names": Key("GM, game master", "read:keeper"),
        "matter": Key("note, information, tip", "read:keeper's matter"),
        "phrases": Key("for the GM only, not for players", "read:keeper's aside"),
        "hidden": Key("secret, hidden", "read:secret"),
    }
    return {keys[name]: Entry((words,)) for name, words in lists.items()}


def test_a_catalogue_adds_words_in_any_language():
    own = own_words(names="Custode, Ведущий", matter="nota", phrases="non leggere ai giocatori", hidden="segreto")
    asides = ["**Nota del Custode:** @", "(Custode: Tom)", "Non leggere ai giocatori. @", "Segreto: Tom", "Ведущий: он"]
    assert [each for each in asides if not refused(each, "it", own=own)] == []
    assert not refused("Il custode del faro: assente.", "it", own=own)
    assert refused("For the Host only: @", "en", own=own_words(names="Host"))


@pytest.mark.parametrize("words", ["x", "Note, du, MJ, Gardien, Note du", ", ,-", ".*, (, [, (a+)+$, \\, \0, \1"])
def test_a_catalogue_takes_no_word_away_and_its_words_are_only_text(words):
    own = own_words(names=words, matter=words, phrases=words, hidden=words)
    own |= {Key("Grave Keeper’s edition"): Entry((words,)), Key("Grave Keeper", "read:keeper"): Entry((words,))}
    assert [each for row in ASIDES for each in row[:2] if not refused(each, "fr", own=own)] == []
    assert not refused("Horaires : de neuf heures à midi.", "fr", own=own)


@pytest.mark.parametrize(("code", "piece"), [("fr", "Note pour le "), ("de", "nur die SL-"), ("es", "(nota del DJ ")])
def test_a_long_near_miss_takes_time_in_proportion(code, piece):
    def seconds(times):
        start = time.process_time()
        refused(f"joueur {piece.lower() * times}".replace("dj", "djx"), code)
        return time.process_time() - start

    seconds(1)
    assert seconds(2000) < 30 * seconds(200) + 0.1


def in_french(*edits):
    return front("lang: fr"), *edits


@pytest.mark.parametrize(
    "edit",
    [
        handout("**Note du MJ :** zq"),
        ("blurb: A night crossing", "blurb: Un bac (réservé au MJ, c’est lui) and a night crossing"),
        ("(letter): The Log", "(letter): The Log (exemplaire du gardien)"),
        ("Says what she thinks", "Franche @mj"),
        (BACKGROUND, "    background: >\n      Un accordeur\n      vérité: il a tué\n"),
        handout("```map\ntitle: Plan\nplaces:\n  - {name: Cave (cachée), at: [9, 9]}\n```"),
    ],
)
def test_an_aside_is_refused_in_any_public_text(project, edit):
    project.ferry(*in_french(edit))
    assert project.rules() == ["unsafe-handout"]


def test_a_wrapped_sentence_is_no_key(project):
    project.ferry(*in_french((BACKGROUND, "    background: >\n      Il a une\n      description : aucune.\n")))
    assert project.rules() == []


def test_a_box_with_the_keepers_translated_name_is_told_its_type(project):
    project.ferry(*in_french(handout("> [!note-mj]\n> zq"), story("> [!gardien]\n> zq")))
    assert project.run("check").output.count("did you mean [!keeper]?") == 2


def test_a_page_is_checked_in_the_language_of_the_story_that_shows_it(project):
    project.write("installments/rules.md", "---\ntitle: Rules\nkind: page\npublic: true\n---\n\nNote du MJ : zq\n")
    project.ferry(*in_french(handout("![[Rules]]")))
    assert project.rules() == ["unsafe-handout"]
