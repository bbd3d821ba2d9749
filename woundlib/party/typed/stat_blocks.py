"""Finds a foe's name, HP, armour and attack in a B/X line or a fifth-edition stat block."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.text import normalised
from woundlib.party.state.checks import LONGEST_NOTE

# An attack bonus becomes a chance to hit against this ascending AC: chain mail.
USUAL_AC = 14
_DIGITS = "0123456789"
_MARKUP = "*_#> \t"
_SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
_ARMOUR = ("ac", "armor", "armour")
_BX_LABELS = ("ac", "hd", "hp", "al", "mv", "na")
_ATTACK_LABELS = ("att", "atk", "#at", "#att", "at", "attack", "attacks")
_DAMAGE_LABELS = ("hit", "dmg", "dam", "damage", "d", "dg") + _ATTACK_LABELS
_NOT_DAMAGE = ("hd", "hp", "na", "points")
_COUNTS = ("one", "two", "three", "four", "five", "six")
_LOOK_AHEAD = 7
_START_OF_A_NOTE = 100
_MOST_ATTACKS = 10
_THAC0_OF_NO_BONUS = 19


class StatBlock:
    """A `heading` that names the foe, the HP of each (or one for all), and the rest as a `note`.

    `values` has any `hd` and `init` that it gives.
    """

    def __init__(self, heading: str, hps: Sequence[str], note: str, values: Values) -> None:
        self.heading = heading
        self.hps = hps
        self.note = note[:LONGEST_NOTE].strip()
        self.values = values


def with_stat_blocks(text: str) -> list[Any]:
    """The lines of a text, with a `StatBlock` in place of those that make one."""
    lines = [line.replace("*", "").strip(_MARKUP) for line in text.split("\n")]
    given = [(line, raw) for line, raw in zip(lines, text.split("\n")) if line.strip("-|: ")]
    lines = [line for line, _ in given]
    starts = [start for start in [_start(lines, at) for at in range(len(lines))] if start >= 0]
    starts.append(len(lines))
    found: list[Any] = [_bx_line(line) or raw for line, raw in given[: starts[0]]]
    for start, stop in zip(starts, starts[1:]):
        found += _block(lines[start:stop])
    return found


def armour_class(note: str) -> str:
    """`AC 15` or `AC 6 [13]` from the start of a note, or ""."""
    start = note[:_START_OF_A_NOTE]
    words = _words(start) if "ac" in start.lower() or "rmo" in start.lower() else []
    ac = _after(words, ("ac", "class"))
    if not _is_number(ac):
        return ""
    other = "".join(words[words.index(ac) + 1 :][:1])
    return f"AC {ac} [{other}]" if f"[{other}]" in start else f"AC {ac}"


def attack_in(note: str) -> Values:
    """Those of `hits`, `damage` and `attacks` that a note gives plainly, as a trial takes them."""
    words = _words(note)
    found = (("hits", _hits(words)), ("damage", _damage(words)), ("attacks", _attacks(words)))
    return {name: value for name, value in found if value}


def _words(text: str) -> list[str]:
    text = " ".join([normalised(word) for word in text.split()]).replace("×", " x ")
    for mark in ",;:()[]*|=":
        text = text.replace(mark, " ")
    words = []
    for word in " ".join(text.split()).replace(" + ", "+").replace(" - ", "-").split():
        number = word[:-2] if word.endswith("hp") else ""
        words += ["hp", number] if number.isdigit() else [word.rstrip(".")]
    return words


def _after(words: Sequence[str], labels: Sequence[str]) -> str:
    """The first word that has a digit and follows one of the labels."""
    for label, word in zip(words, words[1:]):
        if label in labels and (word == "½" or [c for c in word if c in _DIGITS]):
            return word
    return ""


def _is_number(word: str) -> bool:
    return (word[1:] if word[:1] in "+-" else word).isdigit() and len(word) < len("10000")


def _is_dice(word: str) -> bool:
    return "d" in word and word[-1] in _DIGITS and not word.strip(_DIGITS + "d+-")


def _start(lines: Sequence[str], at: int) -> int:
    """Where a block begins if this line is its armour class, or else -1."""
    words = _words(lines[at][:_START_OF_A_NOTE])
    if not (at and words and words[0] in _ARMOUR and armour_class(lines[at])):
        return -1
    has_size = at > 1 and "".join(_words(lines[at - 1])[:1]) in _SIZES
    start = at - (2 if has_size else 1)
    return start if _hp(_words(" ".join(lines[at : at + 4]))) else -1


def _hp(words: Sequence[str]) -> list[str]:
    """The HP as listed, or else the Hit Dice as a roll."""
    hp = _after(words, ("hp", "points"))
    if hp:
        listed = [hp]
        for word in words[_place(words, hp) + 1 :] if hp.isdigit() else ():
            if not word.isdigit():
                break
            listed.append(word)
        return listed
    hd = _after(words, ("hd", "dice"))
    count = hd[: len(hd) - len(hd.lstrip(_DIGITS))]
    if hd in ("½", "1/2"):
        return ["1d4"]
    return [hd if _is_dice(hd) else f"{count}d8{hd[len(count) :]}"] if count else []


def _place(words: Sequence[str], hp: str) -> int:
    return next(
        at for at in range(1, len(words)) if words[at] == hp and words[at - 1] in ("hp", "points")
    )


def _stat_block(heading: str, stats: str) -> StatBlock:
    words = _words(stats)
    values = {"hd": _after(words, ("hd",)), "init": _after(words, ("init", "initiative"))}
    return StatBlock(heading, _hp(words), stats, {k: it for k, it in values.items() if it})


def _block(lines: Sequence[str]) -> list[Any]:
    """A block of several lines, and then any B/X lines that follow it."""
    others = [at for at, line in enumerate(lines) if at > 1 and _bx_line(line)] + [len(lines)]
    body = list(lines[1 : others[0]])
    if "".join(_words(body[0])[:1]) in _SIZES:
        body[:2] = body[:2][::-1]
    block = _stat_block(lines[0], "\n".join(body))
    actions = [at for at, line in enumerate(body) if line.lower() == "actions"]
    if actions and len("\n".join(body)) > LONGEST_NOTE:
        block.note = "\n".join(body[:1] + body[actions[0] :])[:LONGEST_NOTE].strip()
    return [block] + [_bx_line(line) or line for line in lines[others[0] :]]


def _bx_line(line: str) -> StatBlock | None:
    """`Goblins (6): AC 6, HD 1-1, ...`, where the name runs up to the first label."""
    words = _words(line) if "hd" in line.lower() else []
    if not (_after(words, ("hd",)) and (_after(words, ("ac",)) or not _after(words, ("hp",)))):
        return None
    pieces = line.replace("(", " (").split()
    at = [("".join(_words(piece)[:1]) in _BX_LABELS) for piece in pieces + ["hd"]].index(True)
    if not (0 < at < len(pieces) and _hp(words)):
        return None
    stats = " ".join(pieces[at:])
    stats = (
        stats[1:].rstrip(".")[:-1] if stats[0] == "(" and stats.rstrip(".")[-1] == ")" else stats
    )
    return _stat_block(" ".join(pieces[:at]).rstrip(":,;.- "), stats)


def _hits(words: Sequence[str]) -> str:
    percent = _after(words, ("hits",))
    if percent.endswith("%") and percent[:-1].isdigit() and int(percent[:-1]) <= 100:
        return percent
    thac0, hd = _after(words, ("thac0", "thaco")), _after(words, ("hd",))
    said = [
        words[at] for at in range(len(words) - 2) if list(words[at + 1 : at + 3]) == ["to", "hit"]
    ]
    said = [it for it in said + [_after(words, ("roll", "ab", "atk"))] if it[:1] in ("+", "-")]
    count = hd[: len(hd) - len(hd.lstrip(_DIGITS))]
    if said and _is_number(said[0]):
        bonus = int(said[0])
    elif _is_number(thac0):
        bonus = _THAC0_OF_NO_BONUS - int(thac0)
    elif _is_number(count) or hd == "½":
        bonus = int(count or 1) - (0 if "+" in hd else 1)
    else:
        return ""
    return f"{5 * max(1, min(21 - USUAL_AC + bonus, 19))}%"


def _damage(words: Sequence[str]) -> str:
    for at, label in enumerate(words):
        for word in words[at + 1 : at + _LOOK_AHEAD] if label in _DAMAGE_LABELS else ():
            if word in _NOT_DAMAGE:
                break
            dice = _as_dice(word.partition("/")[0])
            if dice:
                return dice
    # A short note such as "AC 13, 1d6" has no labels.
    is_short = len(words) <= _LOOK_AHEAD and not [it for it in words if it in _NOT_DAMAGE]
    return "".join([word for word in words if is_short and _is_dice(word)][:1])


def _as_dice(word: str) -> str:
    """Dice, or a range such as `2-8` as the dice that it stands for."""
    low, _, high = word.partition("-")
    if not (_is_number(low) and high.isdigit() and _is_number(high) and 0 < int(low) < int(high)):
        return word if _is_dice(word) else ""
    count, top = int(low), int(high)
    return f"1d{top - count + 1}+{count - 1}" if top % count else f"{count}d{top // count}"


def _attacks(words: Sequence[str]) -> int:
    made = [word for verb, word in zip(words, words[1:]) if verb == "makes" and word in _COUNTS]
    before = [word for word, noun in zip(words, words[1:]) if noun == "attacks"]
    if made and "multiattack" in words:
        return _COUNTS.index(made[0]) + 1
    said = [_after(words, _ATTACK_LABELS).rstrip("x")] + before
    return ([int(it) for it in said if it.isdigit() and 0 < int(it) <= _MOST_ATTACKS] + [0])[0]
