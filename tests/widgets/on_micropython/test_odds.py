"""The widgets' figures are the library's, on the real interpreter."""

import woundlib
from tests.odds.characters import GLASSJAW, cut, hurt, injury
from tests.support.parties import party_of
from tests.widgets.on_micropython.wasm_screen import content
from woundlib import odds
from woundlib.links import envelope
from woundlib.odds.fates import FATES, PROSPECTS


def cells(screen, caption):
    (table,) = [it.parent for it in screen.document.select("caption") if caption in content(it)]
    return [list(map(content, row.select("th, td")[1:])) for row in table.select("tbody tr")]


def test_a_comparison_that_cannot_be_made_says_why(open_screen):
    screen = open_screen("odds compare", fragment="#" + envelope.write("c", {"damage": "2x6"}))
    assert "not a roll" in screen.content("#odds-compare-error")
    screen.fill("Damage roll", "90d900").tap("Compare")
    assert "Too large" in screen.content("#odds-compare-error")

    screen.fill("Damage roll", "1d4").tap("Compare")
    found = odds.compare(woundlib.rule_sets(), damage="1d4")
    assert screen.content(".wb-odds-title") == found.title()
    for blow in found.blows:
        expected = [[str(fates[fate]) for fate in FATES] for fates in blow.fates.values()]
        assert cells(screen, blow.label) == expected
    assert screen.content("#odds-compare-error") == ""


def test_a_prognosis_is_shown_before_a_skip_under_the_chosen_conditions(open_tracker):
    def expect_prognosis(**arguments):
        for course in odds.prognosis(mauled, **arguments).courses:
            expected = [[str(step[name]) for name in PROSPECTS] for step in course.steps]
            assert cells(tracker.screen, course.label) == expected

    mauled = hurt("discrete", injury("left_leg", "severe"), injury("torso", "damaged"), con=9)
    tracker = open_tracker(party_of(Brin=mauled))
    tracker.tap("Rest", "Chart: Brin")
    expect_prognosis(care=0)
    tracker.screen.fill("Filth", 3)
    assert "Dirt or burns (hurts by 3)" in tracker.screen.content(".wb-prognosis")
    expect_prognosis(filth=3)


def test_cards_show_what_is_at_stake_until_it_is_not(open_tracker):
    def shown():
        return list(map(content, tracker.screen.document.select(".wb-stake summary")))

    def stakes(who, *actions):
        return [str(stake) for action in actions for stake in odds.stakes(who, action)]

    fallen = hurt("grot", GLASSJAW, hp=0)
    dying = hurt("tolerance", cut("head", "serious"), hp=-4, has=["dying"])
    tracker = open_tracker(party_of(Gorm=fallen, Tam=dying))
    tracker.open_card("Gorm")
    assert shown() == stakes(fallen, "exert") != []
    tracker.open_card("Tam")
    assert shown() == stakes(dying, "round", "first_aid") != []
    tracker.screen.tap("Heal: Tam").fill("HP restored", 9).tap("Heal")
    assert shown() == []
    tracker.tap("Undo")
    assert shown() == stakes(dying, "round", "first_aid")
