"""The tracker in a fight: few taps, the result in view, and no slip that cannot be undone."""

from playwright.sync_api import expect

from tests.support.parties import brin, hurt_brin, ox, party_of, zed
from woundlib import rule_sets


def test_a_new_character_takes_five_fields_at_most(tracker):
    tracker.open().tap("Add character")
    tracker.fill(name="Kit")
    for rules in rule_sets():
        tracker.fill(rules=rules.key)
        # The other scores show their defaults, and need no typing.
        boxes = tracker.panel.locator("input[autocomplete]:visible").all()
        to_fill = [box for box in boxes if box.input_value() in ("", "Kit")]
        assert 3 <= len(to_fill) + 1 <= 5
    expect(tracker.field("Name")).to_have_value("Kit")
    tracker.tap("Add to the party")
    expect(tracker.error).to_contain_text("Nothing has changed")
    assert tracker.saved_parties() == []


def test_healing_foes_and_a_fireball_keep_to_their_tap_budgets(tracker):
    tracker.open(party_of(Brin=brin(hp=9), Ox=ox()))
    tracker.tap("Take damage: Brin")
    tracker.fill(damage=4)
    tracker.tap("Heal")
    expect(tracker.hp("Brin")).to_have_text("13")
    assert tracker.taps == 3

    tracker.taps = 0
    tracker.tap("Add foes")
    tracker.fill(foes="6 goblins, 4 hp")
    tracker.tap("Add to the fight")
    assert tracker.in_view(tracker.card("Goblin 6"))
    assert tracker.taps == 3

    tracker.taps = 0
    tracker.tap("Several targets")
    for box in ("Goblin 1", "Half: Goblin 2", "Half: Ox"):
        tracker.panel.get_by_label(box, exact=True).check()
    tracker.fill(damage=7)
    tracker.tap("Apply")
    for name, hp in [("Goblin 1", "0"), ("Goblin 2", "1"), ("Goblin 3", "4"), ("Ox", "9")]:
        expect(tracker.hp(name)).to_have_text(hp)
    assert tracker.in_view(tracker.card("Ox"))
    assert tracker.taps == 3


def test_each_question_and_then_the_result_are_in_view_and_in_focus(tracker):
    tracker.open(party_of(Ada=hurt_brin(), Ox=ox(), Brin=brin(), Zed=zed()), real_dice=True)
    tracker.tap("Take damage: Brin")
    expect(tracker.field("Damage")).to_be_focused()
    assert tracker.in_view(tracker.panel)
    tracker.fill(damage=17)
    tracker.tap("Apply")
    for face in (1, 2, 15):
        expect(tracker.question).to_be_focused()
        assert tracker.in_view(tracker.question)
        tracker.answer(face)
    assert tracker.in_view(tracker.card("Brin").locator(".wb-result"))
    expect(tracker.button("Brin")).to_be_focused()

    scrolled = tracker.page.evaluate("scrollY")
    tracker.tap("Redo")
    expect(tracker.error).to_have_text("There is nothing to redo.")
    expect(tracker.error).to_be_in_viewport(ratio=1)
    assert tracker.page.evaluate("scrollY") == scrolled


def test_a_hit_redraws_no_other_card(tracker):
    tracker.open(party_of(Ada=hurt_brin(), Brin=brin(), Zed=zed()))
    others = tracker.card("Ada").or_(tracker.card("Zed")).locator("header")
    others.evaluate_all("(parts) => parts.forEach((part) => part.dataset.kept = true)")
    tracker.hit("Brin", 3)
    expect(tracker.root.locator("[data-kept]")).to_have_count(2)


def test_two_taps_80_ms_apart_count_once(tracker):
    page = tracker.open(party_of(Brin=hurt_brin(), Ox=ox())).page

    def tap_twice(name):
        tracker.button(name).scroll_into_view_if_needed()
        box = tracker.button(name).bounding_box()
        for gap in (1000, 80):
            page.evaluate("(gap) => tapGap = gap", gap)
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.evaluate("tapGap = 1000")

    tap_twice("Next round")
    expect(tracker.hp("Brin")).to_have_text("−2")
    tracker.tap("Take damage: Ox")
    tracker.fill(damage=3)
    tap_twice("Apply")
    expect(tracker.hp("Ox")).to_have_text("9")
    assert [entry.title for entry in tracker.saved_parties()[0].log[-2:]] == [
        "Next round",
        "Ox: Take damage",
    ]


def test_a_bounce_does_not_follow_a_link_that_has_moved_under_the_finger(tracker):
    tracker.open(party_of(Brin=hurt_brin())).tap("Brin")
    followed = tracker.page.evaluate(
        """() => {
          const click = { bubbles: true, cancelable: true, detail: 1, clientX: 99, clientY: 99 };
          const tap = (selector) =>
            document.querySelector(selector).dispatchEvent(new MouseEvent("click", click));
          tap("[data-do=round]");
          tapGap = 80;
          return tap(".wb-rule");
        }"""
    )
    assert not followed
