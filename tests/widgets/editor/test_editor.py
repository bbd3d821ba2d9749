"""Editing a draft."""

import random

import pytest

from site_assets.widgets.library.rulebook import Rulebook
from tests.support.screen import words
from tests.widgets.own_page.own_screen import OwnScreen, sample
from woundlib.own.format import schema
from woundlib.own.format.procedure import MOMENTS

FALLS = "## Falls\n|d6|Hurt|\n|-|-|\n|1-3|Bruised|\n|4-5|Broken arm|\n|6|You die.|\n"
BURNS = "\n## Burns\n|d4|Hurt|\n|-|-|\n|1-2|Singed|\n|3-4|Charred|\n"


@pytest.fixture
def screen():
    return OwnScreen().paste(FALLS)


def rows(screen):
    return screen.use()["tables"][0]["rows"]


def test_a_range_shows_its_chance_and_its_mend(screen):
    assert "50%" in screen.open("Bruised").text("#own-part-summary")
    assert "33.3%" in screen.fill("To", "2").text("#own-part-summary")
    screen.tap("Done").tap("Make row 1–2 into 1–3")
    assert not screen.text(".wb-warning")


def test_a_slip_keeps_what_was_typed_and_the_rest_of_the_form(screen):
    screen.open("Bruised").fill("To", "x").fill("Words", "Black\nand blue")
    assert screen.text("#own-error").startswith("To")
    assert screen.value("To") == "x"
    assert "higher than" in screen.fill("To", "0").text("#own-error")
    screen.fill("To", "3")
    assert rows(screen)[0] == {"low": 1, "high": 3, "text": "Black and blue"}


@pytest.mark.parametrize("kinds", [schema.KINDS[:8], schema.KINDS[8:]])
def test_every_kind_of_effect_can_be_added(screen, kinds):
    screen.tap("Cairn").open("Bruised")
    for _, label in kinds:
        if screen.tap(label).text("#own-heading") == label:
            screen.tap("Done")
    assert [effect["kind"] for effect in rows(screen)[0]["effects"]] == list(dict(kinds))


def test_effects_nest_as_deep_as_a_document_allows(screen):
    screen.open("Bruised").tap("Save").fill("Save", "DC 12").tap("Roll dice within this row")
    screen.open("4–6").fill("Name", "Left")
    assert not screen.buttons("Save")
    screen.tap("Condition").fill("For", "1d4").fill("Unit", "Turns")
    (save,) = rows(screen)[0]["effects"]
    assert save["name"] == "DC 12"
    assert save["fail"][0]["rows"][1]["effects"] == [
        {"kind": "condition", "name": "stunned", "after": "1d4", "unit": "turns"}
    ]


def test_a_suggestion_can_be_removed_and_asked_for_again(screen):
    screen.open("You die").tap("Remove: Death")
    assert not screen.text(".wb-effect")
    screen.tap("Suggest from the words").tap("Suggest from the words")
    assert "nothing more" in screen.text("#own-error")
    assert [effect["kind"] for effect in rows(screen)[2]["effects"]] == ["death"]


def test_a_worse_form_the_trigger_and_credit(screen):
    screen.open("Bruised").tap("Add a worse form").fill("Name", "Pulped").tap("Done").tap("Done")
    screen.open("When to roll").fill("A hit leaves", False).fill("A hit is big", True)
    screen.fill("At least this much", "9")
    screen.tap("Done").open("Name and credit").fill("Author", "Ida")
    document = screen.use()
    assert document["tables"][0]["rows"][0]["worse"] == {"name": "Pulped"}
    assert document["trigger"] == {"when": "big_hit", "damage": 9, "share": 50}
    assert "By Ida" in screen.text(".wb-about")


def test_choosing_linking_renaming_and_removing_tables():
    screen = OwnScreen().paste(FALLS + BURNS).fill("Which of these", "Burns")
    screen.tap("Link a row to it").open("Charred")
    assert "No row leads" not in screen.text()
    screen.open("Falls 1d6").fill("Title", "Burns")
    assert "another table" in screen.text("#own-error")
    screen.fill("Title", "Drops")
    assert rows(screen)[1]["effects"] == [{"kind": "table", "table": "Drops"}]
    screen.tap("Edit these rules").open("Drops 1d6").tap("Delete this table")
    assert "effects" not in rows(screen)[1]


def test_two_tables_become_kinds_of_damage():
    screen = OwnScreen().paste(FALLS + BURNS).tap("Make it a kind of damage")
    screen.open("(Burns)").tap("Copy it for another kind of damage").fill("Kind of damage", "Acid")
    assert [(table["title"], table["damage"]) for table in screen.use()["tables"]] == [
        ("Wounds", kind) for kind in ("Falls", "Burns", "Acid")
    ]
    assert "Singed" in screen.fill("Kind of damage", "Acid").text("#own-table-2")


def test_undo_takes_back_one_box_at_a_time_and_shows_where(screen):
    screen.open("Bruised").fill("Name", "O").fill("Name", "Ouch").fill("To", "2").tap("Done")
    assert screen.tap("Undo").value("To") == "3"
    assert screen.tap("Undo").value("Name") == ""


def test_a_draft_survives_a_reload_and_back_closes_one_thing(screen):
    screen.open("Bruised").tap("Bleeding").fill("HP a round", "1d4").reload()
    assert screen.value("HP a round") == "1d4"
    assert screen.back().text("#own-heading") == "Row 1–3"
    assert screen.back().buttons("Close")
    assert "unfinished draft: Falls" in screen.back().reload().text()
    assert "Bleeds 1d4" in screen.tap("Discard").tap("Undo").tap("Continue").text()


def test_a_draft_can_be_used_while_a_reload_is_still_fetching_the_editor(screen):
    rest, screen.rest = screen.rest, lambda: screen
    screen.reload().tap("Use this table")
    assert rest().buttons("Roll a wound")


def test_looking_at_a_starter_leaves_an_unfinished_draft_alone(screen):
    screen.tap("Close").tap("Edit Cairn").tap("Close")
    assert "unfinished draft: Falls" in screen.reload().text()


def test_an_edit_replaces_its_document(screen):
    screen.use()
    screen.tap("Edit these rules").open("Name and credit").fill("Name", "Mine").use()
    book = Rulebook(screen)
    assert [book.name(key) for key in book.keys("")] == ["Mine"]


def test_a_table_from_nothing():
    screen = OwnScreen().tap("Write a table").open("No words yet").fill("Name", "Ow")
    screen.tap("Add a row").fill("To", "6").fill("Name", "Oof")
    assert [(row["low"], row["high"]) for row in rows(screen)] == [(1, 1), (2, 6)]


def test_a_long_table_is_shown_a_page_at_a_time():
    screen = OwnScreen().paste("d300 Hurt\n" + "".join(f"{n} Cut {n}.\n" for n in range(1, 301)))
    assert len(screen.document.select(".wb-line")) == 100
    screen.tap("Next rows").open("Cut 200").tap("Next row").tap("Done")
    assert screen.text(".wb-line").startswith("201")


@pytest.mark.parametrize("seed", range(4))
def test_any_taps_leave_a_draft_that_can_be_used(seed):
    chance = random.Random(seed)
    screen = OwnScreen().paste(sample("one-leads-to-another.md") + BURNS)
    for _ in range(80):
        labels = [words(label) for label in screen.document.select("#own-form label[for]")]
        if labels and chance.random() < 0.3:
            label = chance.choice(labels)
            options = [it["value"] for it in screen.control(label).select("option")]
            screen.fill(label, chance.choice(options or ["", "3", "-1", "2d6", "x", "Burns"]))
        else:
            buttons = screen.document.select("#own-editor [data-do]:not([data-do=sign])")
            button = chance.choice(buttons + screen.buttons("Done") * 3)
            screen._send(button, button["data-do"], button["data-value"])
    # A bad value keeps its form open, and is not saved.
    assert screen.reload().use()


@pytest.mark.parametrize("trigger", [label for _, label in MOMENTS])
def test_every_effect_plays_with_real_dice_under_every_trigger(trigger):
    screen = OwnScreen().paste(FALLS + BURNS).open("Bruised").fill("To", "9")
    # A row has room for twelve.
    left_out = ("death", "save", "marked", "closes")
    for label in [label for kind, label in schema.KINDS if kind not in left_out]:
        if screen.tap(label).text("#own-heading") == label:
            screen.tap("Done")
    screen.tap("Save").tap("Death").tap("Done")
    screen.tap("Done").open("When to roll").fill("A hit leaves", False).fill(trigger, True).use()
    screen.fill("Real dice", True).tap("Roll a wound")
    asked = []
    while question := screen.text("#own-roller-ask"):
        asked.append(question)
        screen.tap("Fail" if screen.buttons("Fail") else "1")
    for part in ("d6", "Pass", "d4"):
        assert [question for question in asked if part in question]
    assert screen.document.select("[role=status] [data-stamp=Dead]")


def test_earlier_rolls_outlast_an_edit_and_mark_no_row_of_the_new_table():
    screen = OwnScreen().paste("Falls\n1-3 Bruised\n4-6 Bruised").tap("Use this table")
    told = screen.tap("Roll a wound").text("#own-roller-result")
    screen.tap("Edit these rules").open("Falls 1d6").fill("Title", "Drops").use()
    screen.reload().tap(screen.document.select_one(".wb-recent button").get_text())
    assert (screen.text("#own-roller-result"), screen.marked) == (told, [])
    assert "before the rules were changed" in screen.text()


def test_rows_above_the_dice_can_be_reached_by_adding_the_damage(screen):
    add = "Add the damage past 0 HP"
    assert not screen.buttons(add)
    assert not screen.paste("d6,Hurt\n0,Gone\n1-6,Cut").buttons(add)
    screen.paste("d6,Hurt\n1-4,Cut\n5-7,Maimed\n8+,Dead").tap(add)
    assert "cannot roll" not in screen.text()
    document = screen.use()
    assert (document["trigger"], document["tables"][0]["dice"]) == ({"add_past_zero": True}, "1d6")
    assert "no odds" not in screen.text()


@pytest.mark.parametrize(
    ("taps", "field", "bad", "good"),
    [
        (["Bruised", "Heals"], "After", "2d4 weeks", "2d4"),
        (["Bruised", "Penalty"], "Amount", "lots", "-2"),
        (["Bruised"], "To", "0", "3"),
        (["Falls"], "Dice", "many", "1d6"),
        (["Falls"], "Title", "Burns", "Drops"),
        (["When to roll"], "Added for each", "x", "1"),
    ],
)
def test_a_form_with_a_bad_value_stays_with_the_reason(taps, field, bad, good):
    screen = OwnScreen().paste(FALLS + BURNS).open(taps[0])
    for label in taps[1:]:
        screen.tap(label)
    heading, reason = screen.text("#own-heading"), screen.fill(field, bad).text("#own-error")
    for label in ["Done"] + ["Next row"] * len(screen.buttons("Next row")):
        assert (screen.tap(label).text("#own-heading"), screen.value(field)) == (heading, bad)
        assert screen.text("#own-error") == reason != ""
    assert screen.fill(field, good).tap("Done").text("#own-heading") != heading


def test_a_part_with_a_bad_value_can_be_deleted(screen):
    screen.open("Bruised").tap("Heals").fill("After", "soon").tap("Delete this effect")
    assert "effects" not in rows(screen)[0]


def test_effects_follow_words_as_they_are_typed_and_undone():
    screen = OwnScreen().paste("1-3 Dented, -2 to AC\n4-6 Bruised").open("Dented")
    screen.open("to AC").fill("To", "armour").tap("Done")
    for half_typed in ("Dented, - to AC", "Dented, -3 to AC"):
        screen.fill("Words", half_typed)
    assert "nothing more" in screen.tap("Suggest from the words").text("#own-error")
    assert screen.text(".wb-effect").startswith("−3 to armour")
    assert screen.tap("Undo").text(".wb-effect").startswith("−2 to armour")
