"""The rolls and events of a group's own tables, in words."""

from woundlib.core.clock import length, remaining
from woundlib.core.compat import Callable, Values
from woundlib.core.saves import chance_words
from woundlib.core.text import number, signed
from woundlib.core.wording import Wording, Words, announced


def _length(facts: Values) -> str:
    return length(facts["count"], facts["unit"])


def _countdown(facts: Values) -> str:
    return f"dies in {_length(facts)} without first aid"


def _dying(facts: Values) -> str:
    return f"still dying: {remaining(facts['seconds'])}"


def _penalty(facts: Values) -> str:
    return f"{signed(facts['amount'])} to {facts['to']} for {_length(facts)}"


def _healed(facts: Values) -> str:
    return f"{facts['name']} heals" + (", and leaves its mark" if facts["permanent"] else "")


def _tended(facts: Values) -> str:
    return f"{facts['name']} is tended, and no longer " + ("deadly" if facts["dying"] else "bleeds")


def _save(facts: Values) -> str:
    return f"{facts['name']}: " + ("failed" if facts["failed"] else "passed")


def _measure(facts: Values) -> str:
    return str(facts["of"])


def _bleeding(facts: Values) -> str:
    until = f"for {_length(facts)}, or until" if "unit" in facts else "until"
    return f"bleeds {facts['amount']} HP a round {until} given first aid"


def _needs(facts: Values) -> str:
    least = facts.get("least")
    needed = f"{number(facts['most'])} or less" if least is None else f"{number(least)} or more"
    return f"needs {needed}" + (f"; {facts['why']}" if facts["why"] else "")


def _pips(facts: Values) -> str:
    noun = facts["noun"]
    gained = f"a {noun}" if facts["gained"] == 1 else f"two {noun}s"
    return f"{gained}, making {facts['count']} of {facts['of']}"


def _down(facts: Values) -> str:
    return "unconscious" + (" and dying" if facts["dying"] else "")


def _later(facts: Values) -> str:
    when = ("every " if facts["repeats"] else "after ") + _length(facts)
    return f"{facts['what'] or 'it changes'} {when}" + ("" if facts["always"] else ", if left")


def _strikes(facts: Values) -> str:
    return f"{facts['name']}: {facts['what'] or 'its time has come'}"


def _becomes(facts: Values) -> str:
    return f"{facts['score']} becomes {facts['amount']}" + (" if higher" if facts["better"] else "")


def _told(words: Callable[[Values], str]) -> Words:
    return Words(words, headline=words)


def _label(facts: Values) -> str:
    return str(facts["label"])


# A document's words go through functions, since a template would respell them.
WORDING = Wording(
    {
        "countdown": ("Time to live", _measure),
        "heals": ("Time to heal", _measure),
        "condition": ("How long", _measure),
        "penalty": ("How long", _measure),
        "score": ("Change of score", _measure),
        "save": (_label, lambda f: "taken as " + chance_words(f["percent"])),
        "table": "Within the row",
        "check": (_label, lambda facts: facts["why"]),
        "total": (_label, _needs),
        "later": ("How soon", _measure),
        "wake": ("Time to wake", _measure),
        "rest": "HP from rest",
    },
    {
        "wound": Words(headline=lambda facts: facts["name"], detail=lambda facts: facts["text"]),
        "looked_up": lambda f: f"{f['table']}, looked up at {number(f['value'])}: {f['name']}",
        "countdown": Words(_countdown, detail=_countdown),
        "heals": lambda facts: f"heals in {_length(facts)}",
        "condition": lambda facts: f"{facts['name']} for {_length(facts)}",
        "penalty": _penalty,
        "dying": _told(_dying),
        "left": lambda facts: f"{facts['name']}: {remaining(facts['seconds'])}",
        "bleeding": _bleeding,
        "score": lambda f: f"{f['score']} {number(f['before'])} → {number(f['after'])}",
        "score_moves": lambda facts: f"{facts['score']} {signed(facts['amount'])}",
        "save": Words(
            lambda facts: "" if facts["rolled"] else _save(facts),
            headline=lambda facts: "" if facts["failed"] else _save(facts),
        ),
        "verdict": lambda facts: "passed" if facts["passed"] else "failed",
        "armor": "armour stops {stops}",
        "down": _told(_down),
        "pips": _pips,
        "rallies": "the best roll there is",
        "rises": announced("conscious again"),
        "stable": announced("stable"),
        "wakes": Words(
            lambda facts: f"wakes in {_length(facts)}",
            detail=lambda facts: f"wakes with 1 HP in {_length(facts)}",
        ),
        "failing": _told(lambda facts: facts["name"]),
        "aided": _told(lambda facts: f"no longer {facts['name']}"),
        "in_vain": Words(headline="it does not work"),
        "treated": _told(lambda facts: f"{facts['name']} is treated"),
        "later": _later,
        "strikes": Words(
            _strikes, headline=lambda f: "" if f["again"] else _strikes(f), alert=True
        ),
        "count_left": lambda facts: f"{facts['name']}: {_length(facts)} left",
        "no_rest": lambda facts: f"rest gives nothing back while they are {facts['name']}",
        "score_becomes": _becomes,
        "score_stays": lambda facts: f"{facts['score']} stays {number(facts['value'])}",
        "chain_ends": "the chain of tables ends here",
        "tended": _told(_tended),
        "bled": "bleeds for {lost} HP",
        "ran_out": lambda facts: f"time runs out: {facts['name']}",
        "healed": _told(_healed),
        "over": lambda facts: f"no longer {facts['name']}",
    },
)
