"""The comparison on the odds page shares what is on screen, or says why it cannot."""

from tests.support.screen import Screen
from woundlib.links import envelope


def shared_inputs(screen):
    return envelope.read(envelope.find(screen.value("Link")))[1]


def test_a_typing_slip_is_not_shared_as_the_comparison_before_it():
    screen = Screen("odds compare").fill("Damage roll", "1d2").fill("Maximum HP", "1o")
    screen.tap("Share")
    assert screen.text(".wb-error") == "Maximum HP: “1o” is not a whole number."
    assert not screen.buttons("Copy link")
    assert not screen.address_fragment
    assert shared_inputs(screen.fill("Maximum HP", "10").tap("Share"))["max_hp"] == 10


def test_an_open_panel_follows_a_change_and_closes_on_a_slip():
    screen = Screen("odds compare").fill("Damage roll", "1d2").tap("Share")
    assert shared_inputs(screen.fill("Damage roll", "1W2 x 2"))["damage"] == "1d2*2"
    assert not screen.fill("Damage roll", "2x6").buttons("Copy link")


def test_share_takes_what_is_typed_in_a_box_that_still_has_focus():
    screen = Screen("odds compare")
    screen.control("Damage roll")["value"] = "3"
    assert shared_inputs(screen.tap("Share"))["damage"] == "3"
