"""The public functions: wrong arguments, rule sets that are not registered, and the manual."""

import inspect
import json
import re

import pytest

import woundlib
from tests.hosting import ROOT
from tests.odds.characters import GLASSJAW, hurt
from woundlib import InputError, odds

GROT = woundlib.rule_set("grot")
WOUND = GROT.table("wound")
CUT = hurt("grot", GLASSJAW, hp=4)


def night(**how):
    return odds.outcomes(CUT, "sleep", **how)


WRONG = [
    ("who", lambda: odds.outcomes("grot", "sleep")),
    ("who", lambda: odds.stakes(None, "sleep")),
    ("who", lambda: odds.prognosis({})),
    ("action", lambda: odds.outcomes(CUT, 3)),
    ("action", lambda: odds.stakes(CUT, "slep")),
    ("times", lambda: night(times="2")),
    ("times", lambda: night(times=True)),
    ("times", lambda: night(times=10**5000)),
    ("until", lambda: night(until="healed")),
    ("budget", lambda: night(budget=None)),
    ("budget", lambda: odds.stakes(CUT, "sleep", budget=0)),
    ("budget", lambda: odds.compare([GROT], budget="9")),
    ("length", lambda: odds.prognosis(CUT, 2.5)),
    ("length", lambda: odds.prognosis(CUT, 105)),
    ("rule_sets", lambda: odds.compare(["grot"])),
    ("rule_sets", lambda: odds.compare(None)),
    ("rules", lambda: odds.row_chances("grot", WOUND)),
    ("table", lambda: odds.row_chances(GROT, "wound")),
    ("test", lambda: night().chance("dead")),
    ("sort", lambda: night().by(None)),
    ("label", lambda: odds.stakes(CUT, "sleep")[0]["ful HP"]),
    ("watch", lambda: night(watch=3)),
    ("watch", lambda: night(watch=[None])),
    ("watch", lambda: night(watch=["infcted"])),
    ("watch", lambda: night(watch=[woundlib.rule_set("discrete").table("severity")])),
    ("watch", lambda: night().chance(lambda end: end.told("infected"))),
    ("watch", lambda: night(watch=["infected"]).chance(lambda end: end.told("infcted"))),
    ("watch", lambda: night(until=lambda end: end.told("infected"))),
    ("watch", lambda: night().chance(lambda end: end.landed(WOUND, 10))),
    ("key", lambda: night(watch=[WOUND]).chance(lambda end: end.landed(WOUND, "10"))),
]


@pytest.mark.parametrize(("name", "ask"), WRONG, ids=[name for name, _ in WRONG])
def test_a_wrong_argument_is_refused_by_name(name, ask):
    with pytest.raises(InputError, match=f"^{name}: "):
        ask()


def test_one_watched_event_needs_no_list():
    assert str(night(watch="infected").chance(lambda end: end.told("infected"))) == "28.7%"


def test_stakes_are_a_list_with_json():
    found = odds.stakes(CUT, "sleep")
    assert isinstance(found, list)
    assert json.loads(json.dumps(found.to_json()))[0]["chances"]["full HP"]["fraction"] == "13/32"


def test_a_rule_set_is_compared_with_its_own_variant():
    rules = woundlib.rule_set("tolerance")
    harsh = rules.with_numbers(death_hp=-3)
    both = odds.compare([rules, harsh])
    alone = [odds.compare([one]).blows[2].fates["tolerance"] for one in (rules, harsh)]
    assert list(both.blows[2].fates.items()) == [("tolerance", alone[0]), ("tolerance 2", alone[1])]
    assert float(alone[0]["dead"]) < float(alone[1]["dead"])
    assert len(both.to_json()["assumed"]) == 2


def test_a_variants_table_is_watched_through_the_original():
    rules = woundlib.rule_set("tolerance")
    who = rules.with_numbers(death_hp=-12).character(rules.sample | {"hp": 0})
    table = rules.table("location")
    found = odds.outcomes(who, "hit", damage=1, watch=[table])
    assert found.chance(lambda end: end.landed(table, "head")) == odds.Chance(1, 7)


def test_the_manuals_signatures_are_true():
    page = (ROOT / "docs/manual/odds.md").read_text("utf-8")
    shown = dict(re.findall(r"^\| `(\w+)(\(.*?\))` \|", page, re.MULTILINE))
    functions = [name for name in odds.__all__ if inspect.isfunction(getattr(odds, name))]
    assert sorted(shown) == sorted(functions)
    for name in functions:
        parameters = inspect.signature(getattr(odds, name)).parameters.values()
        bare = [it.replace(annotation=it.empty) for it in parameters if it.name != "budget"]
        assert shown[name] == str(inspect.Signature(bare))
