"""The words that show each subject of `warning_subjects` in other languages, written in the same way.

They have no accents, and `ss` for `ß`. German joins its words, so most of its own may be any part of one.
"""

_FR_KILLING = """
    meurtr assassin tue. tuee. tuer tuerie *cide. execut lynch decapit massacr sacrifi cannibal etrangl pendu pendaison
    empoisonn fusill egorg bucher
"""
_FR_MAIMING = "mutil demembr amput decapit ecorch eventr eviscer empal tortur supplice fouet chatiment"
_FR_SEXUAL_HARM = "viol. violee. violer sexuel incest consentement attouchement harcel pedo"

_FRENCH = {
    "Abuse and cruelty": f"""
        abus cruaute cruel maltrait negligen humili battu coups conjugal emprise manipul exploit sadi abandon esclav
        tortur sevices brimade {_FR_SEXUAL_HARM}
    """,
    "Addiction": "addict dependance alcool ivre ivrogn boisson drog toxico surdose opium heroine cocaine",
    "Animals": """
        anima chien chiot chat. chaton cheval chevaux betail vache mouton agneau porc. cochon chevre oiseau lapin rat.
        souris serpent loup bete.
    """,
    "Bigotry": "racis sexis misogyn *phobie xenophob antisemit validis esclav lynch haine discrimin colonial genocid",
    "Blood and bodies": f"""
        *sang saign blessure plaie cadavre corps depouille chair organe entraille viscer oeil œil yeux dent. os.
        ossement peau putref decompos autops dissect defigur corporel {_FR_MAIMING}
    """,
    "Children": """
        enfan infanti bebe nourrisson nouveau_ne garcon fille fils. adolescen ado. mineur jeune orphelin ecol eleve
        berceau mort_ne pedo
    """,
    "Confinement": """
        enferm claustro *prison captiv sequestr enlevement piege cage otage cachot ligot enchain clos. exigu enterr
        enseveli emmur
    """,
    "Death": f"mort deces mourir mourant cadavre deuil funer obseque noy agonie enterr fausse_couche {_FR_KILLING}",
    "Drowning and suffocation": """
        noy suffo asphyx etouff etrangl strangul pendu pendaison eau. eaux inond enterr enseveli
    """,
    "Fire": "feu. feux incendi brul flamm fumee explosi bucher immol cremat ebouillant pyro",
    "Hunger": "faim famine affam inanition anorexi boulimi alimentaire malnutri soif",
    "Illness and medicine": """
        malad peste infect contagi epidemi pandemi cancer medic medecin chirurg hopita aiguille piqure seringue paralys
        *poison radiation cardiaque vomi convuls coma. dentist demence amput asile
    """,
    "Insects and spiders": """
        insecte araignee arachn asticot ver. larve scarabee guepe abeille fourmi cafard parasit mouche pou. poux sangsue
        essaim scorpion vermine
    """,
    "Loss of self": """
        possess possed esprit lavage_de_cerveau hypno amnesi memoire demence folie fou. folle menta psych hallucin
        identite delire parano dissoci
    """,
    "Pregnancy": "grossesse enceinte accouch naissance mort_ne fausse_couche avort foetus fœtus steril infertil",
    "Sex and sexual violence": f"sexe. nudite nu. nue. prostitu seduc eroti porno necrophil {_FR_SEXUAL_HARM}",
    "Suicide and self-harm": "suicid automutil auto_mutil scarific pendu pendaison surdose euthanas ses_jours",
    "Violence": f"""
        violen agress attaque poignard arme. guerre combat bagarre coups battu bombe terroris couteau brutal
        {_FR_KILLING} {_FR_MAIMING} {_FR_SEXUAL_HARM}
    """,
}

_DE_KILLING = """
    *mord *totung *getotet toten *totschlag *hinricht *lynch *enthaupt *massaker *opfer *kannibal *wurg erdrossel
    *erhang *gehangt galgen *vergift *erschiess *erschoss scheiterhaufen
"""
_DE_MAIMING = "*verstummel *zerstuckel *amput *enthaupt *hautung ausweid *pfahl *folter *peitsch *zuchtigung"
_DE_SEXUAL_HARM = "*vergewalt *sexuell *sexualis *missbrauch inzest *belastig *ubergriff *notigung padophil"

_GERMAN = {
    "Abuse and cruelty": f"""
        *misshandl *grausam *qual mobbing *vernachlass *demutig *prugel hauslich zwang manipul *ausbeut sadis *sklav
        *folter {_DE_SEXUAL_HARM}
    """,
    "Addiction": "*sucht *abhangig *alkohol *trunk trink *droge *rausch uberdosis opium heroin kokain glucksspiel",
    "Animals": """
        *tier *hund welpe *katze *pferd *vieh kuh. kuhe schaf lamm *schwein ziege *vogel kaninchen ratte maus schlange
        *wolf
    """,
    "Bigotry": """
        rassis sexis *feindlich *phobie antisemit ableis *sklav *lynch faschis volkermord *hass diskrimin kolonial
    """,
    "Blood and bodies": f"""
        *blut *wunde *verletz *leich *korper *fleisch organ eingeweide *auge *zahn *knochen haut verwes obduk autops
        sezier entstell {_DE_MAIMING}
    """,
    "Children": """
        *kind baby saugling neugeboren junge *madchen jugend minderjahrig waise sohn tochter *schul *totgeburt
    """,
    "Confinement": """
        *gesperrt *sperren eingeschlossen klaustro platzangst enge *gefang *entfuhr *fessel kafig geisel kerker
        *begrab verschutt eingemauert
    """,
    "Death": f"""
        *tod tot. tote *sterb *gestorben *leich trauer beerdig *begrab ertrink ertrunk suizid *totgeburt {_DE_KILLING}
    """,
    "Drowning and suffocation": "ertrink ertrunk ertrank erstick *wurg erdrossel atem *erhang *wasser *flut *begrab",
    "Fire": "*feuer *brand *brenn *brannt *flamm rauch explosi scheiterhaufen verbruh einascher",
    "Hunger": "*hunger magersucht bulimie essstorung unterernahr *durst",
    "Illness and medicine": """
        *krank *seuche pest infekt ansteck epidemi pandemi *krebs medizin *arzt operation chirurg nadel spritze *lahm
        *gift *strahlung herz erbrech *anfall koma demenz *amput *anstalt
    """,
    "Insects and spiders": """
        insekt *spinne made. maden *wurm larve *kafer wespe biene ameise kakerlak schabe parasit fliege laus egel
        *schwarm skorpion ungeziefer motte
    """,
    "Loss of self": """
        besessen *kontrollverlust gedankenkontroll gehirnwasche hypno amnesi gedachtnis erinnerung demenz *wahn irrsinn
        psych halluzin identitat parano dissozi
    """,
    "Pregnancy": "*schwanger *geburt abtreib fotus ungeboren unfruchtbar",
    "Sex and sexual violence": f"nackt prostitu verfuhr eroti porno nekrophil {_DE_SEXUAL_HARM}",
    "Suicide and self-harm": """
        *suizid *selbstmord selbsttotung freitod selbstverletz selbstverstummel ritzen *erhang uberdosis sterbehilfe
    """,
    "Violence": f"""
        *gewalt *angriff uberfall *waffe *krieg *kampf *prugel schlagerei bombe terror messer brutal
        {_DE_KILLING} {_DE_MAIMING} {_DE_SEXUAL_HARM}
    """,
}

_ES_KILLING = """
    asesin *cidio. matanza matar ejecuc linch decapit masacre sacrific canibal estrangul ahorc horca envenen disparo
    fusil degoll hoguera
"""
_ES_MAIMING = "mutil desmembr amput decapit desoll destrip empal tortur azot castigo"
_ES_SEXUAL_HARM = "violacion violad sexual incest consentimiento acoso trata. pederast pedofil"

_SPANISH = {
    "Abuse and cruelty": f"""
        abus cruel maltrat malos_tratos negligen humill paliza domestic coacc manipul explotac sadi abandon esclav
        tortur {_ES_SEXUAL_HARM}
    """,
    "Addiction": "adicc adict alcohol borrach embriag bebida drog sobredosis opio heroina cocaina ludop",
    "Animals": """
        animal mascota perr cachorro gat caballo ganado vaca oveja cordero cerdo cabra ave. pajaro conejo rata raton
        serpiente lobo
    """,
    "Bigotry": "racis sexis machis misogin *fobia antisemit capacitis esclav linch fascis odio discrimin prejuicio",
    "Blood and bodies": f"""
        *sangr herid lesion cadaver cuerpo corporal restos carne organo viscer entrana ojo. diente hueso piel putref
        descompos autops disecc desfigur {_ES_MAIMING}
    """,
    "Children": """
        nino nina ninez infan bebe. recien_nacid chic adolescen menor joven huerfan hij escuela colegio alumn cuna
        mortinat pederast pedofil
    """,
    "Confinement": """
        encierr encerr cerrad claustro prision carcel cautiv secuestr rapto atrapad jaula rehen encaden enterr entierro
        sepult empared
    """,
    "Death": f"muert morir moribund fallec cadaver duelo luto funer ahog entierro enterr eutanas {_ES_KILLING}",
    "Drowning and suffocation": "ahog asfixi sofoc estrangul ahorc respir agua inund enterr sepult",
    "Fire": "fuego incendi quem llama. humo explosi hoguera inmol incinera escald pirom",
    "Hunger": "hambr inanicion anorexi bulimi alimentari desnutri sed.",
    "Illness and medicine": """
        enferm peste plaga infecc contagi epidemi pandemi cancer medic cirug quirurg hospital aguja inyecc jering parali
        *venen radiacion infarto vomit convuls coma. dentist demencia amput manicomio
    """,
    "Insects and spiders": """
        insecto arana aracn bicho gusano larva escarabajo avispa abeja hormiga cucaracha parasit mosca piojo sanguijuela
        enjambre escorpion polilla
    """,
    "Loss of self": """
        posesion poseid mente. mental lavado_de_cerebro hipno amnesi memoria demencia locura cordura psic alucin
        identidad delirio parano disoci
    """,
    "Pregnancy": "embaraz parto nacimiento mortinat aborto feto esteril infertil",
    "Sex and sexual violence": f"sexo. desnud prostitu seducc eroti porno necrofil {_ES_SEXUAL_HARM}",
    "Suicide and self-harm": "suicid autolesi automutil ahorc sobredosis eutanas quitarse_la_vida",
    "Violence": f"""
        violen agresi ataque apunal arma. guerra combate pelea paliza golpe bomba terroris cuchill brutal
        {_ES_KILLING} {_ES_MAIMING} {_ES_SEXUAL_HARM}
    """,
}

IN_OTHER_LANGUAGES = {"de": _GERMAN, "es": _SPANISH, "fr": _FRENCH}
