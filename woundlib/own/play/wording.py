"""The rolls and events of a group's own tables, in words."""

from woundlib.core.compat import Values
from woundlib.core.saves import chance_words
from woundlib.core.text import number, signed
from woundlib.core.wording import Wording, Words
from woundlib.own.format.clock import length, remaining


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


# A document's words go through functions, since a template would respell them.
WORDING = Wording(
    {
        "countdown": ("Time to live", _measure),
        "heals": ("Time to heal", _measure),
        "condition": ("How long", _measure),
        "penalty": ("How long", _measure),
        "score": ("Change of score", _measure),
        "save": (lambda facts: facts["label"], lambda f: "taken as " + chance_words(f["percent"])),
        "table": "Within the row",
    },
    {
        "wound": Words(headline=lambda facts: facts["name"], detail=lambda facts: facts["text"]),
        "looked_up": lambda f: f"{f['table']}, looked up at {number(f['value'])}: {f['name']}",
        "countdown": Words(_countdown, detail=_countdown),
        "heals": lambda facts: f"heals in {_length(facts)}",
        "condition": lambda facts: f"{facts['name']} for {_length(facts)}",
        "penalty": _penalty,
        "dying": Words(_dying, headline=_dying),
        "left": lambda facts: f"{facts['name']}: {remaining(facts['seconds'])}",
        "bleeding": lambda facts: f"bleeds {facts['amount']} HP a round until given first aid",
        "score": lambda f: f"{f['score']} {number(f['before'])} → {number(f['after'])}",
        "score_moves": lambda facts: f"{facts['score']} {signed(facts['amount'])}",
        "save": Words(
            lambda facts: "" if facts["rolled"] else _save(facts),
            headline=lambda facts: "" if facts["failed"] else _save(facts),
        ),
        "chain_ends": "the chain of tables ends here",
        "tended": Words(_tended, headline=_tended),
        "bled": "bleeds for {lost} HP",
        "ran_out": lambda facts: f"time runs out: {facts['name']}",
        "healed": Words(_healed, headline=_healed),
        "over": lambda facts: f"no longer {facts['name']}",
    },
)
