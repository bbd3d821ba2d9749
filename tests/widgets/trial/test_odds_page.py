"""The trial on the odds page: its sample, its form and its link."""

import pytest

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.page.host import Tap
from site_assets.widgets.trial import runner
from tests.support.screen import Screen
from woundlib import own, rule_set, trial
from woundlib.links import envelope
from woundlib.trial import words

ANSWER, OTHERS = "#odds-trial-answer", "#odds-trial-others"


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(runner, "RUNS", 40)


def carried(screen):
    kind, fight = envelope.read(screen.fragment())
    assert kind == "t"
    return fight


def test_it_opens_on_an_answer_that_trying_again_repeats():
    screen = Screen("odds trial")
    built = screen.text(ANSWER), screen.text(OTHERS)
    assert built[0].startswith("Someone dies ")
    assert "A simulation of 40 runs, with a margin of ±16 points." in built[0]
    assert "Plain HP 0% 0%" in built[1]
    assert (screen.tap("Try this fight").text(ANSWER), screen.text(OTHERS)) == built


def test_what_is_typed_is_played_as_the_library_plays_it_and_travels_in_a_link():
    screen = Screen("odds trial").fill("Rules", "GROT").fill("Fights in a row", 3)
    screen.fill("Hits", "35").fill("Max HP", "30").tap("Add a foe").fill("Name", "<i>ogre", 1)
    screen.tap("Remove Character 4").tap("Add a character").tap("Try this fight")
    fight = carried(screen)
    assert [(it["name"], it["hits"]) for it in fight["foes"]] == [
        ("orc", "35%"),
        ("<i>ogre", "40%"),
    ]
    assert [(it["rules"], it["saved"]["max_hp"]) for it in fight["party"]] == [
        ("grot", hp) for hp in (30, 12, 9, 9)
    ]
    assert words.headline(trial.run(fight, runs=40).tallies[0]) in screen.text(ANSWER)
    assert "Still whole after each fight, of 4" in screen.text("#odds-trial-series")
    friend = Screen("odds compare", "odds trial", fragment=screen.fragment())
    assert friend.text(ANSWER) == screen.text(ANSWER)
    assert "5 × orc and <i>ogre, under GROT" in friend.text("#odds-trial-sides")
    assert (friend.value("Fights in a row"), friend.text("#odds-compare-error")) == ("3", "")


@pytest.mark.parametrize("typed", ["45", "45 %", "0.45", "0,45", ".45"])
def test_a_chance_may_be_typed_in_any_usual_way(typed):
    screen = Screen("odds trial").fill("Hits", typed).tap("Try this fight")
    assert carried(screen)["foes"][0]["hits"] == "45%"


def test_a_slip_is_named_and_loses_nothing():
    screen = Screen("odds trial").fill("Count", 9).fill("Damage", "2x6", 2).tap("Try this fight")
    assert screen.text("#odds-trial-error").startswith("Character 2: Damage: ")
    assert (screen.value("Count"), screen.value("Damage", 2)) == ("9", "2x6")
    assert "9 × orc" in screen.fill("Damage", "2d6", 2).tap("Try this fight").text()
    assert not screen.text("#odds-trial-error")


def test_sharing_offers_what_is_being_typed():
    screen = Screen("odds trial").fill("Count", 2).tap("Send this fight")
    assert envelope.read(screen.value("Link"))[1]["foes"][0]["count"] == 2


def test_a_link_that_holds_no_trial_says_so():
    screen = Screen("odds trial", fragment="#" + envelope.write("t", {"party": 3}))
    assert "“party” must be a list" in screen.text("#odds-trial-error")


def test_the_tables_in_use_are_compared_unasked():
    screen = Screen("odds trial")
    rows = [{"low": 1, "high": 6, "name": "Dead", "effects": [{"kind": "death"}]}]
    rules = rule_set(own.own_tables([{"title": "T", "dice": "d6", "rows": rows}], name="Fatal"))
    book = Rulebook(screen)
    book.keep(rules)
    book.use("own", rules.key)
    assert "Fatal" in screen.reload().text(OTHERS)
    assert "under Fatal" in screen.fill("Rules", "Fatal").tap("Try this fight").text()
    assert "under Fatal" in Screen("odds trial", fragment=screen.fragment()).text()


def test_first_figures_come_early_and_it_can_be_stopped_and_taken_up():
    screen = Screen("odds trial")
    whole = screen.text(OTHERS)
    screen.page.handle(Tap("odds-trial", "try"))
    for _ in range(6):
        screen.waiting.pop(0)()
    assert screen.text(ANSWER).startswith("Someone dies ")
    assert "of 40 runs" not in screen.tap("Stop").text(ANSWER)
    assert screen.tap("Carry on").text(OTHERS) == whole
