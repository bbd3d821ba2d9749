"""The tracker shows what this party needs, in a player's words."""

import pytest

from tests.support.parties import brin, ox, party_of, zed
from tests.widgets.tracker.test_tracker import hps, saved, taps, tracker

SUMMARY = ".wb-summary"


def test_only_the_switches_of_rules_in_play_are_offered():
    screen = tracker(party_of(Brin=brin())).tap("Our party: parties and switches")
    assert screen.text("legend") == "Discrete Injury"


@pytest.mark.parametrize("make", [brin, ox, zed])
def test_rounds_and_days_pass_for_the_party_and_not_from_a_card(make):
    screen = taps(tracker(party_of(Kit=make())), "Kit", "More: Kit")
    actions = [it["data-value"].split()[1] for it in screen.document.select("[data-do=act]")]
    assert actions
    assert not {"round", "day", "rest_day", "night", "sleep", "week"} & set(actions)


def test_care_and_filth_are_chosen_by_name_and_kept_as_numbers():
    screen = tracker(party_of(Brin=brin(), Ox=ox())).tap("Rest")
    screen.fill("Care", "A healer in town (helps by 4)").fill("Filth", "Dirt or burns (hurts by 1)")
    assert "Care A healer in town" in screen.text("summary")
    assert saved(screen.tap("A night"))[0].camp["discrete"] == {"care": -4, "filth": 1}


def test_days_are_no_change_to_somebody_unhurt():
    screen = taps(tracker(party_of(Brin=brin(), Ox=ox(), Zed=zed())), "Rest")
    assert screen.fill("How many days", 3).tap("Days").text(SUMMARY).count("No change") == 3


@pytest.mark.parametrize(("hp", "typed", "after"), [(9, None, 14), (9, 3, 3), (0, None, 0)])
def test_a_higher_maximum_raises_hp_unless_that_is_set_or_gone(hp, typed, after):
    screen = tracker(party_of(Ox=ox(hp=hp)))
    taps(screen, "Ox", "More: Ox", "Edit HP, scores or name").fill("Max", 17)
    assert hps((screen.fill("HP", typed) if typed else screen).tap("Save")) == [after]


def test_hp_that_is_given_with_its_maximum_stays_as_given():
    party = party_of(Ox=ox(hp=9))
    party.set(party.members[0].id, hp=9, max_hp=17)
    assert party.members[0].character.hp == 9


def test_a_rest_that_gives_no_hp_says_why():
    party = party_of(Ox=ox(hp=3), Fit=ox(), Brin=brin(hp=3))
    screen = taps(tracker(party), "Rest", "Short rest")
    assert screen.text(SUMMARY).count("a short rest gives none under Wound Tolerance") == 1
    party.edit(party.members[2].id, "set_condition", condition="coma", on=True)
    assert "No HP comes back. Still: unconscious and coma." in (
        taps(tracker(party), "Rest", "A night").text(SUMMARY)
    )
