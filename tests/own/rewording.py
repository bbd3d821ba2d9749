"""Plays house rules and gathers all that they print. It keeps to what MicroPython has."""

import woundlib
from woundlib.core.card_text import card_lines
from woundlib.core.result import Call
from woundlib.core.roller_call import sample_call
from woundlib.own.house.changes import row_fields, with_quotes_following


def replayed(document, scenes):
    rules = woundlib.rule_set(document)
    return [line for scene in scenes for line in told(result_of(rules, scene))]


def result_of(rules, scene):
    """A scene is a character, or None for a roller's sample, an action and its answers."""
    if scene["character"] is None:
        call = sample_call(rules, rules.roller(scene["do"]), scene["given"], None)
    else:
        who = rules.restore(scene["character"])
        call = Call(who, rules.action(scene["do"]), scene["given"])
    return call.run(None, scene["answers"])


def told(result):
    """The roll, the card and the card's buttons."""
    who = result.character
    offers = [offer.label for offer in who.rules.card(who).offers]
    return str(result).split("\n") + card_lines(who) + offers


def row_after(document, table, key, changes):
    """A row's words when the numbers of some house rules have had each change in turn."""
    for numbers in changes:
        document = with_quotes_following(document, document | {"numbers": numbers})
    row = woundlib.rule_set(document).table(table)[key]
    return {field.name: field.default for field in row_fields(row)}
