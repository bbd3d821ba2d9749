"""Several characters at once, from typed lines and from a spreadsheet's rows."""

import json
import random
from pathlib import Path

import pytest

from site_assets.widgets.library.rulebook import Rulebook
from tests.own.making import document, row, table
from tests.party import both_sides
from tests.support.screen import Screen
from woundlib import InputError, rule_set, rule_sets
from woundlib.party import Party, Shelf
from woundlib.party.typed.sign_up import read_characters
from woundlib.plain_hp import PLAIN


def added(text, rules="discrete"):
    rows = read_characters(text, rule_set(rules), rule_sets() + [PLAIN])
    return Party().add_many(rows)


def saved(screen):
    return Shelf(screen.store).parties[0].members


@pytest.mark.parametrize(
    "text",
    [
        "Brin, 16, 12\nOld Max, 9, 8",
        "Brin 16 12\n\nOld Max 9 8\n",
        "Brin, 16 hp, CON 12\nOld Max: con 8, 9hp",
        "Brin 16hp con12\r\nOld Max (HP 9, Constitution 8)",
        "- Brin; 16; 12\n- Old Max; 9; 8",
        "1. Brin - 16 HP, 12 CON\n2. Old Max - 9 HP, 8 CON",
        "Brin\t16\t12\t\nOld Max\t9\t8\t\n\t\t\t",
        "\tBrin\t16\t12\n\tOld Max\t9\t8",
        "\ufeffName\tCON\tHP\r\nBrin\t12\t16\r\nOld Max\t8\t9\r\n",
        '"Con","Character Name","Max. HP"\n"12","Brin","16"\n"8","Old Max","9"',
        "\tHit Points\tcon\nBrin\t16\t12\nOld Max\t9\t8",
        "| **Name** | HP | CON |\n|---|--:|---|\n| Brin | 16 | 12 |\n| Old Max | 9 | 8 |",
        "Name\tBrin\tOld Max\nHP\t16\t9\nCON\t12\t8",
    ],
)
def test_lines_and_rows_are_read_however_they_come(text):
    found = [(m.name, m.character.hp, m.character.con, m.note) for m in added(text)]
    assert found == [("Brin", 16, 12, ""), ("Old Max", 9, 8, "")]


PIECES = (
    *("6", "4", "0", "2d6+1", "9/16", "-3", "x6", "6x", "3d8", "4hp", "con12", "d", "-", "+", "x"),
    *("goblins", "wolves", "Élodie", "крыса", "🩸", "an", "and", "six", "s", "each", "grot", '"'),
    *("hp", "HP", "Name", "CON", "Max HP", "init", "Rules", ",", ",", "\t", "\n", ";", "|", "("),
)


def jumbles(count):
    rng = random.Random(1)
    return [" ".join(rng.choices(PIECES, k=rng.randint(1, 8))) for _ in range(count)]


@pytest.mark.slow
def test_any_jumble_adds_somebody_or_is_refused_in_words():
    outcomes = [type(it) for text in jumbles(3000) for it in both_sides.add_from(text)]
    assert set(outcomes) == {list, str}


def test_micropython_reads_lines_as_cpython_does(micropython):
    micropython.run(Path(both_sides.__file__))
    good = ["2 wolves (2d6 + 1 hp each)", 'Name,HP,Con\n"Zoë ""Z""",9,8', "ZOMBIES x2 9/16"]
    for text in good + jumbles(300):
        expected = json.loads(json.dumps(both_sides.add_from(text)))
        assert micropython.call("add_from", text) == expected, text


def test_a_sheet_may_mix_rules_and_have_columns_of_its_own():
    brin, zed, ash = added(
        "Name,System,HP,Max HP,Con,Hit Dice,Class,Notes\n"
        'Brin,Discrete Injury,3,16,12,,Thief,"Owes 5, at least"\n'
        "Zed,grot,,15,14,3d8,,\n"
        "Ash,Plain HP,2,9,11,-,,"
    )
    assert (brin.character.hp, brin.note) == (3, "Class Thief, Owes 5, at least")
    assert (zed.character.con, zed.character.hit_dice, zed.character.die) == (14, 3, 8)
    assert (ash.character.rules, ash.character.hp, ash.note) == (PLAIN, 2, "Con 11")


def test_a_line_may_name_its_rules_and_give_hp_of_a_maximum():
    zed, ox, guard = added(
        "Zed grot 9/15 3d8 con 14\nOx, wound tolerance, 32, 14, +4, level 3\nGuard 2\t7\t10\t\t8"
    )
    assert (zed.name, zed.character.hp, zed.character.die, zed.character.con) == ("Zed", 9, 8, 14)
    assert (ox.character.base_fort, ox.character.level) == (4, 3)
    assert (guard.name, guard.character.int_, guard.character.wis) == ("Guard 2", 10, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Brin, 16", "“Brin”: CON"),
        ("Brin 1 2 3 4 5 6", "more numbers"),
        ("Name,Rules,HP\nBrin,5e,4", "no rules called “5e”"),
        ("Name,HP\nBrin,4,5", "more cells"),
        ("Rat, 1, 1\n" * 151, "at most 150"),
        (",,", "Nobody"),
    ],
)
def test_what_cannot_be_read_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        added(text)


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
@pytest.mark.parametrize("several", [False, True])
def test_no_score_with_a_default_is_folded_away(rules, several):
    screen = Screen("tracker").tap("Add character").fill("Rules", rules.key)
    if several:
        screen.tap("Add several at once")
    scores = [field for field in rules.fields if type(field.default) is int]
    assert scores
    assert not [it.label for it in scores if screen.control(it.label).find_parent("details")]


def test_what_was_typed_survives_changes_of_rules():
    screen = Screen("tracker").tap("Add character").fill("Name", "Ox").fill("Con", 14)
    screen.fill("Level", 4).fill("Maximum HP", 30).fill("Rules", "plain").fill("Rules", "grot")
    assert [screen.value(it) for it in ("Name", "Maximum HP", "CON")] == ["Ox", "30", "14"]
    assert screen.fill("Rules", "tolerance").value("Level") == "4"


def test_a_default_that_was_never_typed_does_not_fill_in_other_rules():
    screen = Screen("tracker").tap("Add character").fill("Rules", "grot").fill("Name", "Zed")
    assert screen.fill("Rules", "discrete").value("CON") == ""
    assert screen.fill("Rules", "grot").value("CON") == "10"


def test_several_are_previewed_corrected_and_added_as_one_event():
    screen = Screen("tracker").tap("Add character").tap("Add several at once")
    screen.fill("Characters", "Zed 15 3d8\nYan 9").fill("Rules", "grot").fill("CON", 13)
    assert "Hit Dice 3 Base die 8 STR 10 DEX 10 CON 13" in screen.text(".wb-listing")
    assert "“Yan”: Hit Dice" in screen.tap("Add them all").text("[role=alert]")
    screen.fill("Characters", "Zed 15 3d8\nYan 9 2d6 con 7").tap("Add them all")
    assert [(m.name, m.character.con) for m in saved(screen)] == [("Zed", 13), ("Yan", 7)]
    assert not saved(screen.tap("Undo"))


def test_kept_documents_are_offered_with_those_in_use_first():
    screen = Screen("tracker")
    book = Rulebook(screen)
    for name in ("Axes", "Maces"):
        rules = rule_set(document(table(row(1), row(2))) | {"name": name})
        book.keep(rules)
    book.use("own", rules.key)
    screen.tap("Add character")
    options = [option.get_text() for option in screen.control("Rules").select("option")]
    assert (options[0], options[-2:]) == ("Maces", ["Plain HP", "Axes"])
    screen.fill("Name", "Ash").fill("Maximum HP", 5).tap("Add to the party")
    assert saved(screen)[0].character.rules.name == "Maces"
    assert "HP 5 of 5" in screen.reload().tap("Rest").text("#tracker-panel")
    assert "Day 2" in screen.tap("A night").text()
