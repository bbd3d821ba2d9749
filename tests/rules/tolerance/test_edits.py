"""The GM's edits leave a Wound Tolerance card that the rules could have reached."""

import contextlib
import random

import pytest

from tests.rules.tolerance.cast import barbarian, dying, wounded
from tests.support.fights import random_result
from woundlib import InputError
from woundlib.core.result import Call
from woundlib.party.play.edits import edit_action, with_fields
from woundlib.rules.tolerance.tables import DAMAGE_TYPES, LOCATIONS, SEVERITIES


def edit(player, name, **arguments):
    player.result = Call(player.who, edit_action(player.who.rules, name), arguments).run(None)
    player.who = player.result.finished().character
    return player


def add(player, location, severity, kind="slashing", **more):
    fields = {"location": location, "severity": severity, "type": kind} | more
    return edit(player, "add_wound", fields=fields)


def change(player, **fields):
    return edit(player, "change_wound", wound=0, fields=fields)


def set_fields(player, **fields):
    player.who = with_fields(player.who, player.who.rules.fields, fields)
    return player


@pytest.mark.parametrize("kind", DAMAGE_TYPES)
@pytest.mark.parametrize("severity", SEVERITIES)
@pytest.mark.parametrize("location", LOCATIONS)
def test_a_wound_added_by_hand_leaves_the_card_of_a_rolled_one(location, severity, kind):
    added = add(barbarian(hp=0), location, severity, kind)
    assert added.who == wounded(location, severity, kind).who


def test_a_fresh_wound_added_by_hand_names_its_save_and_can_roll_it():
    player = add(barbarian(), "left_arm", "serious")
    assert "use Roll for shock: Fort DC 20" in player.result.details()[0]
    player.do("shock", shock=[1], stabilise=[50])
    assert (player["hp"], player.conditions) == (-1, {"disabled", "dying"})
    assert add(barbarian(), "torso", "serious").do("shock", stabilise=[1]).told[0] == "Disabled."
    assert barbarian().do("shock").told == ["No fresh wound calls for a roll."]


def test_a_lost_limb_follows_a_correction():
    player = wounded("left_arm", "mild", "slashing")
    assert change(player, severity="serious").wounds("lost") == [True]
    assert change(player, location="torso").wounds("lost") == [False]
    assert player.conditions == {"disabled"}
    assert change(player, location="left_leg").wounds("lost") == [True]
    assert (player.conditions, player["speed"]) == (set(), 15)
    assert change(player, type="piercing").wounds("lost") == [False]


def test_the_gms_word_on_a_limb_is_kept():
    spared = add(barbarian(), "left_arm", "serious", lost=False)
    assert change(spared, location="right_arm").wounds("lost") == [False]
    assert "comes off" not in " ".join(spared.card)
    crushed = add(barbarian(), "left_arm", "serious", "bludgeoning", lost=True)
    assert change(crushed, location="right_arm").wounds("lost") == [True]
    assert change(crushed, severity="mild").wounds("lost") == [False]


def test_a_limb_is_not_cut_off_twice():
    player = add(add(barbarian(), "left_leg", "mild"), "left_leg", "serious")
    with pytest.raises(InputError, match="left leg is already cut off"):
        add(player, "left_leg", "serious")
    with pytest.raises(InputError, match="left leg is already cut off"):
        change(player, severity="serious")


@pytest.mark.parametrize(
    ("hp", "conditions"), [(27, {"disabled"}), (0, {"disabled"}), (-9, {"disabled", "dying"})]
)
def test_hp_set_by_hand_ends_dying_from_zero_up(hp, conditions):
    player = set_fields(dying(), hp=hp)
    assert (player["hp"], player.conditions, player["dead"]) == (hp, conditions, False)


@pytest.mark.parametrize("hp", [-10, -20])
def test_hp_set_by_hand_can_kill_and_the_death_can_be_reversed(hp):
    player = set_fields(barbarian(), hp=hp)
    assert player["dead"]
    assert (edit(player, "revive")["hp"], player["dead"]) == (-9, False)


def test_someone_saved_alive_past_death_is_told_what_to_mend():
    with pytest.raises(InputError, match="Raise the HP, or mark a death"):
        set_fields(barbarian(hp=-20), con=12)
    assert not set_fields(barbarian(hp=-20), hp=-3)["dead"]


def test_hp_set_above_zero_gets_the_collapsed_up():
    assert set_fields(wounded("left_arm", "overwhelming"), hp=5).conditions == set()


@pytest.mark.parametrize(("condition", "hp"), [("dying", -1), ("collapsed", 0), ("disabled", 56)])
def test_a_condition_set_by_hand_takes_hp_where_the_rule_would(condition, hp):
    player = edit(barbarian(), "set_condition", condition=condition)
    assert (player["hp"], condition in player.conditions) == (hp, True)


def test_a_serious_torso_wound_disables_until_it_is_eased():
    player = add(barbarian(), "torso", "serious")
    with pytest.raises(InputError, match="Ease or close the wound first"):
        edit(player, "set_condition", condition="disabled", on=False)
    assert edit(player, "ease_wound", wound=0).conditions == set()


def random_edit(player, rng):
    who = player.who
    wound = {
        "location": rng.choice(LOCATIONS),
        "severity": rng.choice(SEVERITIES),
        "type": rng.choice(DAMAGE_TYPES),
    }
    some = dict(rng.sample([*wound.items(), ("lost", rng.random() < 0.5)], 2))
    position = rng.randrange(len(who.wounds) + 1)
    condition = {"condition": rng.choice(who.rules.conditions), "on": rng.random() < 0.6}
    mend = rng.choice(["ease_wound", "close_wound", "make_permanent"])
    rng.choice(
        [
            lambda: set_fields(player, hp=rng.choice([-20, -10, -9, -1, 0, 1, 27, 99])),
            lambda: set_fields(player, max_hp=rng.randint(1, 60), con=rng.randint(-3, 20)),
            lambda: set_fields(player, ferocity=not who.ferocity),
            lambda: edit(player, "add_wound", fields=wound),
            lambda: edit(player, "change_wound", wound=position, fields=some),
            lambda: edit(player, mend, wound=position),
            lambda: edit(player, "set_condition", **condition),
            lambda: edit(player, "revive"),
        ]
    )()


def assert_reachable(who):
    assert who.hp <= who.max_hp
    assert who.con >= 1
    if who.dead:
        return
    assert who.hp > -10
    assert who.hp < 0 or not who.has("dying")
    assert who.hp <= 0 or not (who.has("collapsed") or who.defiant)
    assert who.ferocity or not who.defiant
    grave = [w for w in who.wounds if w.severity == "serious" and w.location in ("torso", "head")]
    assert who.has("disabled") or not (grave or who.has("collapsed") or who.defiant)


@pytest.mark.parametrize("seed", range(20))
def test_any_edit_leaves_what_play_could_or_is_refused(seed):
    rng, player = random.Random(seed), barbarian(ferocity=seed % 2 == 0)
    for _ in range(150):
        if rng.random() < 0.3 and not player.who.dead:
            player.who = random_result(player.who, rng).character
        else:
            with contextlib.suppress(InputError):
                random_edit(player, rng)
        assert_reachable(player.who)
        assert player.who.rules.restore(player.who.dump()) == player.who
