"""Ordinary words that tell a monster from what it carries, where the lore knows neither."""

from gravepress.systems.when_darkness_falls.plurals import singulars

_WEAPONS = frozenset("""
    armor armour axe bat battleaxe bayonet blade blunderbuss bomb bow cane chain chainsaw claw cleaver club cosh
    crossbow crowbar cudgel cutlass dagger dynamite flail flamethrower grenade gun halberd hammer handgun harpoon
    hatchet hook javelin knife knives lance longbow mace machete musket net pick pickaxe pike pistol pitchfork
    rapier revolver rifle saber sabre scimitar scythe shield shotgun shovel sickle sling spade spear staff stake stave
    stick sword torch trident weapon whip
    amulet book chalice lantern rope scroll tome wand
""".split())  # noqa: SIM905  # fmt: skip
_CREATURES = frozenset("""
    acolyte banshee cultist demon dog gargoyle ghost ghoul goblin golem henchman hound lycanthrope monk mummy ogre
    priest priestess rat skeleton sorcerer spectre spider thug troll villager visitation werewolf witch wolf wraith
    zombie
""".split())  # noqa: SIM905  # fmt: skip
# Counted and capitalised in a clue's protection, and yet no monster.
_THINGS = frozenset("""
    act action alarm arm arrow att bar barrel bell bolt boulder box candle character chest clue coffin crate damage dart
    day def door feet foot gate grave hit hour inch int key lever lock metre mile mine minute move nail padlock pit
    point round rune seal snare spike stair step stone trap trapdoor tripwire turn wall ward wire wound yard year
""".split())  # noqa: SIM905  # fmt: skip
# After a monster's name, these make it a thing: a wolf trap.
_RELICS = frozenset("""
    bait bone carcass carving corpse costume dropping dung effigy egg fang feather footprint fur head horn idol key mask
    painting pelt picture rug skin skull snare statue statuette tapestry tooth totem track trap trophy
""".split())  # noqa: SIM905  # fmt: skip
# What guards do, as it is said of several.
_DEEDS = frozenset("""
    ambush appear arrive attack charge climb come crawl defend doze drop emerge guard haunt hide hold hunt keep leap lie
    live lurk nest patrol protect prowl rise roam roost sit sleep stand wait wake watch
""".split())  # noqa: SIM905  # fmt: skip
# These may follow a name without making a longer one of it.
_NO_NOUNS = frozenset("""
    about above across after again against all alone along also among and armed around as asleep astride at atop awake
    before behind below beneath beside between beyond bound but by came can could did each for from had have held here
    hid hidden if in inside into is it just kept lay led may might must near nearby next now of off on once only onto
    or out outside over plus ready sat set should sits slept so still stood sworn that the then there they through to
    too under until up upon were when where which while who whom whose will with within without woken would x
""".split())  # noqa: SIM905  # fmt: skip


def _ends_in(words: str, known: frozenset[str]) -> bool:
    """The last word names the thing: a rusty axe, or the Axe of Doom."""
    head = words.lower().partition(" of ")[0].replace("-", " ").split()
    return bool(head) and not known.isdisjoint(singulars(head[-1].strip(".")))


def is_weapon(words: str) -> bool:
    return _ends_in(words, _WEAPONS)


def is_creature(words: str) -> bool:
    return _ends_in(words, _CREATURES)


def is_thing(words: str) -> bool:
    return _ends_in(words, _THINGS)


def is_plural_creature(words: str) -> bool:
    head = words.lower().partition(" of ")[0].replace("-", " ").split()
    return is_creature(words) and head[-1].strip(".") not in _CREATURES


def is_relic(word: str) -> bool:
    return _ends_in(word, _RELICS)


def is_deed(word: str) -> bool:
    return _ends_in(word, _DEEDS)


def may_be_noun(word: str) -> bool:
    word = word.lower()
    return not (word in _NO_NOUNS or is_deed(word) or word.endswith(("ed", "ing", "ly")))
