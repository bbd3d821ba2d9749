"""Rests and skips for the whole party."""

from playwright.sync_api import expect

from tests.support.parties import brin, hurt_brin, ox, party_of, zed

# Holds back the page's zero-delay timers, so that a skip takes a slice only when it is told to.
HOLD_SLICES = """() => {
  const setTimer = setTimeout, held = [];
  window.setTimeout = (work, delay) => delay === 0 ? held.push(work) : setTimer(work, delay);
  window.takeSlice = () => held.splice(0).forEach((work) => work());
}"""


def test_a_night_and_a_week_take_two_taps_and_twelve_weeks_three(tracker):
    tracker.open(party_of(Ox=ox(hp=1, max_hp=99), Brin=brin(hp=1), Zed=zed(hp=1)))
    tracker.tap("Rest", "A night")
    expect(tracker.summary.get_by_role("heading", level=4)).to_have_text(["Ox", "Brin", "Zed"])
    expect(tracker.summary).to_be_focused()
    tracker.tap("Rest", "A week")
    expect(tracker.hp("Ox")).to_have_text("9")
    tracker.taps = 0
    tracker.skip(12)
    expect(tracker.summary).to_contain_text("HP 9 → 93.")
    assert tracker.taps == 3
    tracker.tap("Undo")
    expect(tracker.hp("Ox")).to_have_text("9")

    tracker.skip(53)
    expect(tracker.error).to_contain_text("52")


def test_the_conditions_of_a_rest_are_shown_and_remembered(tracker):
    tracker.open(party_of(Ox=ox(hp=1), Zed=zed())).tap("Rest")
    tracker.unfold("Wound Tolerance: ordinary conditions")
    tracker.fill(**{"tolerance.bed_rest": True})
    expect(tracker.panel).to_contain_text("Wound Tolerance: Resting in bed all day")
    expect(tracker.field("Resting in bed all day")).to_be_focused()
    tracker.tap("A night")
    tracker.reload().tap("Rest", "A night")
    expect(tracker.hp("Ox")).to_have_text("5")


def test_who_cannot_rest_is_named_before_anything_happens(tracker):
    tracker.open(party_of(Brin=hurt_brin(), Ox=ox(hp=1))).tap("Rest", "A night")
    expect(tracker.panel).to_contain_text("Brin: Still bleeding.")
    assert tracker.in_view(tracker.button("Go on without them"))
    assert tracker.saved("Ox").hp == 1
    tracker.tap("Go on without them")
    assert (tracker.saved("Ox").hp, tracker.saved("Brin").dump()) == (2, hurt_brin().dump())


def test_a_long_skip_shows_progress_and_can_be_cancelled(tracker):
    tracker.open(party_of(Ox=ox(hp=1), Zed=zed(hp=1)))
    tracker.page.evaluate(HOLD_SLICES)
    tracker.tap("Rest")
    tracker.fill(weeks=52)
    tracker.tap("Weeks")
    progress = tracker.root.get_by_role("progressbar", name="Days passed")
    days = int(progress.get_attribute("value"))

    # A slice of the skip passes while the finger is down.
    tracker.button("Cancel").hover()
    tracker.page.mouse.down()
    tracker.page.evaluate("takeSlice()")
    assert days < int(progress.get_attribute("value")) < 364
    tracker.page.mouse.up()
    expect(progress).to_have_count(0)
    expect(tracker.hp("Ox")).to_have_text("1")
    assert (tracker.saved("Ox").hp, tracker.saved_parties()[0].task) == (1, None)


def test_enter_means_the_unit_that_was_typed_in(tracker):
    tracker.open(party_of(Ox=ox(hp=1)))
    for unit, title in (("weeks", "3 weeks pass"), ("days", "3 days pass")):
        tracker.tap("Rest")
        tracker.fill(**{unit: 3})
        tracker.field(f"How many {unit}").press("Enter")
        expect(tracker.summary).to_contain_text(title)
    assert tracker.saved_parties()[0].day == 25


def test_a_useless_rest_is_warned_of_and_costs_one_tap_to_stop(tracker):
    tracker.open(party_of(Zed=zed(hp=3, conditions=["diseased"]), Brin=hurt_brin(5)))
    tracker.tap("Rest")
    assert tracker.in_view(tracker.button("Treat (diseased) now: Zed"))
    expect(tracker.panel).to_contain_text("healed within")
    expect(tracker.panel.locator("svg")).to_have_count(0)
    tracker.fill(weeks=12)
    tracker.tap("Weeks")
    expect(tracker.question).to_contain_text("Zed: Cannot heal while diseased")
    tracker.tap("Stop here")
    assert (tracker.taps, tracker.saved_parties()[0].day) == (4, 2)


def test_the_chart_of_a_prognosis_comes_on_request_and_keeps_what_was_typed(tracker):
    tracker.open(party_of(Brin=hurt_brin(5, bandaged=True))).tap("Rest")
    tracker.fill(weeks=2)
    tracker.tap("Chart: Brin")
    expect(tracker.panel).to_contain_text("Each week in numbers")
    expect(tracker.panel).to_contain_text("healed within")
    expect(tracker.field("How many weeks")).to_have_value("2")
