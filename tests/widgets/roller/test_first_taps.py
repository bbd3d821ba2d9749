from tests.support.screen import Screen
from woundlib.links import open_link


def test_a_roll_shows_its_result_and_puts_its_link_in_the_address():
    screen = Screen("roller grot wound").tap("Roll a wound")
    assert open_link(screen.fragment()).result.headline() in screen.text("[role=status]")


def test_a_new_character_is_there_after_a_reload():
    screen = Screen("tracker").tap("Add character").fill("Rules", "discrete")
    screen.fill("Name", "Brin").fill("CON", 12).fill("Maximum HP", 16).tap("Add to the party")
    assert screen.reload().buttons("Take damage: Brin")
