"""The rollers on the rule pages, on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

import woundlib
from site_assets.widgets.results.result_view import row_id
from tests.browser.rolling import INTERPRETER, hold, restyled_by
from tests.browser.rule_page import RulePage, in_view, words_of
from tests.browser.tracker import Tracker
from tests.support.fights import RULE_KEYS
from tests.support.parties import party_of


def before_python(page, rules):
    """A rule page whose interpreter is held up, and a function that lets it start."""
    book, release = RulePage(page, rules), hold(page, INTERPRETER)
    page.goto(f"{rules}/")

    def start():
        release()
        book.ready()

    return book, start


@pytest.mark.parametrize("rules", RULE_KEYS)
def test_every_roller_tells_what_the_library_does_with_either_kind_of_dice(page, rules):
    book = RulePage(page, rules).open()
    names = [each.name for each in book.rules.rollers]
    assert page.locator(".wb-roller").count() == len(names)
    printed, marked = [table.key for table in book.rules.tables], set()
    for name in names:
        roller = book.roller(name)
        words, result = roller.roll(), book.linked()
        assert (result.call.action.name, words) == (name, words_of(result))
        assert in_view(roller.button)
        assert in_view(roller.status.locator(".wb-headline"))
        assert book.marked_rows() == {row_id(*mark) for mark in result.marks if mark[0] in printed}
        marked |= book.marked_rows()
    assert marked

    book.real_dice.check()
    for name in names:
        roller, result = book.roller(name), woundlib.roll(rules, name, seed=3)
        roller.button.tap()
        for _, sides, face in result.answers:
            if sides:
                assert in_view(roller.question.get_by_role("group"))
                roller.answer(face)
        assert roller.words() == words_of(result)


@pytest.mark.parametrize("rules", RULE_KEYS)
def test_one_tap_always_wounds_and_the_button_stays_under_the_thumb(page, rules):
    book = RulePage(page, rules).open()
    button = page.get_by_role("button", name="Roll a wound")
    status = page.locator("article [role=status]").first
    place = button.bounding_box()
    assert in_view(button)
    assert status.text_content() == ""
    links = set()
    for _ in range(12):
        page.touchscreen.tap(place["x"] + 20, place["y"] + 2)
        result = book.linked()
        links.add(book.fragment())
        assert result.character.wounds or result.character.dead
        assert status.text_content() == "".join(words_of(result))
        assert button.bounding_box() == pytest.approx(place, abs=1)  # It dips while pressed.
        assert in_view(status.locator("p").last)
    assert len(links) > 6


def test_real_dice_take_faces_verdicts_and_second_thoughts(page):
    book = RulePage(page, "tolerance").open()
    book.real_dice.check()
    week, stabilise, main = book.roller("recovery"), book.roller("stabilise"), book.main

    week.button.tap()
    week.tap("Fail")
    assert book.linked().answers == [["recovery", 20, "fail"]]

    stabilise.button.tap()
    for slip, complaint in [
        ("101", "A d100 has no face"),
        ("", "Type the face that the d100 shows"),
        ("x", "whole number"),
    ]:
        stabilise.question.locator("input").fill(slip)
        stabilise.tap("Enter")
        expect(stabilise.error).to_contain_text(complaint)
    stabilise.answer("00")
    assert book.linked().answers == [["stabilise", 100, 100]]
    expect(stabilise.error).to_be_empty()

    main.button.tap()
    main.answer(9)
    main.tap("Back")
    main.answer(1, 2, 3)
    first = main.words()
    assert [face for *_, face in book.linked().answers] == [1, 2, 3]
    main.button.tap()
    expect(main.status).to_be_empty()
    expect(page.locator("html[data-busy]")).to_be_attached()
    main.tap("Cancel")
    assert main.words() == first
    expect(page.locator("html[data-busy]")).not_to_be_attached()

    # One touch that counts twice answers one question.
    main.button.tap()
    page.evaluate("tapGap = 1000; addEventListener('click', () => tapGap = 80, { once: true })")
    face = main.question.get_by_role("button", name="4", exact=True)
    face.evaluate("(face) => face.click()")
    asked = main.question.text_content()
    face.evaluate("(face) => face.click()")
    assert main.question.text_content() == asked


def test_rollers_and_tabs_share_one_character(page):
    book = RulePage(page, "grot").open()
    other = RulePage(page.context.new_page(), "grot").open()
    # A tap straight from one roller's box to another's button leaves no time for a redraw.
    book.roller("table").unfold()
    book.roller("table").field("who.con").evaluate(
        """(box) => {
          box.value = "18";
          box.dispatchEvent(new Event("change", { bubbles: true }));
          document.querySelector("[data-do=roll]").click();
        }"""
    )
    assert book.linked().call.who.con == 18
    expect(other.main.summary).to_contain_text("CON 18")
    other.main.roll()
    assert other.linked().call.who.con == 18


def test_bad_input_gets_one_sentence_and_is_never_saved(page):
    book = RulePage(page, "grot").open()
    damage, table, sleep = book.roller("hit"), book.roller("table"), book.roller("sleep")
    for typed, echo in [("1D20+4", "1d20+4"), (" 2 d6", "2d6"), ("1d8−1", "1d8−1")]:
        damage.fill(roll=typed)
        assert f"{echo} shows" in " ".join(damage.roll())
    for roller, slip, label in [
        (damage, {"roll": "2x6"}, "Roll"),
        (damage, {"roll": "101d6"}, "Roll"),
        (table, {"damage": ""}, "Damage of the hit"),
        (table, {"damage": "<b>6"}, "Damage of the hit"),
        (table, {"damage": 10_000}, "Damage of the hit"),
        (table, {"damage": 6, "who_con": "tough"}, "CON"),
    ]:
        roller.fill(**slip)
        before = roller.words()
        assert roller.roll() == before
        assert re.fullmatch(rf"{label}[^:]*: [^\n]+\.", roller.error.text_content())
        assert in_view(roller.error)
    assert not table.error.locator("b").count()

    book.roller("weapon").roll()
    book.reload()
    expect(damage.field("roll")).to_have_value("1d8−1")
    table.unfold()
    expect(table.field("who.con")).to_have_value("12")

    sleep.tap("Plus or minus")
    sleep.roll()
    assert book.linked().call.who.hp == -4
    sleep.tap("Plus or minus")
    expect(sleep.field("hp")).to_have_value("4")
    sleep.field("hp").fill("")
    sleep.tap("Plus or minus")
    page.keyboard.type("3")
    page.keyboard.press("Enter")
    assert book.linked().call.who.hp == -3


def test_what_is_typed_and_tapped_early_joins_what_was_remembered(page):
    RulePage(page, "grot").open().roller("table").fill(who_con=16)
    book, start = before_python(page, "grot")
    sleep = book.roller("sleep")
    sleep.fill(hp=2, unfed=True)
    sleep.tap("Plus or minus")
    sleep.button.tap()
    expect(sleep.root.get_by_text("Getting the dice out")).to_be_visible()
    book.roller("table").field("damage").fill("1")
    start()
    call = book.linked().call
    assert (call.who.hp, call.who.con, call.values["unfed"]) == (-2, 16, True)
    assert sleep.words() == words_of(book.linked())
    expect(sleep.root.get_by_text("Getting the dice out")).to_be_hidden()
    page.keyboard.type("2")
    expect(book.roller("table").field("damage")).to_have_value("12")


def test_a_lesser_rollers_fold_gains_its_controls_as_it_opens(page):
    book, _ = before_python(page, "grot")
    table = book.roller("table")
    expect(table.field("who.con")).to_have_count(0)
    table.summary.press("Enter")
    expect(table.field("who.con")).to_have_value("12")


def test_real_dice_and_switches_can_be_chosen_early(page):
    book, start = before_python(page, "discrete")
    book.real_dice.check()
    book.settings.get_by_label("A natural 20 injures").uncheck()
    book.main.button.tap()
    start()
    book.main.answer(5, 1)
    assert book.linked().character.dead
    assert book.linked().character.switches["natural_20_injures"] is False


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
        "Storage.prototype.getItem = (key) => key.includes('page.') ? {} : null".format(
            json.dumps('{"inputs": {"wound": 3}, "character": [], "recent": {"wound": [[1], 2]}}')
        ),
    ],
    ids=["blocked", "full", "garbled"],
)
def test_rolling_needs_no_storage(page, sabotage):
    page.add_init_script(sabotage)
    book = RulePage(page, "discrete").open()
    first = book.main.roll()
    assert book.main.roll() == words_of(book.linked())
    assert book.main.earlier.all_text_contents() == first[:1]


def test_a_roll_for_a_party_member_survives_a_reload_and_can_be_applied(page, site_url):
    tracker = Tracker(page, site_url).open(
        party_of(Mungo=woundlib.character("grot", hit_dice=4, die=8, max_hp=30))
    )
    book = RulePage(page, "grot").open()
    expect(book.main.root.get_by_label("Roll for").locator(":checked")).to_have_text("Mungo")
    expect(book.main.summary).to_contain_text("HP 30 of 30")
    book.main.roll()
    book.reload().main.tap("Apply to Mungo")
    expect(book.main.root.get_by_text("Applied.")).to_be_visible()
    assert tracker.saved("Mungo").dump() == book.linked().character.dump()


@pytest.mark.parametrize("rules", ["tolerance", "discrete", "grot"])
def test_a_roll_restyles_none_of_the_prose(page, rules):
    book = RulePage(page, rules).open()
    book.main.roll()
    prose = page.locator("article p").count()
    assert 0 < restyled_by(book.main.roll, page) < prose / 2


def test_garbage_is_collected_again_after_a_tap(page):
    book = RulePage(page, "grot").open()
    book.main.roll()
    assert book.fragment()
    page.add_script_tag(type="mpy", content="import gc, js; js.window.isCollecting = gc.isenabled")
    page.wait_for_function("() => window.isCollecting?.()")
