"""The preview gathers the rows that it could not read, and settles each in a tap."""

from tests.widgets.own_page.own_screen import OwnScreen

RIVER = """d4 River
1 If the river is high, it kills you.
2 Sprain. The splint comes off in a month.
3 Soaked.
4 Dead.
"""


def test_an_offer_is_taken_in_one_tap_undone_and_played():
    screen = OwnScreen().paste(RIVER)
    assert "Needs a look: 2 rows" in screen.text(".wb-unread")
    assert "Needs a look: 1 row" in screen.tap("Heals in 1 month: Row 2").text(".wb-unread")
    assert "Heals in 1 month" in screen.text(".wb-parts")
    assert "Needs a look: 2 rows" in screen.tap("Undo").text(".wb-unread")
    screen.tap("Heals in 1 month: Row 2").tap("Leave as words: Row 1")
    assert "Needs a look" not in screen.reload().text()
    assert "Heals in 1 month" in screen.text(".wb-parts")


def test_a_table_can_be_used_with_rows_unsettled():
    assert "Roll a wound" in OwnScreen().paste(RIVER).tap("Use this table").text()


def test_rewording_a_row_settles_it_or_marks_it():
    screen = OwnScreen().paste(RIVER).tap("Edit: Row 1")
    screen.fill("Words", "You die.").tap("Done")
    assert "Row 1" not in screen.text(".wb-unread")
    screen.tap("Edit: Row 2").fill("Words", "You might die.").tap("Done")
    assert "You might die." in screen.text(".wb-unread")


def test_a_row_past_the_dice_says_what_reaches_it():
    screen = OwnScreen().paste("d6,Hurt\n1-6,Cut\n7-8,Break\n9+,Dead")
    screen.tap("Add the damage past 0 HP")
    assert "needs +3" in screen.text(".wb-parts")
    assert "needs +3" in screen.tap("Use this table").text(".wb-table")
