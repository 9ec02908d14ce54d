"""Ordinary words that tell a monster from what it carries, where the lore knows neither."""

from gravepress.systems.when_darkness_falls.lore import singulars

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
    act action arm att bar candle character clue damage def door feet foot gate hit inch int key lock move padlock pit
    point seal snare trap tripwire turn ward wound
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
