"""A rule set that declares no risks at all still gets its odds."""

import pytest

import woundlib
from woundlib import kit, odds
from woundlib.odds import Chance

KNOCKS = kit.Table(
    "knocks",
    "Knocks",
    [
        kit.Row("bruise", "Bruise", (1, 3)),
        kit.Row("scar", "Scar", (4, 5)),
        kit.Row("end", "End", (6, 6)),
    ],
    (6,),
)


class Knock(kit.Wound):
    scar = kit.Flag("Scar")

    def maims(self):
        return self.scar


class Brawler(kit.Character):
    wounds = kit.Records(Knock)
    lasting = kit.Records(Knock)


def hit(who, ask):
    knock = ask.row("knock", KNOCKS)
    if knock == "end" and ask.choice("mercy") == "none":
        who.perish(ask, "at once")
    who.wounds.append(Knock(scar=knock != "bruise"))


def day(who, ask):
    who.change_hp(ask, who.hp + ask.die("mend", 8))
    if who.wounds and ask.check("mend", 2):
        who.close(who.wounds[0])


RULES = kit.RuleSet(
    "brawl",
    "Brawl",
    character=Brawler,
    sample={"max_hp": 5},
    actions=[kit.Action(hit, "Hit"), kit.Action(day, "A day")],
    rollers=[],
    wording=kit.Wording({}, {}),
    dice=("knock", "mend"),
    tables=[KNOCKS],
    choices={"mercy": kit.Option("Mercy", ("none", "some"))},
    moves={"day": "day"},
)


@pytest.fixture
def brawler():
    return RULES.character(RULES.sample)


def test_its_actions_have_fates_under_a_stated_policy(brawler):
    found = odds.outcomes(brawler, "hit")
    assert list(found.fates().values()) == [Chance(n, 6) for n in (0, 3, 2, 1)]
    assert found.assumed == ["“Mercy” is taken to be “None”."]
    assert not odds.outcomes(brawler, "hit", mercy="some").fates()["dead"]


def test_a_risky_action_has_a_line_and_a_safe_one_has_none(brawler):
    assert [str(s) for s in odds.stakes(brawler, "hit")] == [
        "Odds: wounded 50%, maimed 33.3%, dead 16.7%"
    ]
    assert odds.stakes(brawler, "day") == []


def test_its_rows_have_chances():
    assert odds.row_chances(RULES, KNOCKS) == [
        ("d6", {"bruise": Chance(1, 2), "scar": Chance(1, 3), "end": Chance(1, 6)})
    ]


def test_it_has_a_prognosis(brawler):
    brawler.add_wound(Knock())
    brawler.hp = -20
    (course,) = odds.prognosis(brawler).courses
    assert course.steps[1]["still mending"] == Chance(9**14, 10**14)


def test_it_is_left_out_of_the_comparison():
    assert RULES not in odds.compare([RULES, woundlib.rule_set("grot")]).rule_sets
