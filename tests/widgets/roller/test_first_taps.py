from site_assets.widgets.page.host import Tap
from tests.support.screen import Screen
from woundlib import rule_set
from woundlib.links import open_link


def test_a_roll_shows_its_result_and_puts_its_link_in_the_address():
    screen = Screen("roller grot wound").tap("Roll a wound")
    assert open_link(screen.fragment()).result.headline() in screen.text("[role=status]")


def test_a_page_is_ready_before_its_lesser_rollers_show_what_was_saved():
    class Noting(Screen):
        def ready(self):
            self.when_ready = self.value("CON", 0), self.value("CON", 1)

    screen = Noting("roller grot wound", "roller grot zero").fill("CON", 7).reload()
    assert screen.when_ready == ("7", "12")
    assert screen.value("CON", 1) == "7"


def test_a_new_character_is_there_after_a_reload():
    screen = Screen("tracker").tap("Add character").fill("Rules", "discrete")
    screen.fill("Name", "Brin").fill("CON", 12).fill("Maximum HP", 16).tap("Add to the party")
    assert screen.reload().buttons("Take damage: Brin")


def test_a_tap_that_brings_only_some_controls_leaves_a_group_of_boxes_alone(monkeypatch):
    monkeypatch.setattr(rule_set("grot").roller("zero"), "uses", ("con", "conditions"))
    screen = Screen("roller grot zero").fill("Infected", True)
    screen.page.handle(Tap(screen.page.widgets[0].id, "typed", "", {"who.con": "9"}))
    assert screen.reload().value("Infected") is True
