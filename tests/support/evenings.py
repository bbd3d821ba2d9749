"""Random evenings of play: everything that can happen to a party, as plain JSON."""

from tests.support.fights import (
    RULE_KEYS,
    random_answer,
    random_attempt,
    random_character,
    random_values,
)
from woundlib import rule_set
from woundlib.party.play.edits import editable_fields, wound_fields
from woundlib.plain_hp import PLAIN

NAMES = ("Brin", "<img src=x onerror=alert(1)>", 'Zoë "Z" O\'Neil', "سلمى", "🩸🦴", "@everyone *x*")
_WOUND_EDITS = ("ease_wound", "close_wound", "make_permanent", "remove_scar")


def random_event(party, rng):
    """[method, arguments, keywords] for a Party. It may well be refused."""
    if party.task:
        return _reply(party.task, rng)
    if not party.members or rng.random() < 0.3 / len(party.members):
        rules = rule_set(rng.choice([*RULE_KEYS, PLAIN.key]))
        fields = random_character(rules, rng) | {"note": rng.choice(("", *NAMES))}
        return ["add", [rng.choice(NAMES), rules.key], fields]
    member = rng.choice(party.members)
    if rng.random() < 0.3:
        return rng.choice((_fight, _fight, _story))(party, member, rng)
    return rng.choice((_action, _action, _action, _edit, _edit, _move, _housekeeping))(member, rng)


def _reply(task, rng):
    if rng.random() < 0.06:
        return [rng.choice(("cancel", "take_back", "stop_here", "undo")), [], {}]
    if task.question and rng.random() < 0.95:
        return ["answer", [random_answer(task.question, rng)], {}]
    return ["carry_on", [], {"phone_dice": True}]


def _action(member, rng):
    if member.character.dead:
        return ["edit", [member.id, "revive"], {}]
    action, arguments = random_attempt(member.character, rng)
    return ["act", [member.id, action], arguments]


def _edit(member, rng):
    who = member.character
    wound = random_values(wound_fields(who.rules), rng)
    condition = {"condition": rng.choice(who.rules.conditions), "on": rng.random() < 0.5}
    numbers = dict(list(random_values(editable_fields(who), rng).items())[-2:])
    return rng.choice(
        (
            ["edit", [member.id, "add_wound"], {"fields": wound}],
            ["edit", [member.id, "change_wound"], {"wound": 0, "fields": wound}],
            ["edit", [member.id, rng.choice(_WOUND_EDITS)], {"wound": rng.choice((0, 0, 1))}],
            ["edit", [member.id, "set_condition"], condition],
            ["edit", [member.id, rng.choice(("mark_dead", "revive", "revive"))], {}],
            ["set", [member.id], numbers],
            ["set", [member.id], {"hp": rng.randint(-12, 6)}],
            ["replace_roll", [0], {}],
        )
    )


def _move(member, rng):
    rules = member.character.rules
    camp = {rules.key: random_values(rules.action(rules.moves["day"]).fields, rng)}
    options = {"days": rng.choice((1, 7, 20)), "camp": camp, "others": rng.random() < 0.8}
    return ["move", [rng.choice(("round", "round", "turn", "rest", "day"))], options]


def _fight(party, member, rng):
    targets = [other.id for other in party.members if other is member or rng.random() < 0.5]
    amount = rng.choice((3, "7+3", "2d6+1", "1d4-2"))
    blow = {"halved": targets[1::2], "cause": rng.choice(("", *NAMES))}
    habits = {"by": rng.choice(("one", "group", "side")), "each_round": rng.random() < 0.5}
    until = rng.choice(("start", "end"))
    foes = rng.choice(("2 wolves, 1d6 hp", "Ogre 9 init d20", "крыса ×2 (3 HP)"))
    return rng.choice(
        (
            ["hit", [targets, amount], blow],
            ["hit", [member.id, amount], {}],
            ["heal", [targets, amount], {}],
            ["set", [member.id], {"temp_hp": rng.randint(0, 6)}],
            ["add_foes", [foes, rng.choice([*RULE_KEYS, PLAIN.key])], {}],
            ["add_many", [[{"name": name, "max_hp": 5} for name in NAMES[:2]], PLAIN.key], {}],
            ["set_initiative", [{id_: rng.choice((4, "d20", None)) for id_ in targets}], {}],
            ["set_initiative", [{member.id: rng.choice(("14.12", "+2", "-0.5"))}], habits],
            ["roll_initiative", [], {}],
            ["give_turn", [member.id], {}],
            ["add_ailment", [member.id, "Dazed"], {"until": until, "turn_of": targets[0]}],
            ["next_turn", [], {}],
            ["next_turn", [], {}],
            ["end_fight", [], {}],
        )
    )


def _story(party, member, rng):
    length = rng.choice(({}, {"rounds": 1}, {"days": 3}, {"weeks": 2}, {"permanent": True}))
    number = rng.choice(member.history).number if member.history else 1
    return rng.choice(
        (
            ["add_ailment", [member.id, rng.choice(NAMES), rng.choice(NAMES)], length],
            ["add_ailment", [member.id, rng.choice(NAMES)], length],
            ["change_ailment", [member.id, 0, rng.choice(NAMES)], length],
            ["end_ailment", [member.id, 0], {}],
            ["correct_history", [member.id, number], {"cause": rng.choice(NAMES), "day": 2}],
            ["forget", [member.id, number], {}],
            ["mark_recapped", [], {}],
            ["set_day", [party.day + 3], {}],
        )
    )


def _housekeeping(member, rng):
    rules = member.character.rules
    return rng.choice(
        (
            ["undo", [], {}],
            ["undo", [], {}],
            ["redo", [], {}],
            ["duplicate", [member.id], {}],
            ["reorder", [member.id, 0], {}],
            ["remove", [member.id], {}],
            ["rename", [rng.choice(NAMES)], {}],
            ["set_switches", [rules.key], random_values(rules.switches, rng)],
        )
    )
