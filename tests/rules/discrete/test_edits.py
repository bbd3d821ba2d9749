"""The GM's edits leave a Discrete Injury card that the rules could have reached."""

import contextlib
import random

import pytest

from tests.rules.discrete.cast import LIMBS, PLACES, comatose, fighter, injure, injured, tended
from tests.support.fights import random_values
from woundlib import InputError, RefusedError
from woundlib.core.result import Call
from woundlib.party.play.edits import edit_action, with_fields, wound_fields

SURVIVABLE = [
    (place, severity)
    for place in PLACES
    for severity in ("damaged", "severe", "destroyed")
    if place in LIMBS or severity != "destroyed"
]


def edit(player, name, dice=lambda _sides: 1, **arguments):
    call = Call(player.who, edit_action(player.who.rules, name), arguments)
    player.who = call.run(dice).finished().character
    return player


def add(player, location, severity, **more):
    return edit(player, "add_wound", fields={"location": location, "severity": severity} | more)


def change(player, **fields):
    return edit(player, "change_wound", wound=0, fields=fields)


def set_fields(player, **fields):
    player.who = with_fields(player.who, [f for f in player.who.FIELDS if f.label], fields)
    return player


@pytest.mark.parametrize("wound", SURVIVABLE, ids="-".join)
def test_a_wound_added_by_hand_is_the_rolled_one(wound):
    assert add(fighter(), *wound).who == injured(*wound).who


@pytest.mark.parametrize("wound", SURVIVABLE, ids="-".join)
def test_any_fresh_wound_changed_by_hand_is_the_rolled_one(wound):
    for first in SURVIVABLE:
        changed = change(injured(*first), location=wound[0], severity=wound[1])
        assert changed.who == injured(*wound).who, first


@pytest.mark.parametrize(
    ("fields", "days", "conditions", "penalty"),
    [
        ({"location": "left_arm"}, 28, set(), -2),
        ({"severity": "severe"}, 84, {"stunned", "blind"}, -2),
        ({"location": "left_arm", "severity": "severe"}, 84, {"bleeding"}, -2),
        ({"location": "left_arm", "severity": "severe", "days_left": 5}, 5, {"bleeding"}, -2),
        ({"location": "torso", "days_left": 1}, 1, set(), -1),
    ],
)
def test_changing_a_damaged_head(fields, days, conditions, penalty):
    player = change(injured("head", "damaged"), **fields)
    assert player.wounds("days_left") == [days]
    assert (player.conditions, player["penalty"]) == (conditions, penalty)


def test_a_severe_leg_added_by_hand_bleeds_unless_it_is_tended():
    assert add(fighter(), "left_leg", "severe", tended=False).do("round")["hp"] == 15
    assert add(fighter(), "left_leg", "severe", tended=True).do("round")["hp"] == 16


def test_a_wound_moved_to_another_limb_keeps_its_progress():
    player = change(tended("left_arm", "severe").do("day", times=3), location="right_leg")
    assert (player.wounds("days_left"), player.conditions) == ([81], set())
    assert change(player, days_left=None).wounds("days_left") == [84]


@pytest.mark.parametrize("fields", [{"location": "torso"}, {"severity": "damaged"}])
def test_a_coma_ends_with_the_severe_head_that_caused_it(fields):
    assert "coma" not in change(comatose(), **fields).conditions


def test_a_sense_that_the_gm_chose_is_not_rolled():
    assert add(fighter(), "head", "severe", sense="balance").wounds("sense") == ["balance"]


def one_legged():
    return edit(injured("left_leg", "destroyed"), "close_wound", wound=0)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: set_fields(fighter(), hp=-20), "past the death line of −8"),
        (lambda: set_fields(fighter(hp=-1), minor=True), "past the death line of 0"),
        (lambda: set_fields(fighter(), con_lost=15), "CON at −3"),
        (lambda: set_fields(injured("left_arm", "damaged").do("day"), con=1), "CON at −3"),
        (lambda: change(injured("left_arm", "damaged", con=1), neglect_days=3), "CON at −3"),
        (lambda: add(one_legged(), "left_leg", "destroyed"), "left leg is gone already"),
        (lambda: change(add(one_legged(), "torso", "severe"), location="left_leg"), "gone already"),
        (lambda: change(injured("left_arm", "damaged"), bleeding=True), "does not bleed"),
        (lambda: change(injured("head", "damaged"), days_left=9), "when the day ends"),
    ],
)
def test_what_the_rules_could_not_reach_is_refused_with_the_reason(attempt, reason):
    with pytest.raises(InputError, match=reason):
        attempt()


def test_an_old_save_with_several_faults_opens_and_can_be_mended_a_step_at_a_time():
    player, stump = fighter(), {"location": "left_leg", "severity": "destroyed", "days_left": 0}
    player.who = player.who.rules.restore(player.who.dump() | {"hp": -20, "lasting": [stump] * 2})
    assert not set_fields(edit(player, "remove_scar", wound=0), hp=3).who.faults()


def test_hp_lowered_by_hand_brings_back_the_offer_of_a_breather():
    assert set_fields(fighter(hp=9).do("breather"), hp=3).offers == ["Breather"]


def test_the_dead_owe_nothing_and_have_no_less_than_no_con():
    player = injure(injured("left_arm", "damaged", con=1), "head", "severe").do("day")
    card = player.who.rules.card(player.who)
    assert (player["dead"], player["con"]) == (True, 0)
    assert (card.danger, card.reminders, card.offers, card.conditions) == (None, [], [], [])


def random_step(player, rng):
    rules, position = player.who.rules, rng.choice((0, 0, 1))
    fields = random_values(wound_fields(rules), rng)
    some = dict(rng.sample(sorted(fields.items()), 2))
    numbers = random_values([field for field in player.who.FIELDS if field.label], rng)

    def dice(sides):
        return rng.randint(1, sides)

    def play():
        action = rng.choice(rules.actions)
        given = random_values(action.fields, rng) | {"lose": "int", "worsen": "random"}
        player.who = Call(player.who, action, given).run(dice).finished().character

    on_a_wound = rng.choice(("ease_wound", "close_wound", "make_permanent", "remove_scar"))
    condition = {"condition": rng.choice(rules.conditions), "on": rng.random() < 0.5}
    steps = (
        play,
        lambda: add(player, fields["location"], fields["severity"]),
        lambda: edit(player, "add_wound", dice, fields=fields),
        lambda: edit(player, "change_wound", dice, wound=position, fields=some),
        lambda: edit(player, on_a_wound, wound=position),
        lambda: edit(player, "set_condition", **condition),
        lambda: edit(player, rng.choice(("mark_dead", "revive", "revive", "revive"))),
        lambda: set_fields(player, **dict(rng.sample(sorted(numbers.items()), 1))),
        lambda: set_fields(player, hp=rng.randint(-20, 20)),
    )
    rng.choice(steps)()


@pytest.mark.parametrize("seed", range(25))
def test_random_edits_are_refused_or_leave_a_card_that_play_could_reach(seed):
    rng, player = random.Random(seed), fighter()
    for _ in range(80):
        with contextlib.suppress(InputError, RefusedError):
            random_step(player, rng)
        who = player.who
        assert who.rules.restore(who.dump()) == who
        assert (who.faults(), bool(player.card)) == ([], True)
        if not who.dead:
            assert player["con"] >= 1
            assert -min(player["con"], who.max_hp // 2) <= who.hp <= who.max_hp
        lost = [wound.location for wound in who.wounds + who.lasting if wound.maims()]
        assert len(lost) == len(set(lost))
        assert not [w for w in who.wounds if w.bleeding and w.severity == "damaged"]
