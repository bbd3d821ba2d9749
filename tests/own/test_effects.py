"""Each kind of effect, played to its end."""

import pytest

import woundlib
from tests.own.making import after, document, row, struck, table, timed
from woundlib.core.card_text import card_lines
from woundlib.party import Party

LASTING = {"kind": "lasting"}
DEATH = {"kind": "death"}
BLEEDING = {"kind": "bleeding", "amount": 2}
PENALTY = {"kind": "penalty", "amount": -2, "to": "attacks"}


def test_a_death_asks_for_no_further_die():
    who = woundlib.character(
        document(table(row(1, timed("heals", "1d4", "days"), DEATH))), max_hp=1
    )
    result = woundlib.begin(who, "hit", damage=1, real_dice=True).answer(1)
    assert (result.question, result.character.dead, result.headline()) == (
        None,
        True,
        "Row 1. Dead.",
    )


@pytest.mark.parametrize(
    ("count", "unit", "move", "moves"),
    [
        (2, "rounds", "round", 3),
        (1, "minutes", "round", 10),
        (3, "turns", "turn", 3),
        (1, "hours", "turn", 6),
        (30, "hours", "day", 2),
        (2, "days", "day", 2),
        (2, "weeks", "week", 2),
        (1, "months", "day", 30),
        (4, "rounds", "turn", 1),
        (3, "days", "week", 1),
    ],
)
def test_clocks_run_out_on_the_right_move(count, unit, move, moves):
    dying = after(struck(timed("countdown", count, unit)), *[move] * (moves - 1))
    assert (dying.dead, after(dying, move).dead) == (False, True)
    hurt = after(struck(timed("heals", count, unit)), *[move] * (moves - 1))
    assert (len(hurt.wounds), after(hurt, move).wounds) == (1, [])
    dazed = after(struck(timed("condition", count, unit, name="Dazed")), *[move] * (moves - 1))
    assert (dazed.all_conditions(), after(dazed, move).all_conditions()) == (["dazed"], [])


def test_a_length_is_rolled_under_its_kind():
    who = struck(timed("heals", "1d3+1", "weeks"), dice={"heals": [2]})
    assert after(who, "round", "turn").sheet()["wounds"][0]["days_left"] == 21
    assert after(who, "week", "day").sheet()["wounds"][0]["days_left"] == 13


def test_first_aid_stops_a_countdown_and_bleeding_and_leaves_the_wound():
    who = after(struck(timed("countdown", 1, "rounds"), BLEEDING), "round")
    assert (who.hp, who.all_conditions()) == (-2, ["bleeding", "dying"])
    who = after(who, "first_aid", "round", "week")
    assert (who.hp, who.dead, who.all_conditions(), len(who.wounds)) == (-2, False, [], 1)


def test_time_waits_for_bleeding_but_not_for_a_death():
    with pytest.raises(woundlib.RefusedError, match="first aid"):
        after(struck(BLEEDING), "day")
    assert after(struck(BLEEDING, timed("countdown", 2, "hours")), "day").dead


def test_a_skip_of_time_stops_to_tell_of_a_death():
    result = woundlib.act(struck(timed("countdown", 1, "hours")), "day")
    assert result.alerts() == ["Dead."]


def test_penalties_add_up_and_end_with_their_wounds():
    who = woundlib.act(after(struck(PENALTY, timed("heals", 2, "days")), "day"), "wound").character
    assert "−4 to attacks." in card_lines(who)
    assert after(who, "day").sheet()["penalties"] == {"attacks": -2}


@pytest.mark.parametrize(("amount", "grade"), [(-2, 2), (2, 1)])
def test_a_bonus_makes_a_wound_no_graver(amount, grade):
    assert struck(PENALTY | {"amount": amount}).wounds[0].grade() == grade


def test_a_lasting_wound_outlives_its_penalty():
    who = after(struck(LASTING, PENALTY, timed("heals", 1, "weeks")), "week")
    assert (who.wounds, [wound.name for wound in who.lasting]) == ([], ["Row 1"])
    assert after(struck(LASTING, PENALTY), *["week"] * 60).sheet()["penalties"] == {"attacks": -2}


def test_a_score_changes_once_whether_or_not_it_is_known():
    loss = {"kind": "score", "score": "CHA", "amount": "1d4"}
    known = struck(loss, timed("heals", 1, "days"), dice={"score": [3]}, fields={"cha": 11})
    assert after(known, "week").sheet()["scores"] == {"cha": 8}
    assert "CHA −3." in card_lines(struck(loss, dice={"score": [3]}))
    assert struck({"kind": "score", "score": "max HP", "amount": 9}).max_hp == 1


def test_a_score_cannot_take_the_name_of_another_field():
    who = struck({"kind": "score", "score": "Wounds", "amount": 1}, fields={"score_wounds": 4})
    assert (who.scores(), len(who.wounds)) == ({"score_wounds": 3}, 1)


def test_each_save_is_asked_by_its_name():
    inner = {"kind": "save", "name": "Luck", "fail": [DEATH]}
    rules = document(table(row(1, {"kind": "save", "name": "CON save", "fail": [inner]})))
    first = woundlib.begin(woundlib.character(rules, max_hp=1), "hit", damage=1)
    second = first.answer("fail")
    assert (first.prompt()[0], second.prompt()[0]) == ("CON save", "Luck")
    ends = [first.answer("pass"), second.answer("pass"), second.answer("fail")]
    assert [result.finished().character.dead for result in ends] == [False, False, True]


def test_a_further_table_gives_a_wound_of_its_own():
    onward = {"kind": "table", "table": "Scars", "words": "Roll on Scars"}
    rows = [row(1, onward, name="", text="Roll on Scars."), row(2, onward, text="Roll on Scars.")]
    rows[1]["name"] = "Broken rib"
    who = woundlib.character(
        document(table(*rows), table(row(1, name="Nick"), title="Scars")), max_hp=1
    )
    for face, names in ((1, ["Nick"]), (2, ["Broken rib", "Nick"])):
        hurt = woundlib.act(who, "wound", dice={"wound": [face, 1]}).character
        assert [wound.name for wound in hurt.wounds] == names


def test_dice_within_a_row_add_to_its_wound():
    rows = [row(1, name="chin"), row(2, LASTING, name="left hand")]
    (wound,) = struck({"kind": "table", "dice": "1d2", "rows": rows}, dice={"table": [2]}).wounds
    assert (wound.name, wound.part(), wound.maims()) == ("Row 1: left hand", "left_arm", True)


def test_tables_in_a_circle_end():
    def onward(title):
        return [{"kind": "table", "table": title}] * 12

    rules = document(table(row(1, *onward("B")), title="A"), table(row(1, *onward("A")), title="B"))
    result = woundlib.roll(rules)
    assert len(result.rolls()) <= 20
    assert "chain of tables ends" in str(result)


def test_a_repeat_is_worse_only_while_the_wound_is_open():
    worse = {"name": "Shattered", "effects": [DEATH]}
    rules = document(table(row(1, timed("heals", 1, "days"), worse=worse)))
    once = after(woundlib.character(rules, max_hp=5), "wound")
    assert (after(once, "wound").dead, after(once, "day", "wound").dead) == (True, False)


def test_a_wound_keeps_what_it_was_given_when_the_table_goes():
    who = struck(PENALTY, timed("heals", 3, "days"), {"kind": "score", "score": "STR", "amount": 1})
    moved = woundlib.rule_set(document(table(row(1, name="Other")))).take_over(who)
    assert card_lines(moved) == card_lines(who)
    assert after(moved, "day", "day", "day").wounds == []


def test_the_gm_adds_a_row_by_name_and_corrects_it():
    party = Party()
    rules = document(table(row(1, PENALTY, timed("heals", 2, "rounds"), name="Torn ear")))
    member = party.add("Ida", rules, max_hp=6)
    party.edit(member.id, "add_wound", fields={"name": "torn EAR"})
    assert party.members[0].character.sheet()["penalties"] == {"attacks": -2}
    party.edit(member.id, "change_wound", wound=0, fields={"days_left": 3})
    assert card_lines(party.members[0].character)[1] == "Torn ear (3 days left)."
