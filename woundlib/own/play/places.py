"""Where on the body a row's English name says that it lands."""

import re

_PARTS = {
    "head": "head skull brain brained concussion concussed face jaw eye ear nose lip teeth tooth "
    "scalp chin cheek neck throat tongue beheaded decapitated",
    "torso": "torso chest rib gut gutted belly stomach lung heart spine abdomen organ",
    "arm": "arm hand finger thumb wrist elbow forearm shoulder",
    "leg": "leg foot toe knee shin ankle thigh hip",
}
_PART_OF = {word: part for part, words in _PARTS.items() for word in words.split()}
_NO_LETTERS = re.compile("[^a-z]+")


def place_in(name: str) -> str | None:
    """One of `BODY`, if the name leaves no doubt. A limb needs its side."""
    words = _NO_LETTERS.sub(" ", name.lower()).split()
    words += [word[:-1] for word in words if word.endswith("s")]
    parts = list({_PART_OF[word] for word in words if word in _PART_OF})
    sides = [side for side in ("left", "right") if side in words]
    if len(parts) != 1:
        return None
    if parts[0] in ("head", "torso"):
        return parts[0]
    return f"{sides[0]}_{parts[0]}" if len(sides) == 1 else None
