"""What content warnings are commonly about, and the English words that show it.

Each is the start of a word; with a `*` before it, any part of one; with a `.` after it, all of one but an s.
A `_` is a space.
"""

from gravepress.core.messages import message

_BURIAL = "buried burial entomb"
_KILLING = """
    *murder *kill *cide. execut lynch behead decapitat massacre slaughter slain slay assassin sacrific cannibal strangl
    strangul hanging hanged gallows noose poison shoot shot. put_down holocaust the_stake alive
"""
_MAIMING = "mutilat dismember amputat decapitat behead flay disembowel eviscerat impal maim blinding cannibal"
_TORTURE = "tortur waterboard caned caning whipp flog punish"
_OF_MINORS = "pedoph paedoph grooming groomed underage csa."
_SEXUAL_HARM = f"""
    rape. raped raping rapist sexual_assault sexual_violence sa. molest incest consen nonconsen groping harass traffick
    {_OF_MINORS}
"""
_SUICIDE = "suicid own_life own_live herself himself themsel oneself ending_it overdos hanging hanged noose euthan"

SUBJECTS = {
    "Abuse and cruelty": f"""
        *abus cruel bully bulli neglect gaslight humiliat beating beaten domestic coerc stalk manipulat exploit sadis
        abandon *slav mistreat {_TORTURE} {_SEXUAL_HARM}
    """,
    "Addiction": "addict alcohol drunk drink drug overdos opium opiate opioid heroin. cocaine laudanum substance gambl",
    "Animals": """
        animal pet. dog. hound pup. puppy puppies cat. kitten horse pony livestock cattle cow. sheep lamb. pig. goat
        bird rabbit rat. mice mouse snake wolf wolves vivisect
    """,
    "Bigotry": """
        racis racial sexis misogyn homophob transphob xenophob islamophob bigot antisemit anti_semit ableis slur. *slav
        lynch nazi fascis genocid segregat discriminat prejudic hate colonial pogrom holocaust eugenic caste.
    """,
    "Blood and bodies": f"""
        *blood bleed gore gory wound injur corpse remains cadaver body. bodies crush flesh organ. entrail eye. teeth
        tooth bone skin decay rotting autops dissect cremat disfigur {_MAIMING} {_TORTURE}
    """,
    "Children": f"""
        *child kid. baby babies infan toddler newborn *boy. *girl. teen adolescen minor. youth young juvenile orphan
        son. daughter school pupil nursery cot. cradle year_old years_old still_born stillb {_OF_MINORS}
    """,
    "Confinement": f"""
        confin claustrophob *prison captiv locked trapped kidnap abduct restrain cage hostage jail tight_space enclosed
        small_space cave_in chained {_BURIAL}
    """,
    "Death": f"""
        death dead die. died dying fatal corpse remains grief griev bereave mourn funeral cremat drown terminal stillb
        miscarr suicid own_life own_live euthan loss_of_a {_BURIAL} {_KILLING}
    """,
    "Drowning and suffocation": f"""
        drown suffocat asphyxi chok strangl strangul smother breath hanging hanged noose water underwater flood
        {_BURIAL}
    """,
    "Fire": "*fire fiery *burn arson *flam *blaz immolat scald smoke explosi cremat inferno pyre pyro scorch incinerat",
    "Hunger": "starv hunger hungry famine anorexi bulimi eating malnutri malnour emaciat thirst",
    "Illness and medicine": """
        ill. illness sick diseas plague infect contagi epidemic pandemic cancer medic surg hospital needle inject
        syringe paralys paralyz poison radiation heart. vomit seizure coma. dentist dental dementia amputat asylum
    """,
    "Insects and spiders": """
        insect spider arachn bug. maggot *worm larva beetle wasp bee. ant. *roach parasit fly. flies lice leech swarm
        infest scorpion centipede moth.
    """,
    "Loss of self": """
        possess mind. brainwash hypno amnesi memory memories dementia madness *sanity insane mental psycho hallucin
        identity autonomy unreality delusion paranoi dissociat
    """,
    "Pregnancy": "pregnan *birth stillb still_born miscarr abortion fetus foetus unborn infertil womb",
    "Sex and sexual violence": f"sex. sexual nud naked prostitut seduc erotic porn necrophil {_SEXUAL_HARM}",
    "Suicide and self-harm": f"selfharm selfinjur selfmutilat selfimmolat selfsacrific cutting {_SUICIDE}",
    "Violence": f"""
        violen assault attack stab *gun weapon war. warfare combat fight beating beaten bomb
        terroris knife brutal {_KILLING} {_MAIMING} {_TORTURE} {_SEXUAL_HARM}
    """,
}

SUBJECT = "content warning"
# For the catalogue of messages.
LABELS = (
    message("Abuse and cruelty", context="content warning"),
    message("Addiction", context="content warning"),
    message("Animals", context="content warning"),
    message("Bigotry", context="content warning"),
    message("Blood and bodies", context="content warning"),
    message("Children", context="content warning"),
    message("Confinement", context="content warning"),
    message("Death", context="content warning"),
    message("Drowning and suffocation", context="content warning"),
    message("Fire", context="content warning"),
    message("Hunger", context="content warning"),
    message("Illness and medicine", context="content warning"),
    message("Insects and spiders", context="content warning"),
    message("Loss of self", context="content warning"),
    message("Pregnancy", context="content warning"),
    message("Sex and sexual violence", context="content warning"),
    message("Suicide and self-harm", context="content warning"),
    message("Violence", context="content warning"),
)
