"""How French, German and Spanish mark something as the keeper's: the parallel of each form in `keepers_words`.

They are here, and not in our catalogues, because they need a grammar, and because nothing may take one away.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gravepress.languages.word_lists import NOTHING


@dataclass(frozen=True, kw_only=True)
class Idiom:
    """Regular expressions that are matched in any case, with or without their accents.

    The keeper is called by `initials`, by a name that is the `games_own` or is only used `at_the_table`, or by one of
    the `jobs` that someone in a story may have. `tellers` speak in scripts, so they count only in a phrase.
    A label that is `seldom_a_field` of a form is an aside even before what could be a name, if that has no honorific.
    `phrases` makes those, from any name for the keeper and from the surer ones. Every phrase has a name or a `cue`.
    """

    initials: str = NOTHING
    games_own: str = NOTHING
    at_the_table: str = NOTHING
    jobs: str = NOTHING
    seldom_a_field: str = NOTHING
    tellers: str = NOTHING
    matter: str = NOTHING
    only: str = NOTHING
    hidden: str = NOTHING
    private: str = NOTHING
    truth: str = NOTHING
    the: str = NOTHING
    to_the: str = NOTHING
    # As “GM note”, which needs no colon, and as “GM anything:”.
    unmistakable: str = NOTHING
    remark: str = NOTHING
    cue: str = NOTHING
    phrases: Callable[[str, str, str], str] = lambda who, table, matter: NOTHING
    # These two keep their case. They excuse a label, so no catalogue adds to them.
    honorific: str = NOTHING
    wrapped: str = NOTHING


def _on_what(about: str) -> str:
    return rf"(?: (?:n[°º] ?|nr\. ?|#)?\d{{1,3}}| (?:{about})(?: [\w'-]{{1,20}}){{1,7}})?"


def _french(who: str, table: str, matter: str) -> str:
    le = "(?:l[ea](?: ou |[/·])l[ea] |les? |la |l')?"
    du, au = "(?:(?:du ou )?de la |du |des? |de l')", "(?:(?:au ou )?à la |aux? |à l')"
    only, kept = "(?:uniquement|seulement|exclusivement)", "(?: (?:secr[eè]t|important|caché|privé)e?s?)?"
    pour = rf"(?:pour {le}|(?:réservé|destiné)e?s?(?: {only})? {au}|à (?:l'(?:attention|intention|usage)|destination)"
    pour += rf"(?: exclusi(?:f|ve))? {du})"
    players = "(?:joueu(?:r|se)s|joueur[·.](?:eu)?se[·.]?s|pjs?)"
    this = r"(?: ceci| cela| ça| (?:ce|cet|cette|ces) \w{1,12})?(?: à (?:voix haute|haute voix))?"
    return (
        rf"(?:(?:{only}|juste|strictement|caché) )?{pour}(?:(?:seuls )?yeux {du})?(?:seule? )?{who}(?: {only}| seule?)?"
        rf"|(?<!demandez )(?<!demander )(?<!demande )(?:une? (?:\w{{1,9}} )?)?{matter}{kept}(?:[ -]{matter})?"
        rf"[ -](?:{pour}|{du}|{au})?{who}(?: {only})?{_on_what('sur|concernant|pour|à propos|au sujet')}"
        rf"|{le}(?:{who}|réalisateur) {only}"
        r"(?: (?:à partir d'ici|ci-dessous|(?:sous|après|au-delà)(?: \w{1,9}){0,3}))?"
        rf"|{only} {le}{who}|{le}{matter} {du}{table}|(?:du )?côté {du}?{who}|(?:attention,? |{le}coin {du}){table}"
        rf"|ce que (?:seule? )?(?:{le}{table}(?: seule?)? sait|sait {le}{table})"
        r"|(?:attention|alerte),? spoilers?|divulgâch(?:eurs?|is)|notes? (?:pour|à) moi(?:-même)?|derrière l'écran"
        rf"|(?:pas pour les|(?:interdite?s?|(?:à )?cach(?:er|ez|ée?s?){this}) aux|(?:à )?gard(?:er|ez) secret pour les"
        rf"|(?:à )?ne (?:pas|jamais|rien) (?:les? |la )?(?:lire|dire|montrer|révéler|dévoiler|donner){this} aux"
        rf"|ne (?:les? |la )?(?:lisez|dites|montrez|révélez|dévoilez|donnez) (?:pas|jamais|rien){this} aux) {players}"
        rf"|(?:les )?{players},? (?:ne (?:doivent|devraient) (?:pas|jamais|rien) (?:le )?(?:lire|voir|savoir)"
        rf"|ne (?:le )?(?:lisez|savent) pas|s'abstenir){this}"
    )


def _german(who: str, table: str, matter: str) -> str:
    den, des = "(?:de[nr] |die |das )?", "(?:de[rs] |vo[mn] |von der )"
    only, kept = "(?:nur|ausschließlich|allein)", r"(?:(?:geheim|wichtig|verdeckt|privat)e[rs]? )?"
    whom = f"{who}(?:e?s|n)?"
    players = "(?:spieler(?:n|[:_/]?innen)?|spielenden?|scs?)"
    this = r"(?: (?:dies|das|es|diese[nrs]? \w{1,12}))?"
    show = "(?:zeigen|vorlesen|verraten|sagen|geben|weitergeben|mitteilen)"
    return (
        rf"(?:{only} |geheim )?für {den}(?:augen {des})?{whom}(?: allein| bestimmt)?"
        rf"|(?:eine? (?:\w{{1,9}} )?)?{kept}{matter} (?:(?:{only} )?(?:für|an) {den}|{des})?{whom}"
        rf"{_on_what('zu[mr]?|über|für')}|{kept}{whom}[ -]?{matter}(?:[ -]{matter})?{_on_what('zu[mr]?|über|für')}"
        rf"|(?:ab hier )?{only} (?:für )?{den}(?:{whom}(?:[ -]?augen)?|regie)"
        rf"(?: (?:ab|unter|nach)(?: \w{{1,9}}){{1,3}})?"
        rf"|{den}{matter} {des}{table}s?|was (?:nur )?{den}{table} weiß"
        rf"|(?:achtung|vorsicht),? (?:{table}|meister(?:in)?)|anm\. ?(?:d\. ?|f\. ?|für {den}|{des})?{whom}"
        r"|(?:achtung|vorsicht),? spoiler|spoiler-?(?:warnung|alarm)|notiz (?:an|für) mich(?: selbst)?"
        r"|hinter dem (?:sicht|sl-|spielleiter|meister)?schirm"
        rf"|nicht für (?:die )?{players}(?:augen)?(?: bestimmt)?|vor (?:den )?{players} (?:geheim ?halten|verbergen)"
        rf"|(?:(?:dies|das|diese[nrs]? \w{{1,12}}) )?(?:(?:nicht|nie|niemals) (?:an )?(?:den |die )?{players}"
        rf"|(?:den )?{players} (?:nicht|nie|niemals)) {show}"
        rf"|(?:zeige?|sage?|verrate?|lies){this} (?:nicht (?:den )?{players}|(?:den )?{players}{this} nicht)(?: vor)?"
        rf"|(?:die )?{players} (?:(?:dürfen|sollen|sollten){this} |bitte )?(?:nicht|nie) "
        r"(?:(?:weiter)?lesen|sehen|wissen)"
        rf"|(?:die )?{players} wissen{this} nicht"
    )


def _spanish(who: str, table: str, matter: str) -> str:
    el, de, al = "(?:el |las? |los )?", "(?:del? |de la )", "(?:al? |a la )"
    only, kept = (
        "(?:solo|solamente|únicamente|exclusivamente)",
        "(?: (?:secret[oa]|importante|ocult[oa]|privad[oa])s?)?",
    )
    para = rf"(?:para {el}|(?:reservad|exclusiv)[oa]s? (?:para {el}|{al}|{de})|(?:para )?uso (?:exclusivo )?{de})"
    players = "(?:(?:l[oa]s )?(?:jugador[ae]s|pjs?))"
    this = r"(?: esto| est[ea] \w{1,12})?(?: en voz alta)?"
    return (
        rf"(?:{only} |oculto )?{para}(?:ojos {de})?{who}(?: {only})?"
        rf"|(?:una? (?:\w{{1,9}} )?)?{matter}{kept}(?: {only})?[ -](?:{para}|{de}|{al})?{who}"
        rf"{_on_what('sobre|acerca|para')}"
        rf"|{only} {el}(?:{who}|director)(?: (?:a partir|desde|bajo|tras)(?: \w{{1,9}}){{1,3}})?|{el}{who} {only}"
        rf"|{el}{matter} {de}{table}|lo que (?:solo )?(?:{el}{table} sabe|sabe {el}{table})"
        rf"|(?:ojo|atención|cuidado),? (?:{table}|máster)|n\. ?{de}{who}"
        r"|(?:alerta|aviso|ojo|atención),? (?:de )?spoilers?|destripes?|notas? para mí(?: mism[oa])?"
        r"|(?:tras|detrás de) la pantalla"
        rf"|(?:no (?:es |apto )?para|(?:ocult(?:[oa]|ar|arlo|alo)|mantener en secreto){this} (?:a|para)"
        r"|(?:no|nunca) (?:se )?(?:l[oa] |les )?(?:leer|leas?|mostrar|muestres?|enseñ(?:ar|es?)|revel(?:ar|es?)|decir"
        rf"|digas?|contar|cuentes?)(?:selo|lo)?(?: nada)?{this} a) {players}"
        rf"|{players},? (?:no|nunca) (?:lo )?"
        rf"(?:(?:deben|deberían) (?:leer|ver|saber)(?:lo)?|saben|leer|lean|leáis){this}"
    )


_MENEUR = "meneu(?:r(?:[·./](?:eu)?se)?|se)"
# Short for Meisterinformation, and for Wednesday among opening hours or in a diary.
_MI = r"(?-i:MI)(?!\W{0,6}(?:(?:ab |von )?\d|geschlossen|ruhetag)|[\s\S]{0,300}\b(?-i:DO|FR)\b)"

FRENCH = Idiom(
    initials=r"(?:nd)?mj|mdj",
    games_own=rf"(?:maître(?:·?sse)?|{_MENEUR})[ -]d[eu][ -](?:jeu|donjon)|gardien(?:·?ne)? des (?:tombes|arcanes)",
    at_the_table=r"m\.j\.|n\.d\.m\.?j\.?|arbitre",
    jobs=f"gardien(?:·?ne)?|{_MENEUR}|conteu(?:r|se)",
    seldom_a_field=_MENEUR,
    tellers="narrat(?:eur|rice)",
    matter="(?:note|info(?:rmation)?|secret|section|partie|détail|contexte|texte|vérité|règle|conseil|astuce|réponse"
    "|solution|suite|aparté|indication|indice|rappel|remarque|commentaire|précision|copie|exemplaire|version|encadré"
    "|aide)s?|mise en place",
    only="uniquement|seulement",
    hidden="secrets?|secrètes?|cachée?s?",
    private="privée?s?",
    truth="vérité|hrp|hors[ -]rp",
    the="la ",
    to_the="au |à la |à l'",
    unmistakable=r"note (?:du |au )?mj\b|(?-i:MJ (?:UNIQUEMENT|SEULEMENT)|RÉSERVÉ AU MJ)\b",
    remark=r"\w{1,20} (?:du )?mj|mj[ -]\w{1,20}",
    cue="joueu|pj|divulg|moi|écran|réalisateur",
    phrases=_french,
    honorific=r"(?:Mme|Mlle|Me|Mgr|Père|Abbé)\b",
    wrapped=r"\b(?i:les?|la|une?|du|des|aux?|[mts](?:on|a|es)|[nv]otre|leurs?|ce|cette)"
    r"(?: (?:seule?|petite?|grande?|lourd|terrible|sombre|affreu(?:x|se)|vieux|triste))?\n(?=[a-zé]|Gardien)"
    r"|(?<=[^\n]{59}[a-zé,])\n(?=(?:secrets?|vérité|gardien) ?:)",
)
GERMAN = Idiom(
    initials="sl",
    games_own="spiel-?(?:leitung|leitende[nr]?|(?:leiter|meister)(?:[:_/*]?in(?:nen)?)?)|grab-?wächter(?:in)?",
    at_the_table="schiedsrichter(?:in)?",
    jobs="(?:meister|hüter|wächter)(?:in)?",
    seldom_a_field="^mi$",
    tellers="erzähler(?:in)?",
    matter="hinweise?|notiz(?:en)?|(?:anmerkung|information|lösung|antwort|erinnerung|fassung|version)(?:en)?|infos?"
    "|geheimnis(?:se)?|abschnitt|teil|details?|hintergrund|material|text|wahrheit|fakten|regeln?|wissen|tipps?"
    "|kommentare?|kopie|exemplar|fortsetzung|bereich",
    only="nur",
    hidden="geheimnis(?:se)?|(?:geheim|verborgen|verdeckt|versteckt)(?:e[rs]?)?",
    private="privat(?:e[rs]?)?",
    truth="wahrheit|out-?time",
    the="die ",
    to_the="an (?:den |die )?",
    unmistakable=r"sl[ -](?:hinweis|notiz|info)\b|(?-i:NUR (?:FÜR )?(?:DIE |DEN )?SL)\b",
    remark=rf"sl[ -]\w{{1,20}}|{_MI}",
    cue=r"spiele|\b(?:scs?|mi)\b|mich|schirm|regie",
    phrases=_german,
    honorific=r"(?:Herr|Frau|Frl|Hr|Fr|Pfarrer|Hauptmann)\b",
    # A noun has a capital wherever it stands, so only its article shows that a sentence goes on.
    wrapped=r"\b(?i:d(?:e[mnrs]|ie|as)|(?:[dkms]?ein|ihr|unser|dies)(?:e[mnrs]?)?|zum|vom|beim)"
    r"(?: (?:und |[a-zäöüß]{2,20} )?[a-zäöüß]{2,20}e[mnrs]?){0,2}"
    r"\n(?=(?:Geheimnis|Wahrheit|Meister|Hüter|Wächter|Notiz|Hinweis))",
)
SPANISH = Idiom(
    initials="dj",
    games_own=r"(?:director(?:/?a|\(a\))?|maestr(?:o/a|[oa])) del? juego"
    r"|guardian(?:/?a)? de (?:la tumba|las tumbas|los arcanos)",
    at_the_table=r"d\.j\.|árbitr[oa]",
    jobs="guardian(?:/?a)?|máster",
    seldom_a_field="máster",
    tellers="narradora?",
    matter="(?:nota|info|secreto|parte|detalle|trasfondo|texto|regla|consejo|respuesta|pista|aparte|aviso|recordatorio"
    "|comentario|copia|dato|apunte)s?|(?:informaci|secci|soluci|versi|aclaraci|indicaci)ón(?:es)?|verdad|material",
    only="solo",
    hidden="secret[oa]s?|ocult[oa]s?",
    private="privad[oa]s?",
    truth="verdad|off[ -]?rol|fuera de personaje",
    the="la ",
    to_the="al |a la ",
    unmistakable=r"nota (?:del |al )?dj\b|(?-i:SOLO (?:PARA )?(?:EL )?DJ)\b",
    # “DJ Paco:” is on the radio.
    remark=r"\w{1,20} del dj",
    cue="jugador|pj|destripe|para mí|pantalla",
    phrases=_spanish,
    honorific=r"(?:Sra?|Srta|Don|Dona|Dra|Padre)\b",
    wrapped=r"\b(?i:el|l[ao]s?|una?|del|al|[ms]is?|[st]us?|nuestr[oa]|este|esta)"
    r"(?: (?:único|pequeño|gran|terrible|oscuro|viejo|triste|pura))?\n(?=[a-z]|Guardi)"
    r"|(?<=[^\n]{59}[a-záéíóú,])\n(?=(?:secretos?|verdad|guardián):)",
)
IDIOMS = {"fr": FRENCH, "de": GERMAN, "es": SPANISH}
NO_IDIOM = Idiom()
