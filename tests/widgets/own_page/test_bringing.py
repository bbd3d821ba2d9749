"""Pasting, opening, playing, keeping and sending tables."""

import json

import pytest

import woundlib
from site_assets.widgets.library.rulebook import Rulebook
from tests.own.making import stored
from tests.support.screen import ROOT, Screen
from tests.widgets.own_page.own_screen import SAMPLES, OwnScreen, sample
from woundlib import own
from woundlib.links import link_to
from woundlib.tables import document_of, read_tables

POST = sample("blog-post.md")
FALLS = "Falls\n1-3 Bruised\n4-5 Broken arm\n6 Dead"
STATUS = "[role=status]"
REFUSED = ("expected.json", "no-table.txt", "ranges-turned-to-dates.csv")


def kept(screen):
    book = Rulebook(screen)
    return [book.name(key) for key in book.keys("")]


def test_from_the_clipboard_to_a_roll():
    screen = OwnScreen().paste(POST)
    assert "Dies in 1d4 rounds without first aid Die in 1d4 rounds" in screen.text(".wb-effect")
    screen.tap("Use this table").tap("Roll a wound")
    result = screen.text(STATUS)
    assert screen.text(f"#{screen.marked[0]} .wb-row") in result
    assert "16.7%" in screen.text(".wb-table")
    assert "dead" in screen.text("#own-roller-odds")
    assert screen.reload().text(STATUS) == result
    assert screen.marked


@pytest.mark.parametrize("name", sorted({path.name for path in SAMPLES.iterdir()} - set(REFUSED)))
def test_every_sample_is_played_as_the_library_reads_it(name):
    screen = OwnScreen().paste(sample(name))
    assert screen.use()["tables"] == document_of(read_tables(sample(name)))["tables"]
    assert screen.tap("Roll a wound").text(STATUS)


def test_a_save_is_asked_with_real_dice_and_can_be_changed_with_the_phones():
    screen = OwnScreen().paste("Venom\n1-3 Save or die.\n4-6 Save or die.").tap("Use this table")
    assert "50%" in screen.text(".wb-table")
    assert "taken as an even chance" in screen.tap("Roll a wound").text(STATUS)
    was_dead = bool(screen.document.select(f"{STATUS} [data-stamp=Dead]"))
    screen.tap("Pass" if was_dead else "Fail")
    assert bool(screen.document.select(f"{STATUS} [data-stamp=Dead]")) != was_dead
    screen.fill("Chance to pass a save", "75%")
    assert "needed 6 or more" in screen.tap("Roll a wound").text(STATUS)
    screen.fill("Real dice", True).tap("Roll a wound").tap("3")
    assert not screen.text(STATUS)
    assert screen.tap("Fail").document.select(f"{STATUS} [data-stamp=Dead]")


@pytest.mark.parametrize("starter", sorted(own.starters()))
def test_every_roll_on_a_starter_reads_the_same_on_a_new_phone(starter):
    sender = OwnScreen().tap(f"Edit {own.starters()[starter]['name']}").tap("Use this table")
    for _ in range(12):
        result = sender.tap("Roll a wound").text(STATUS)
        assert OwnScreen(fragment=sender.address_fragment).text(STATUS) == result


def test_using_does_not_wait_for_the_preview():
    screen = OwnScreen()
    screen.browser.typed = FALLS
    assert screen.tap("Use this table").buttons("Roll a wound")


def test_rich_text_is_read_first_and_plain_text_if_that_fails():
    rich = "<table><tr><th>d2<th>Hurt<tr><td>1<td>Rich<tr><td>2<td>Poor</table>"
    assert "Rich" in OwnScreen().paste(FALLS, rich).text(".wb-parts")
    assert "Bruised" in OwnScreen().paste(FALLS, "<table><tr><td>Menu</table>").text(".wb-parts")


def test_a_refusal_loses_nothing():
    screen = OwnScreen().paste(FALLS).paste("Dear diary")
    assert "No table was found" in screen.text("#own-error")
    assert screen.browser.typed == "Dear diary"
    assert "Bruised" in screen.text(".wb-parts")
    assert "no table here yet" in OwnScreen().tap("Use this table").text("#own-error")


def test_a_file_in_an_old_encoding():
    screen = OwnScreen().open_file("d6,Hurt\n1–3,Brûlé\n4–6,Écrasé".encode("cp1252"))
    assert "1–3 50% Brûlé" in screen.text(".wb-parts")


def test_a_file_can_be_opened_again_if_its_decoder_did_not_load():
    screen = OwnScreen()
    screen.browser.can_decode = False
    assert "load" in screen.open_file(b"1-3 Cut\n4-6 Burn").text("#own-error")
    screen.browser.can_decode = True
    assert "Burn" in screen.open_file(b"1-3 Cut\n4-6 Burn").text(".wb-parts")


def test_a_table_with_a_gap_rolls_but_has_odds_only_once_mended():
    screen = OwnScreen().paste(sample("gap-and-overlap.md"))
    screen.use()
    assert "no odds until" in screen.text("#own-remark")
    screen.tap("Edit these rules")
    while mends := screen.document.select("[data-do=mend]"):
        screen.tap(mends[0].get_text())
    screen.use()
    assert "%" in screen.text(".wb-table")
    assert len(kept(screen)) == 1


def test_switching_deleting_and_undoing():
    screen = (
        OwnScreen().paste(FALLS).tap("Use this table").tap("Play Death and dismemberment, for B/X")
    )
    assert screen.tap("Use Falls").reload().text("#own-play h2") == "Falls"
    screen.tap("Delete Falls")
    assert kept(screen) == ["Death and dismemberment, for B/X"]
    assert not screen.buttons("Roll a wound")
    assert screen.tap("Undo").reload().text("#own-play h2") == "Falls"


def test_a_full_store_still_plays_and_says_so():
    screen = OwnScreen()
    screen.store.full = True
    assert "not saved" in screen.paste(FALLS).text()
    assert screen.tap("Use this table").tap("Roll a wound").text(STATUS)
    assert "not kept" in screen.text("#own-sent")


def test_a_link_is_shown_and_rolls_before_it_is_kept():
    sender = OwnScreen().paste(POST).tap("Use this table").tap("Send to players").tap("Copy link")
    reader = OwnScreen().paste(FALLS).tap("Use this table").paste_address(sender.clipboard)
    assert "Neck broken" in reader.text(".wb-table")
    assert reader.tap("Roll a wound").text(STATUS)
    assert kept(reader) == ["Falls"]
    assert reader.tap("No thanks").text("#own-play h2") == "Falls"
    reader.paste(f"Use this one: {sender.clipboard}").tap("Keep and use")
    assert sorted(kept(reader)) == sorted(["Falls", *kept(sender)])
    assert "Neck broken" in reader.reload().text(".wb-table")


def test_a_roll_opens_on_a_phone_that_lacks_its_table():
    sender = OwnScreen().paste(POST).tap("Use this table").tap("Roll a wound")
    reader = OwnScreen(fragment=sender.address_fragment)
    assert reader.text(STATUS) == sender.text(STATUS)
    assert kept(reader) == []
    assert not reader.buttons("Roll a wound")


def test_a_roll_on_another_table_leaves_the_readers_own_in_use():
    screen = OwnScreen().paste(POST).tap("Use this table").tap("Roll a wound")
    link, result = screen.address_fragment, screen.text(STATUS)
    assert screen.paste(FALLS).tap("Use this table").paste_address(link).text(STATUS) == result
    assert screen.tap("Back to my table").reload().text("#own-play h2") == "Falls"
    assert "Neck broken" in screen.paste_address(link).tap("Roll on it").text(".wb-table")


def test_a_damaged_link_shows_no_earlier_result():
    screen = OwnScreen().paste(FALLS).tap("Use this table").tap("Roll a wound")
    screen.paste_address(screen.address_fragment[:-3])
    assert "damaged" in screen.text("#own-error")
    assert not screen.text(STATUS)


def test_a_file_goes_from_one_phone_to_another():
    sender = OwnScreen().tap("Play Death and dismemberment, for B/X").tap("Send to players")
    (text,) = sender.tap("Save as a file").downloads.values()
    reader = OwnScreen().open_file(text.encode()).tap("Keep and use")
    assert Rulebook(reader).in_use("own") == woundlib.rule_set(own.starters()["dismemberment"]).key


def test_rules_go_to_their_own_page():
    house = own.house_rules("grot", name="Grim")
    assert OwnScreen().paste(link_to(house)).gone_to == link_to(house, ROOT)
    screen = OwnScreen().paste(json.dumps(house)).tap("Keep and use")
    assert (screen.gone_to, kept(screen)) == (f"{ROOT}grot/", ["Grim"])
    link = link_to(stored("scars"), ROOT)
    assert Screen("roller grot wound").paste_address(link).gone_to == link


def test_everything_in_a_document_stays_text():
    bad = '"><img src=x>{}'
    effects = [
        {"kind": "penalty", "amount": 1, "to": bad, "words": bad},
        {"kind": "save", "name": bad, "fail": [{"kind": "condition", "name": bad}]},
        {"kind": "score", "score": bad, "amount": 1},
    ]
    rows = [{"low": 1, "high": 2, "name": bad, "text": bad, "effects": effects}]
    tables = [{"title": bad, "dice": "d2", "damage": bad + end, "rows": rows} for end in "ab"]
    link = link_to(own.own_tables(tables, name=bad, author=bad, source="https://" + bad[:6]))
    screen = OwnScreen().paste_address(link)
    for button in ("Keep and use", "Roll a wound", "Export", "Edit these rules"):
        assert not screen.tap(button).document.select("img")
    assert not screen.open("1–2").open("on a fail").document.select("img")


def test_exports_read_back():
    screen = OwnScreen().paste(FALLS).tap("Use this table").tap("Export")
    for label in ("Markdown, for Obsidian", "CSV, for a spreadsheet", "JSON, for Foundry"):
        screen.tap(f"Save {label}")
    assert sorted(screen.downloads) == ["falls.csv", "falls.json", "falls.md"]
    for text in screen.downloads.values():
        assert read_tables(text)[0]["rows"] == read_tables(FALLS)[0]["rows"]


def test_a_built_in_table_is_exported():
    screen = Screen("export grot wound").tap("Export this table").tap("Copy Markdown, for Obsidian")
    assert "Glassjaw" in screen.clipboard


def test_a_draft_that_is_used_before_the_editor_arrives_waits_for_it(monkeypatch):
    screen, loading = OwnScreen().paste("Falls\n1-3 Bruised.\n4-6 Broken leg."), []
    monkeypatch.setattr(screen, "load", lambda _, then: loading.append(then))
    assert not screen.reload().tap("Use this table").buttons("Roll a wound")
    while loading:
        loading.pop(0)(True)
    assert screen.rest().buttons("Roll a wound")
