"""Random fights for any rule set, made from nothing but what it declares.

Everything takes a `random.Random`, so that a plain seed or Hypothesis can drive it.
"""

from hypothesis import settings
from hypothesis import strategies as st

import woundlib
from woundlib.core.fields import REQUIRED, Flag, Notation, Number, Option, Options, Shares
from woundlib.core.result import Call

RULE_KEYS = [rules.key for rules in woundlib.rule_sets()]
_ROLLS = ("1d4", "1d8", "2d6+1", "1d6-2", "1d10+1d4", "3")


def seeded(examples):
    """Hypothesis settings that try the same examples on every run."""
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def fights(rules, length=30):
    """A Hypothesis strategy for `random_fight`."""
    return st.builds(
        random_fight, st.just(rules), st.randoms(use_true_random=True), st.just(length)
    )


def random_value(field, rng):
    """Plain JSON that the field accepts, of a size that a table would use."""
    if isinstance(field, Flag):
        return rng.random() < 0.5
    if isinstance(field, Number):
        high = min(field.high, rng.choice((4, 4, 12, 30)))
        return rng.randint(min(max(field.low, -4), high), max(field.low, high))
    if isinstance(field, Options):
        return [option for option in field.options if rng.random() < 0.15]
    if isinstance(field, Option):
        return rng.choice(field.options)
    if isinstance(field, Shares):
        return {rng.choice(field.parts).name: rng.randint(1, 2)}
    if isinstance(field, Notation):
        return rng.choice(_ROLLS)
    raise TypeError(f"no random value for a {type(field).__name__}")


def random_values(fields, rng):
    """A value for each required field, and for about half of the others."""
    chosen = [field for field in fields if field.default is REQUIRED or rng.random() < 0.5]
    return {field.name: random_value(field, rng) for field in chosen}


def random_character(rules, rng):
    """The fields of a valid character, near enough to the sample to last a few blows."""
    while True:
        fields = random_values(rules.fields, rng)
        fields |= {name: value for name, value in rules.sample.items() if rng.random() < 0.8}
        try:
            rules.character(fields)
        except woundlib.InputError:
            continue
        return fields


def random_attempt(who, rng):
    """An action's name and arguments. The rules may well refuse it.

    It leans towards the rule set's first action, the blow, and towards what the card offers.
    """
    offers = who.rules.card(who).offers
    if offers and rng.random() < 0.25:
        offer = rng.choice(offers)
        action = who.rules.action(offer.action)
        return action.name, random_values(action.fields, rng) | offer.arguments
    action = who.rules.actions[0] if rng.random() < 0.4 else rng.choice(who.rules.actions)
    return action.name, random_values(action.fields, rng)


def random_answer(question, rng):
    """A face for a die, or an answer for a choice."""
    return random_value(question.field, rng) if question.field else rng.randint(1, question.sides)


def random_result(who, rng):
    """The finished result of an action that the rules allow."""
    while True:
        action, arguments = random_attempt(who, rng)
        try:
            call = Call(who, who.rules.action(action), arguments)
            return call.ask(lambda question: random_answer(question, rng))
        except (woundlib.InputError, woundlib.RefusedError):
            continue


def step_of(result):
    """The scenario step that repeats a result."""
    step = {"do": result.call.action.name, **result.call.arguments(), "dice": {}}
    for name, sides, value in result.answers:
        if sides:
            step["dice"].setdefault(name, []).append(value)
        else:
            step[name] = value
    return step


def random_fight(rules_key, rng, length=30):
    """A scenario that plays without error and gives every die. It ends early at a death."""
    rules = woundlib.rule_set(rules_key)
    switches, fields = random_values(rules.switches, rng), random_character(rules, rng)
    who, steps = rules.character(fields, switches), []
    while len(steps) < length and not who.dead:
        result = random_result(who, rng)
        steps.append(step_of(result))
        who = result.character
    return {"rules": rules_key, "switches": switches, "character": fields, "steps": steps}
