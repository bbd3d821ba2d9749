"""Small documents for tests."""

import json
from pathlib import Path

import woundlib
from woundlib import own


def stored(name):
    """A document in documents/. `lingering` and `scars` were starters in release 1.1."""
    return json.loads((Path(__file__).parent / "documents" / f"{name}.json").read_text("utf-8"))


def row(face, *effects, **more):
    return {"low": face, "high": face, "name": f"Row {face}", "effects": list(effects)} | more


def table(*rows, title="Hurts", **more):
    return {"title": title, "dice": f"1d{len(rows)}", "rows": list(rows)} | more


def timed(kind, after, unit, **more):
    return {"kind": kind, "after": after, "unit": unit} | more


def document(*tables, **trigger):
    return own.own_tables(list(tables), trigger=trigger)


def struck(*effects, dice=None, fields=None, **answers):
    """A character whom a hit has just given a row with these effects."""
    who = woundlib.character(document(table(row(1, *effects))), max_hp=6, **(fields or {}))
    return woundlib.act(who, "hit", damage=6, dice=dice, **answers).character


def after(who, *actions):
    for action in actions:
        who = woundlib.act(who, action).character
    return who


def damaged(value, chance):
    if chance.random() < 0.02:
        return chance.choice([None, -1, 1.5, "", "x" * 3000, "\x00", [], {}, [[]], True, "table"])
    if isinstance(value, dict):
        return {k: damaged(item, chance) for k, item in value.items() if chance.random() > 0.01}
    return [damaged(item, chance) for item in value] if isinstance(value, list) else value
