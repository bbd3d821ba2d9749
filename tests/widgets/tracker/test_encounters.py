"""Prepared encounters, and trying a fight from the tracker."""

import json

import pytest

from site_assets.widgets.trial import runner
from tests.party.stat_blocks import FIFTH
from tests.support.parties import brin, hurt_brin, ox, party_of
from tests.support.screen import Screen
from tests.widgets.tracker.test_fight_screen import add_foes, names
from tests.widgets.tracker.test_tracker import tracker
from woundlib import trial
from woundlib.trial import words

SIDES, ANSWER = "#tracker-trial-sides", "#tracker-trial-answer"


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(runner, "RUNS", 40)


def keep(screen, name, foes):
    return screen.fill("Foes", foes).fill("Name of the encounter", name).tap("Keep")


def prepared():
    return keep(tracker(party_of(Brin=brin())).tap("Add foes"), "The <b>ford", "2 orcs, 5 hp")


def open_party(screen):
    return screen.page.widget("tracker").storage.party


def backup(screen):
    return screen.page.widget("tracker").storage.backup


def restore(screen, text):
    return screen.tap("Backup").fill("Or paste a backup", text).tap("Look inside")


def test_the_party_is_tried_as_it_stands_against_the_foes_in_the_list_and_is_left_alone():
    screen = add_foes(tracker(party_of(Brin=hurt_brin(), Ox=ox())), "2 " + FIFTH)
    before = open_party(screen).dump()
    screen.tap("Try this fight")
    party = [
        {"name": it.name, "rules": it.character.rules.key, "saved": it.character.dump()}
        for it in open_party(screen).members[:2]
    ]
    lurkers = {"count": 2, "hp": 22, "hits": 0.55, "damage": "1d6+2", "attacks": 2}
    done = trial.run({"party": party, "foes": [lurkers], "criticals": True}, runs=40)
    assert screen.text(SIDES).startswith("Brin and Ox against 2 × Bog Lurker")
    assert words.headline(done.tallies[0]) in screen.text(ANSWER)
    others = screen.text("#tracker-trial-others")
    assert [name for name in ("Plain HP", "GROT", "Cairn", "…") if name not in others] == ["…"]
    assert open_party(screen).dump() == before


def test_it_answers_with_nothing_typed_and_remembers_the_attacks_that_are():
    screen = tracker(party_of(Brin=brin())).tap("Try this fight")
    assert screen.text(ANSWER).startswith("Someone dies ")
    screen.fill("Hits", 0).fill("Damage", "2d6", 1).fill("Fights in a row", 2).tap("Try again")
    assert screen.text(ANSWER).startswith("Over 2 fights, someone dies 0% of the time")
    screen.reload().tap("Try this fight")
    assert (screen.value("Hits"), screen.value("Damage", 1)) == ("0%", "2d6")


def test_a_slip_in_the_form_names_its_row():
    screen = tracker(party_of(Brin=brin())).tap("Try this fight")
    assert "Brin: Hits: " in screen.fill("Hits", "often", 1).tap("Try again").text(".wb-error")
    assert screen.value("Hits", 1) == "often"


def test_an_encounter_is_kept_tried_started_and_undone():
    screen = prepared().reload().tap("Add foes").tap("Try: The <b>ford")
    assert "Brin against 2 × Orc" in screen.text(SIDES)
    screen.tap("Close").tap("Add foes").tap("Start: The <b>ford")
    assert names(screen) == ["Brin", "Orc 1", "Orc 2"]
    assert names(screen.tap("Undo")) == ["Brin"]


def test_an_encounter_is_corrected_renamed_deleted_and_put_back():
    screen = prepared().tap("Edit: The <b>ford")
    assert screen.value("Foes") == "2 orcs, 5 hp"
    keep(screen, "Bridge", "troll 30")
    keep(screen, "Bridge", "rat 1")
    assert [it["aria-label"] for it in screen.document.select("[data-do=start]")] == [
        "Start: Bridge",
        "Start: Bridge (2)",
    ]
    assert not screen.tap("Delete: Bridge").buttons("Start: Bridge")
    assert names(screen.tap("Put it back").tap("Start: Bridge")) == ["Brin", "Troll"]


def test_foes_that_cannot_be_read_are_not_kept():
    screen = keep(tracker(party_of(Brin=brin())).tap("Add foes"), "Bad", "orcs")
    assert "it has no HP" in screen.text(".wb-error")
    assert (screen.buttons("Start: Bad"), screen.value("Foes")) == ([], "orcs")


def test_recent_foes_are_offered_again_and_a_row_shows_their_ac():
    screen = add_foes(tracker(party_of(Brin=brin())), FIFTH).tap("End fight").reload()
    screen.tap("Add foes").tap("Add again: Bog Lurker…")
    assert (names(screen), screen.text(".wb-foe .wb-urgent")) == (["Brin", "Bog Lurker"], "AC 13")


def test_a_backup_restores_encounters_once_and_what_players_are_sent_has_none():
    screen = prepared()
    _, text = backup(screen)()
    fresh = restore(Screen("tracker"), text)
    assert "The <b>ford, an encounter" in fresh.text()
    fresh.tap("Add this party").tap("Add foes")
    assert len(fresh.buttons("Start: The <b>ford")) == 1
    assert "an encounter" not in restore(fresh.tap("Close"), text).text()
    for parties in ([], [open_party(screen)]):
        assert "ford" not in backup(screen)(parties)[1]


def test_a_damaged_encounter_in_a_backup_stops_nothing():
    file = json.loads(backup(prepared())()[1])
    file["library"]["encounters"].append({"name": 3})
    text = restore(Screen("tracker"), json.dumps(file)).text()
    assert "An encounter is damaged." in text
    assert "The <b>ford, an encounter" in text
