"""Characters for the odds tests. This runs on MicroPython too."""

import woundlib


def hurt(rules, *wounds, has=(), switches=None, **fields):
    """The rule set's sample character, with some fields changed and these wounds."""
    who = woundlib.character(rules, switches=switches, **(woundlib.rule_set(rules).sample | fields))
    kind = {field.name: field for field in who.FIELDS}["wounds"].kind
    for wound in wounds:
        who.add_wound(kind.restore(wound))
    for condition in has:
        who.set_condition(condition, on=True)
    return who


def injury(location, severity, **more):
    """A Discrete Injury wound that has been seen to."""
    return {"location": location, "severity": severity, "tended": True, "first_aid": True} | more


def cut(location, severity, **more):
    """A Wound Tolerance wound."""
    return {"location": location, "severity": severity, "type": "slashing"} | more


GLASSJAW = {"row": 10}
