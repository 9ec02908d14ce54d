"""Tells a misspelt skill from another skill."""

_SHORTEST_STEM = 5


def is_slip(typed: str, skill: str) -> bool:
    """A plural, two letters swapped, or one astray. But Diving is not Driving, nor Mining Miming, nor Law Lab."""
    if typed == skill or abs(len(typed) - len(skill)) > 1:
        return False
    same = next((at for at, letter in enumerate(typed) if letter != skill[at : at + 1]), len(typed))
    wrong, right = typed[same:], skill[same:]
    if {wrong, right} == {"", "s"} or (wrong[:2] == right[1::-1] and wrong[2:] == right[2:]):
        return True
    is_one_letter = wrong[1:] in (right, right[1:]) or wrong == right[1:]
    return is_one_letter and same > 0 and len(skill.removesuffix("ing")) >= _SHORTEST_STEM
