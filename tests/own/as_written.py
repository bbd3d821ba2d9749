"""Plays pasted rows. It runs on both interpreters, so it keeps to what MicroPython has."""

import woundlib
from woundlib import own
from woundlib.core.card_text import card_lines
from woundlib.core.roller_call import sample_call
from woundlib.odds import stakes
from woundlib.party import Party
from woundlib.tables import suggestions
from woundlib.tables.rewording import reworded, with_suggestions, with_unread


def pasted(*texts, per_wound=0):
    rows = [
        with_unread({"low": face, "high": face, "text": text} | suggestions(text, ["Keepsakes"]))
        for face, text in enumerate(texts, 1)
    ]
    tables = [
        {"title": "Hurts", "dice": f"1d{len(rows)}", "rows": rows},
        {"title": "Keepsakes", "dice": "1d1", "rows": [{"low": 1, "text": "White streak"}]},
    ]
    return own.own_tables(tables, trigger={"per_wound": per_wound})


def played(text, moves, answers):
    """The character's sheet and card after a row and some moves, and the last thing said."""
    result = woundlib.act(woundlib.character(pasted(text), max_hp=5), "wound", seed=1, **answers)
    for move in moves:
        result = woundlib.act(result.character, move)
    who = result.character.rules.restore(result.character.dump())
    wounds = [wound.name for wound in who.wounds]
    return who.sheet() | {"wounds": wounds, "card": card_lines(who), "said": result.headline()}


def rolled(text, inputs, faces):
    rules = woundlib.rule_set(pasted(text))
    answers = [["wound", 1, 1]] + [["save", 20, face] for face in faces]
    result = sample_call(rules, rules.roller("wound"), inputs, None).run(None, answers).finished()
    return [result.character.dead, len(result.character.wounds), str(result)]


def odds(texts, answers):
    (stake,) = stakes(woundlib.character(pasted(*texts), max_hp=5), "wound", **answers)
    return [str(stake), stake.notes]


def retyped(row, text):
    """A row's effects once its words are changed, and once Suggest is tapped too."""
    row = reworded(row, row | {"text": text}, [])
    return [row["effects"], with_suggestions(row, []), row.get("worse")]


def scored(label):
    """A score of 9, entered, corrected to 7, wounded by 1 and saved."""
    effect = {"kind": "score", "score": label, "amount": 1}
    rows = [{"low": 1, "name": "Drained", "effects": [effect, {"kind": "save"}]}]
    rules = woundlib.rule_set(own.own_tables([{"title": "Hurts", "dice": "1d1", "rows": rows}]))
    name, party = rules.fields[-1].name, Party()
    member = party.add("Ida", rules, **{"max_hp": 5, name: 9})
    party.set(member.id, **{name: 7})
    party.act(member.id, "wound", save="pass")
    who = party.members[0].character
    sample = woundlib.roll(rules, seed=1, **{name: 3}).character
    scores = [rules.restore(who.dump()).scores(), sample.scores()]
    return [list(each.values()) for each in scores] + [party.members[0].temp_hp]
