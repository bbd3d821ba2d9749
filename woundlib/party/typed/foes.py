"""Reads foes as a GM says them: `6 goblins, 4 hp`, `ogre 26; wolf x3 (2d8 hp)`."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import Dice
from woundlib.core.errors import InputError
from woundlib.core.fields import Notation, Text
from woundlib.core.reading import named
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import capital, normalised, quoted, trimmed
from woundlib.party.state.initiative import INITIATIVE, read_initiative
from woundlib.party.typed import typed_lines
from woundlib.party.typed.stat_blocks import StatBlock, with_stat_blocks
from woundlib.party.typed.typed_lines import COMMA, is_amount

FOES = Text("Foes", longest=8000, lines=True, hint="Such as: 6 goblins, 4 hp").but(name="foes")
_DICE = Notation("")
_ADVICE = "Write it like: 6 goblins, 4 hp."
_COUNTS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_FILLERS = ("with", "at", "of", "each", "apiece", "ea", "have", "has", "-", "and", "&", "+", "x")
_NEXT_GROUP = ("and", "&", "+", "plus")
# Plural endings, longest first, and what each is in the singular.
_ENDINGS = [(it + "s", it) for it in ("zombie", "pixie", "nixie", "faerie", "genie", "brownie")]
_ENDINGS += [(it, it) for it in ("shamen", "cyclops", "chaos", "ss", "us", "is")]
_ENDINGS += (
    ("thieves", "thief"),
    ("knives", "knife"),
    ("people", "person"),
    ("children", "child"),
    ("geese", "goose"),
    ("mice", "mouse"),
    ("lice", "louse"),
    ("oxen", "ox"),
    ("arves", "arf"),
    ("lves", "lf"),
    ("sses", "ss"),
    ("ches", "ch"),
    ("shes", "sh"),
    ("xes", "x"),
    ("ies", "y"),
    ("men", "man"),
    ("s", ""),
)


class Group:
    """`count` foes of one `name`. Their `values` are as typed, and a `note` has all else."""

    def __init__(self, count: Dice, name: str, values: Values, note: str) -> None:
        self.count = count
        self.name = name
        self.values = values
        self.note = note


def read_foes(text: Any, rules: RuleSet) -> list[Group]:
    """A group for each line, or each part of one."""
    labels = typed_lines.labels_of(typed_lines.numeric(rules.fields + (INITIATIVE,)))
    groups = []
    for found in with_stat_blocks(FOES.read(text)):
        if isinstance(found, StatBlock):
            groups += named(quoted(found.heading), _from_stat_block, found, labels)
            continue
        for line in found.split(";"):
            words = typed_lines.words_of(typed_lines.without_workings(line, dice=True), labels)
            groups += [
                named(quoted(line.strip()), _group, it, labels) for it in _split(words, labels)
            ]
    if not groups:
        raise InputError(f"Nobody is named. {_ADVICE}")
    return groups


def _from_stat_block(block: StatBlock, labels: Values) -> list[Group]:
    """One group, or one for each of the HP that it lists."""
    hps, words = block.hps, typed_lines.words_of(block.heading, labels)
    has_count = [
        word for word in words if is_amount(trimmed(word, "x×")) or word.lower() in _COUNTS
    ]
    count = [] if has_count or len(hps) == 1 else [str(len(hps))]
    group = _group(count + words + [COMMA, "hp", hps[0]], labels)
    values = {labels[key]: it for key, it in block.values.items() if key in labels}
    if "hit_dice" in values:
        digits = values["hit_dice"].replace("+", "-").replace("/", "-").partition("-")[0]
        values["hit_dice"] = digits if digits.isdigit() else "1"
    group.values, group.note = group.values | values, block.note
    if len(hps) == 1:
        return [group]
    return [Group(Dice((), 1), group.name, group.values | {"max_hp": hp}, group.note) for hp in hps]


def _split(words: list[str], labels: Values) -> list[list[str]]:
    """`6 goblins, 4 hp and an ogre, 26 hp` is two groups: each has a name and then its HP."""
    keys = [normalised(word) for word in words]
    marks = [at for at, key in enumerate(keys) if labels.get(key) == "max_hp"]
    # `hits 40%` is a chance to hit.
    marks = [at for at in marks if not "".join(keys[at + 1 : at + 2]).endswith("%")]
    starts = [0]
    for first, second in zip(marks, marks[1:]):
        for at in range(first + 1, second - 1):
            name = [key for key in keys[at + 1 : at + 3] if not is_amount(key)][:1]
            is_name = name and name[0] not in labels and name[0] not in _FILLERS + (COMMA, "ac")
            if keys[at] in _NEXT_GROUP + (COMMA,) and is_name:
                starts.append(at + 1)
                break
    parts = [words[start:stop] for start, stop in zip(starts, starts[1:] + [len(words)])]
    return [part for part in parts if typed_lines.phrases(part)]


def _group(words: list[str], labels: Values) -> Group:
    count, words = _take_count(words)
    values, left = typed_lines.take_labelled(words, labels)
    parts = [part for part in [_trimmed(part) for part in typed_lines.phrases(left)] if part]
    if not parts or is_amount(parts[0][0]):
        raise InputError(f"it has no name. {_ADVICE}")
    name, rest = parts[0], parts[1:]
    bare = [at for at in range(len(rest)) if _is_bare(rest, at)]
    numbers = [rest[at][0] for at in bare]
    rest = [part for at, part in enumerate(rest) if at not in bare]
    if "max_hp" not in values:
        if not (numbers or is_amount(name[-1])):
            raise InputError(f"it has no HP. {_ADVICE}")
        values["max_hp"] = numbers.pop() if numbers else name.pop()
    if count is not None or _singular(_trimmed(name) or [""]) == _trimmed(name):
        # After a count, or the name of one creature, dice are Hit Dice or damage.
        rest += [[number] for number in numbers if "d" in normalised(number)]
        numbers = [number for number in numbers if "d" not in normalised(number)]
    if numbers and count is None:
        count = numbers.pop(0)
    if numbers:
        raise InputError(f"it does not say what {quoted(numbers[0])} is. {_ADVICE}")
    how_many: Dice = named("how many", _DICE.parse, count or 1)
    if how_many.lowest() < 1:
        raise InputError("there must be at least one.")
    name = _singular(_trimmed(name)) if how_many.highest() > 1 else _trimmed(name)
    if not name:
        raise InputError(f"it has no name. {_ADVICE}")
    note = ", ".join([" ".join(part) for part in rest])
    # MicroPython has capitals only for ASCII, and every device must give the same name.
    called = capital(" ".join(name)) if name[0] < "\x80" else " ".join(name)
    return Group(how_many, called, typed_lines.with_hp_split(values), note)


def _is_bare(parts: list[list[str]], at: int) -> bool:
    """Whether a phrase is a number with no label. Dice after a chance to hit are its damage."""
    part, before = parts[at], [normalised(word) for word in parts[at - 1]] if at else []
    is_damage = "d" in normalised(part[0]) and ("hit" in before or "hits" in before)
    return len(part) == 1 and is_amount(part[0]) and not is_damage


def _take_count(words: list[str]) -> tuple[Any, list[str]]:
    """The count in `6 goblins`, `six goblins`, `6x goblin` or `goblin x6`, and the other words."""
    keys = [normalised(word).replace("×", "x").replace("*", "x") for word in words]
    while keys[0] in ("-", "x", "•", COMMA) and len(keys) > 1:
        keys, words = keys[1:], words[1:]
    if keys[0] in _COUNTS + ["a", "an"] and keys[1:2] != [COMMA]:
        return (_COUNTS.index(keys[0]) + 1 if keys[0] in _COUNTS else 1), words[1:]
    if is_amount(keys[0].rstrip("x")) and keys[1:2] != ["hp"]:
        return keys[0].rstrip("x"), words[1:]
    for at, key in enumerate(keys):
        if key == "x" and is_amount("".join(keys[at + 1 : at + 2])):
            return keys[at + 1], words[:at] + [COMMA] + words[at + 2 :]
        if key.strip("x") != key and key.strip("x").isdigit():
            return key.strip("x"), words[:at] + [COMMA] + words[at + 1 :]
    return None, words


def _trimmed(words: Sequence[str]) -> list[str]:
    kept = [at for at, word in enumerate(words) if normalised(word) not in _FILLERS]
    return list(words[kept[0] : kept[-1] + 1]) if kept else []


def _singular(words: list[str]) -> list[str]:
    """`giant rats` is a giant rat, and `men at arms` a man at arms."""
    links = [at for at, word in enumerate(words) if at and word.lower() in ("of", "at", "with")]
    at = links[0] - 1 if links else len(words) - 1
    word, joint, tail = words[at].partition("-at-")
    for plural, singular in _ENDINGS:
        if word.lower().endswith(plural):
            stem = len(word) - len(plural)
            same = len([1 for n in range(len(singular)) if singular[: n + 1] == plural[: n + 1]])
            ending = singular[same:].upper() if word.isupper() else singular[same:]
            word = (word[: stem + same] + ending) or word
            break
    return words[:at] + [word + joint + tail] + words[at + 1 :]


def initiative_of(typed: Any, die: str) -> Dice | float | None:
    """In a foe's line, as in a stat block, `init -1` is a bonus just as `init +2` is."""
    text = normalised(typed) if isinstance(typed, str) else ""
    return read_initiative(die + text if text[:1] == "-" and text[1:].isdigit() else typed, die)
