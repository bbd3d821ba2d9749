"""Each roller of the rule pages, beside the main one: its link, real dice and house rules."""

import pytest

import woundlib
from site_assets.widgets.kinds import widget_id
from tests.support.screen import Screen
from tests.widgets.house.house_screen import HouseScreen
from woundlib.links import open_link

STEPS = [
    (rules.key, roller.name)
    for rules in woundlib.rule_sets()
    for roller in rules.rollers
    if roller.name != "wound"
]


@pytest.mark.parametrize(("key", "name"), STEPS)
def test_its_link_opens_at_the_same_roller_with_the_same_result(key, name):
    widgets = (f"roller {key} wound", f"roller {key} {name}")
    result = f"#{widget_id(widgets[1].split())}-result"
    sent = Screen(*widgets).tap(woundlib.rule_set(key).roller(name).label)
    assert sent.text(result)
    assert Screen(*widgets, fragment=sent.fragment(), seed=2).text(result) == sent.text(result)


@pytest.mark.parametrize(
    ("key", "name", "face", "headline"),
    [
        ("tolerance", "location", 7, "Head."),
        ("tolerance", "shock", 13, "Disabled."),
        ("tolerance", "massive", 16, "No wound."),
        ("discrete", "location", 5, "Torso."),
        ("discrete", "severity", 1, "Destroyed."),
        ("grot", "side", 4, "Right."),
        ("grot", "turn", 3, "Still unconscious."),
    ],
)
def test_it_takes_real_dice(key, name, face, headline):
    screen = Screen(f"roller {key} wound", f"roller {key} {name}").fill("Real dice", True, 1)
    screen.tap(woundlib.rule_set(key).roller(name).label).tap(str(face))
    assert open_link(screen.fragment()).result.headline() == headline


def test_the_shock_save_follows_house_rules():
    page = "::: roller tolerance wound\n::: roller tolerance shock\n::: house tolerance"
    screen = HouseScreen(page, "tolerance").change("Shock DC", 25)
    assert "DC 25" in screen.tap("Roll the shock save").text("#roller-tolerance-shock-result")
