"""A wound that the GM adds or corrects is the wound that the dice would have given."""

import random

import pytest

import woundlib
from tests.rules.grot.cast import maimed, out_cold, rogue, wounded
from woundlib import InputError, WoundError
from woundlib.core.card_text import card_lines
from woundlib.core.result import Call
from woundlib.party.play.edits import edit_action, with_fields


def twos(question):
    return True if question.field else 2


def edit(who, name, source=twos, **arguments):
    return Call(who, edit_action(who.rules, name), arguments).ask(source).finished()


def add(who, **fields):
    return edit(who, "add_wound", fields=fields).character


def change(who, **fields):
    return edit(who, "change_wound", wound=0, fields=fields).character


@pytest.mark.parametrize("permanent", [False, True])
@pytest.mark.parametrize("row", range(1, 21))
def test_an_added_or_corrected_wound_is_the_rolled_one(row, permanent):
    who = rogue().who
    hit = Call(who, who.rules.action("hit"), {"damage": 4, "maxed": True, "deathblow": permanent})
    rolled = hit.ask(lambda q: row if q.name == "wound" else twos(q)).character
    fields = {"row": row, "permanent": permanent, "trigger": 4}
    assert add(rogue(hp=11).who, **fields) == rolled
    assert change(wounded(10).who, **fields) == rolled


def test_a_timed_row_has_its_full_time():
    assert "Doomed: every roll, for 2 more rounds." in card_lines(add(rogue().who, row=3))


def test_what_the_gm_typed_is_kept():
    assert add(rogue().who, row=11, side="right").wounds[0].side == "right"
    assert not add(rogue().who, row=17, active=False).has("bleeding")


def test_an_effect_that_is_ticked_again_has_its_full_time():
    over = wounded(3).do("turn").who
    assert change(over, active=True) == wounded(3).who
    assert change(wounded(3).who, active=False) == over


def test_a_change_of_side_rolls_nothing_again():
    who = maimed(11, side=[1], loss=[5]).who
    moved = change(who, side="right")
    assert (moved.scores(), moved.wounds[0].loss) == (who.scores(), 5)
    assert moved.wounds[0].part() == "right_arm"


def test_a_corrected_row_ends_its_deathclock_and_says_what_is_not_given_back():
    result = edit(maimed(11, side=[1], loss=[5]).who, "change_wound", wound=0, fields={"row": 7})
    assert not result.character.has("deathclock")
    assert "What Armless, left cost is not given back: set that by hand." in result.details()


def test_a_disembowelment_with_no_damage_says_what_is_left_to_do():
    assert "lower CON by hand" in str(edit(rogue().who, "add_wound", fields={"row": 18}))


def test_what_the_rules_cannot_reach_is_refused():
    with pytest.raises(InputError, match="Wet Mess is always permanent"):
        change(wounded(17).who, permanent=False)
    with pytest.raises(InputError, match="Reverse the death"):
        add(wounded(20).who, row=7)


def test_hp_set_above_zero_wakes():
    who = out_cold().who
    assert not with_fields(who, who.rules.fields, {"hp": 5}).has("unconscious")
    assert with_fields(who, who.rules.fields, {"hp": -1}).has("unconscious")


def random_edit(who, rng):
    fields = {
        "row": rng.randint(1, 20),
        "permanent": rng.random() < 0.4,
        "side": rng.choice(["left", "right"]),
        "trigger": rng.randint(1, 12),
        "active": rng.random() < 0.7,
    }
    fields = {name: value for name, value in fields.items() if rng.random() < 0.7}
    one = {"wound": rng.randrange(len(who.wounds) or 1)}
    condition = {"condition": rng.choice(who.rules.conditions), "on": rng.random() < 0.5}
    name, arguments = rng.choice(
        [("add_wound", {"fields": fields}), ("change_wound", one | {"fields": fields})] * 3
        + [(name, one) for name in ("ease_wound", "close_wound", "make_permanent")]
        + [("set_condition", condition), ("revive", {}), ("set", {})]
    )
    if name == "set":
        given = {rng.choice(["hp", "max_hp", "con", "hit_dice"]): rng.randint(-5, 25)}
        return with_fields(who, who.rules.fields, given)

    def dice(question):
        return rng.random() < 0.5 if question.field else rng.randint(1, question.sides)

    return edit(who, name, dice, **arguments).character


@pytest.mark.parametrize("seed", range(30))
def test_any_edits_leave_a_card_that_the_rules_could_reach(seed):
    rng, who = random.Random(seed), rogue().who
    for _ in range(40):
        try:
            who = random_edit(who, rng)
        except WoundError:
            continue
        assert woundlib.rule_set("grot").restore(who.dump()) == who
        assert card_lines(who)
        assert min(who.scores().values()) >= 0
        assert all(wound.permanent and not wound.active for wound in who.lasting)
        for wound in who.wounds + who.lasting:
            assert wound.permanent or wound.row < 15
            assert who.dead or wound.row != 20
            assert bool(wound.loss) == (wound.permanent and wound.row in (8, 11, 12))
            assert bool(wound.rounds) == (wound.active and wound.row in (3, 19))
            assert not wound.active or wound.row in (2, 3, 4, 5, 6, 9, 15, 17, 19)
