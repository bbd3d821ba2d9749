"""Kept documents on the odds page."""

from tests.support.screen import Screen
from tests.widgets.own_page.own_screen import OwnScreen, sample

FATAL = "Fatal\n1-3 Bruised\n4-6 You die."


def odds_after(*tables):
    screen = OwnScreen()
    for table in tables:
        screen.paste(table).use()
    return Screen("odds compare", store=screen.store)


def test_the_table_in_use_is_compared_unasked_and_others_when_ticked():
    odds = odds_after("Mild\n1-3 Bruised\n4-6 Cut", FATAL)
    assert "Fatal dead 50% wounded 50%" in odds.text("#odds-compare-blow-2")
    assert "Mild" not in odds.text("#odds-compare-charts")
    odds.fill("Mild", True).fill("Fatal", False)
    assert "Mild dead 0% wounded 100%" in odds.text("#odds-compare-blow-2")
    assert "Fatal" not in odds.text("#odds-compare-charts")


def test_a_table_that_needs_mending_says_so_and_leaves_the_rest():
    odds = odds_after(sample("gap-and-overlap.md"))
    assert "no odds until" in odds.text("#odds-compare-kept")
    assert "Discrete Injury" in odds.text("#odds-compare-blow-2")
