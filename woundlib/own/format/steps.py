"""A document's procedure as a few steps in words, made from its parts."""

from woundlib.core.clock import length
from woundlib.core.compat import Values
from woundlib.core.text import capital, counted, listed, number, signed
from woundlib.own.format.procedure import DOWN, RESTS, SPILL, TRACK, Procedure, full_trigger
from woundlib.own.format.walking import effects_in
from woundlib.own.format.words import check_words

_MOMENTS = (
    ("critical", "on a critical hit"),
    ("big_hit", "on a hit of at least "),
    ("zero", "when a hit leaves 0 HP or less"),
    ("drops", "when a hit drops them to 0 HP"),
    ("exactly_zero", "when a hit takes them to exactly 0 HP"),
    ("below_zero", "when a hit goes past 0 HP"),
)
_BY_EFFECT = (
    ("treatment", "A wound that names a treatment waits for it, and the tracker has its button."),
    ("later", "Some wounds get worse if they are left."),
    ("ending", "Some rows have more to give when their wound heals, or the GM says it is mended."),
)


def steps(document: Values) -> list[tuple[str, str]]:
    """A title and some sentences for each step that a checked document uses."""
    procedure = Procedure(document)
    kinds = [effect["kind"] for table in document["tables"] for effect in effects_in(table)]
    parts = (
        ("Take the damage", _damage(procedure)),
        ("At 0 HP", _at_zero(procedure)),
        ("Death saves", _death_saves(procedure.hp) if procedure.zero == TRACK else []),
        ("The wound", [trigger_words(document.get("trigger", {}), document["tables"][0])]),
        ("First aid", _aid(procedure, kinds)),
        ("Scores", [score_words(score) for score in procedure.scores]),
        ("Recovery", [words for kind, words in _BY_EFFECT if kind in kinds] + _rests(procedure)),
    )
    return [(title, _joined(sentences)) for title, sentences in parts if any(sentences)]


def trigger_words(given: Values, table: Values | None = None) -> str:
    """When to roll and what is added, on the first `table` if that is to be named."""
    trigger = full_trigger(given)
    sizes = [f"{trigger['damage']} damage"] if trigger["damage"] else []
    sizes += [f"{trigger['share']}% of maximum HP"] if trigger["share"] else []
    moments = [
        words + (" or ".join(sizes) if key == "big_hit" else "")
        for key, words in _MOMENTS
        if key in trigger["when"]
    ]
    when = ", or ".join(moments) or "only when the GM asks"
    added = [words for words, is_on in _additions(trigger) if is_on]
    roll = f"roll {table['dice']} on {table['title']}" if table and "dice" in table else "roll"
    if table and "dice" not in table:
        what = added.pop(0) if trigger["add_past_zero"] else "the damage"
        roll = f"look {what} up under {table['title']}"
    roll += f", adding {listed(added)}" if added else ""
    where = f" Roll on {trigger['location']} for where." if trigger["location"] else ""
    if "check" not in trigger:
        return f"{capital(when)}, {roll}.{where}"
    softens = trigger["softens"]
    passing = "" if softens is None else f" On a pass, roll with {signed(softens)}."
    check = check_words(trigger["check"], "save")
    return f"{capital(when)}, make a {check}. On a failure, {roll}.{passing}{where}"


def _additions(trigger: Values) -> list[tuple[str, object]]:
    return [
        ("the damage past 0", trigger["add_past_zero"]),
        (f"{signed(trigger['per_wound'])} for each open wound", trigger["per_wound"]),
        (("−" if trigger["subtract"] else "") + trigger["add_score"], trigger["add_score"]),
        ("a modifier", trigger["modifier"]),
    ]


def hp_words(document: Values) -> str:
    """What a hit does, as far as 0 HP and past it."""
    procedure = Procedure(document)
    saves = _death_saves(procedure.hp) if procedure.zero == TRACK else []
    return _joined(_damage(procedure)[1:] + _at_zero(procedure) + saves) or "Nothing more."


def rest_words(document: Values) -> str:
    """What each rest gives back."""
    return _joined(_rests(Procedure(document))) or "The GM says what each night gives."


def score_words(score: Values) -> str:
    """What a score does at its floor, if anything."""
    name, fatal_at = score["name"], score.get("fatal_at")
    return _joined(
        [
            "" if fatal_at is None else f"{name} {number(fatal_at)} is death.",
            f"At {name} 0: {score['at_zero'].rstrip('.')}." if score.get("at_zero") else "",
        ]
    )


def _joined(sentences: list[str]) -> str:
    return " ".join([sentence for sentence in sentences if sentence])


def _damage(procedure: Procedure) -> list[str]:
    armor = procedure.hp["armor"]
    return [
        "It comes off HP" + (", which stops at 0." if procedure.stops_at_zero else "."),
        f"Armour, of up to {armor}, comes off the damage first." if armor else "",
    ]


def _at_zero(procedure: Procedure) -> list[str]:
    hp = procedure.hp
    meanings = {
        DOWN: "They are unconscious until they have HP again.",
        TRACK: "They are unconscious and dying until they have HP again.",
    }
    return [
        _spill(hp) if procedure.zero == SPILL else meanings.get(procedure.zero, ""),
        "" if hp["dies_at"] is None else f"At {number(hp['dies_at'])} HP they are dead.",
        "If the damage past 0 is at least their maximum HP, they die." if hp["massive"] else "",
    ]


def _spill(hp: Values) -> str:
    text = f"Damage past 0 comes off {hp['score']}."
    if "check" not in hp:
        return text
    dies = "" if hp["after"] is None else f", and die after {length(hp['after'], hp['unit'])}"
    check = check_words(hp["check"], f"{hp['score']} save")
    return f"{text} Then they make a {check}. On a failure they are {hp['condition']}{dies}."


def _death_saves(hp: Values) -> list[str]:
    successes = "1 success" if hp["successes"] == 1 else f"{hp['successes']} successes"
    wake = hp["wake"]
    return [
        f"At the start of each of their turns, the dying roll a {check_words(hp['check'])}.",
        f"After {counted(hp['failures'], 'failure')} they are dead, and after {successes} stable.",
        "The best roll gives 1 HP, and the worst is two failures." if hp["extremes"] else "",
        "A hit at 0 HP is a failure, or two if it is critical, and sets the stable dying again.",
        "" if wake is None else f"The stable wake with 1 HP after {length(wake, 'hours')}.",
    ]


def _aid(procedure: Procedure, kinds: list[str]) -> list[str]:
    hp, does = procedure.hp, []
    if procedure.zero == TRACK:
        check = f", on a {check_words(hp['aid'], 'check')}" if "aid" in hp else ""
        does.append("makes the dying stable" + check)
    if procedure.zero == SPILL and "check" in hp:
        does.append(f"ends being {hp['condition']}")
    stops = (("countdown", "a countdown to death"), ("bleeding", "bleeding"))
    stopped = [words for kind, words in stops if kind in kinds]
    does += [f"stops {' or '.join(stopped)}"] if stopped else []
    return [f"It {', and '.join(does)}.", "So does healing." * hp["healing_aids"]] if does else []


def _rests(procedure: Procedure) -> list[str]:
    rests, names = procedure.rests, dict(RESTS)
    gives = (("hour", rests["hour_hp"]), ("day", rests["night_hp"]))
    said = [f"{names[rest]} gives {hp} HP." for rest, hp in gives if hp is not None]
    for part, what in (("full", "all HP"), ("scores", "lost scores")):
        if rests[part]:
            healer = " with a healer" if rests[part] == "week" else ""
            said.append(f"{names[rests[part]]}{healer} brings back {what}.")
    return said + [f"Nothing comes back while they are {rests['unless']}." * bool(rests["unless"])]
