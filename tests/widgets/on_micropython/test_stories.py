"""A character under each rule set, from creation through a wounding and its fight to recovery."""

import pytest


def expect_whole(tracker, name):
    who = tracker.reload().saved(name)
    assert (who.hp, who.wounds, who.all_conditions()) == (who.max_hp, [], [])
    assert tracker.hp(name) == str(who.max_hp)


def test_wound_tolerance_with_real_dice(open_tracker):
    tracker = open_tracker(real_dice=True)
    tracker.add("Ox", "tolerance", con=14, base_fort=4, max_hp=12)
    tracker.hit("Ox", 19)
    tracker.answer("Slashing", 5)
    tracker.reload().answer("Fail", "00")
    assert "d100 shows 100" in tracker.card("Ox")
    assert "Dying, and 9 HP from death." in tracker.card("Ox")

    tracker.tap("Next round")
    tracker.answer(50)
    assert tracker.hp("Ox") == "−2"
    tracker.tap("First aid: Ox", "Apply")
    tracker.answer("Pass")
    assert "Stable." in tracker.text("news")

    tracker.skip(2)
    assert "Moderate wound, torso" in tracker.card("Ox")
    tracker.answer("Pass")
    tracker.wait_for_skip()
    assert "Mild wound, torso" in tracker.reload().card("Ox")
    tracker.answer(20)
    assert "Gone: Moderate wound, torso." in tracker.text("summary")
    expect_whole(tracker, "Ox")


def test_discrete_injury_with_real_dice(open_tracker):
    tracker = open_tracker(real_dice=True)
    tracker.add("Brin", "discrete", con=12, max_hp=16)
    tracker.hit("Brin", 17)
    tracker.answer(1, 2)
    tracker.reload().answer(15)
    assert "Severe injury, left arm. Knocked out." in tracker.card("Brin")
    assert tracker.body("Brin") == "Body: left arm badly hurt"

    tracker.tap("Next round")
    assert tracker.hp("Brin") == "−2"
    tracker.tap("Bandage: Brin", "Next round")
    assert tracker.reload().hp("Brin") == "−2"

    tracker.skip(12)
    for week in range(1, 13):
        assert f"Day {7 * week} of 84: Brin" in tracker.text()
        tracker.answer("Pass")
    assert "12 weeks pass" in tracker.text("summary")
    expect_whole(tracker, "Brin")


def test_grot_with_real_dice(open_tracker):
    tracker = open_tracker(real_dice=True)
    tracker.add("Zed", "grot", hit_dice=3, die=8, max_hp=15)
    tracker.hit("Zed", 16, maxed=True)
    tracker.answer("Pass")
    tracker.reload().answer(9, "Fail")
    assert "Bad Back strikes when the bare die" in tracker.card("Zed")

    tracker.tap("Next round")
    tracker.answer("Pass")
    assert "On their feet." in tracker.text("news")
    tracker.tap("Exert: Zed")
    tracker.answer("Pass")
    assert "Gets away with it." in tracker.text("news")

    tracker.tap("Rest", "A night")
    tracker.answer(8, 8)
    tracker.reload().answer(8)
    assert "Scar, for good" in tracker.open_card("Zed")
    expect_whole(tracker, "Zed")


@pytest.mark.parametrize(
    ("rules", "fields", "blow", "then"),
    [
        ("tolerance", {"con": 14, "base_fort": 4}, {"damage": 18}, ["Piercing"]),
        ("discrete", {"con": 16}, {"damage": 16}, ["Next round", "Bandage: Kit"]),
        ("grot", {"hit_dice": 3, "die": 8}, {"damage": 8, "maxed": True}, []),
    ],
    ids=["tolerance", "discrete", "grot"],
)
def test_with_the_phones_dice(open_tracker, rules, fields, blow, then):
    tracker = open_tracker()
    tracker.add("Kit", rules, max_hp=15, **fields)
    tracker.hit("Kit", **blow)
    tracker.tap(*then)
    told = tracker.card("Kit", ".wb-result")
    (wound,) = tracker.reload().saved("Kit").wounds
    assert tracker.card("Kit", ".wb-result") == told
    assert tracker.screen.buttons(f"Edit {wound.title()}")

    tracker.tap("Next round")
    tracker.reload().skip(20)
    while tracker.screen.buttons("Go on"):
        tracker.tap("Go on")
        tracker.wait_for_skip()
    assert wound.title() in tracker.text("summary")
    expect_whole(tracker, "Kit")
