"""The lines, prognoses and rows that rule sets declare, and that no shortcut changes a figure."""

import copy
from fractions import Fraction

import pytest

import woundlib
from tests.odds.characters import GLASSJAW, cut, hurt, injury
from woundlib import odds
from woundlib.core.result import Call
from woundlib.odds import Chance
from woundlib.odds.stakes import Stakes, lines_in

AMPLE = 10**6
GUTTED = injury("torso", "severe", bleeding=True)
LINES = [
    (hurt("grot", GLASSJAW, {"row": 6}, hp=0), "exert", {}, "Exerting: dies 6.7%"),
    (hurt("grot", hp=6, has=["deathclock"]), "exert", {}, "Exerting: dies 10%"),
    (hurt("grot"), "exert", {}, ""),
    (hurt("grot", hp=1, has=["bleeding"]), "round", {}, "Next round, with no help: lives 60%"),
    (hurt("grot", hp=-2, has=["unconscious"]), "turn", {}, "After a Turn: wakes 75%"),
    (hurt("grot"), "hit", {"roll": "1d8"}, "This blow: wounded 8.8%, maimed 3.1%, dead 1 in 160"),
    (
        hurt("grot", hp=7),
        "hit",
        {"damage": 5, "maxed": True},
        "This blow: wounded 68.3%, maimed 25%, dead 6.7%",
    ),
    (hurt("grot"), "hit", {"damage": 5}, ""),
    (
        hurt("grot", GLASSJAW, hp=4),
        "sleep",
        {},
        "Tonight: full HP 40.6%, Infection 28.7%, Disease 4.3%",
    ),
    (hurt("grot", hp=4), "sleep", {}, ""),
    (hurt("grot", hp=4, has=["infected"]), "sleep", {}, "Tonight: recovers 36%"),
    (hurt("grot", hp=4), "rest", {}, "A snack: full HP 40.6%, Infection 28.7%, Disease 4.3%"),
    (hurt("grot"), "rest", {}, ""),
    (hurt("tolerance", hp=-8, has=["dying"]), "round", {}, "With no help: lives 19%"),
    (hurt("tolerance", hp=-8, has=["dying"]), "first_aid", {"bonus": 4}, "First aid: stable 50%"),
    (hurt("tolerance", hp=0, has=["disabled"]), "strain", {}, "Straining: dying 90%"),
    (hurt("tolerance", hp=-8), "round", {}, ""),
    (
        hurt("tolerance", hp=0),
        "hit",
        {"damage": 18},
        "This blow: wounded 42.9%, maimed 57.1%, left dying 90%",
    ),
    (hurt("grot", GLASSJAW, hit_dice=1, hp=1), "sleep", {}, "Tonight: full HP 0%, Infection 12.5%"),
    (hurt("discrete", GUTTED, hp=-6), "round", {}, "With no help: lives 59%"),
    (
        hurt("discrete", injury("left_leg", "severe")),
        "week",
        {},
        "This week: loses CON 25%, a wound worsens 5%",
    ),
    (hurt("discrete", GUTTED, hp=1), "round", {}, "With no help: lives 98.2%"),
    (
        hurt("discrete", injury("left_arm", "severe", bleeding=True)),
        "round",
        {},
        "With no help: lives 0%",
    ),
    (hurt("discrete", injury("torso", "severe"), hp=-6), "exert", {}, "Exerting: dies 41%"),
    (
        hurt("discrete", hp=0),
        "hit",
        {"damage": 2},
        "This blow: wounded 90%, maimed 6.7%, dead 3.3%",
    ),
]
# The coma's checks and the weekly ones fall on different days, and neither on the seventh.
OUT_OF_STEP = hurt("discrete", injury("head", "severe"), con=5, has=["coma"])
OUT_OF_STEP.coma_days, OUT_OF_STEP.mending_days = 4, 2
PATIENTS = [
    (OUT_OF_STEP, 5),
    (hurt("tolerance", cut("head", "serious"), cut("torso", "mild"), hp=-7, has=["dying"]), 4),
    (hurt("discrete", injury("left_leg", "severe"), injury("torso", "damaged"), con=5), 6),
    (hurt("discrete", injury("left_leg", "damaged", tended=False, fresh=True), con=8), 6),
    (hurt("discrete", injury("head", "severe", days_left=9), con=6, hp=-4, has=["coma"]), 4),
    (hurt("discrete", GUTTED, injury("left_arm", "damaged", days_left=3), con=7, hp=-4), 3),
    (hurt("grot", GLASSJAW, {"row": 17, "active": True}, hp=-2, has=["dreaming"]), 5),
]


@pytest.fixture
def drop_shortcuts(monkeypatch):
    """Makes every rule set merge only equal characters, and try every face of every die."""

    def drop_shortcuts():
        for rules in woundlib.rule_sets():
            risks = rules.risks()
            for part in (risks.aftermath, risks.recovery, risks.ordinary_hit):
                monkeypatch.setattr(part, "ignoring", ())
            monkeypatch.setattr(risks.recovery, "stride", 1)
            monkeypatch.setattr(risks.aftermath, "merge_key", repr)
            monkeypatch.setattr(risks.recovery, "merge_key", lambda who, _: who)

    return drop_shortcuts


@pytest.mark.parametrize(
    ("who", "action", "arguments", "line"), LINES, ids=[case[3] for case in LINES]
)
def test_a_line_at_the_moment_of_choice(who, action, arguments, line):
    stakes = odds.stakes(who, action, **arguments)
    assert "".join(map(str, stakes)) == line
    in_full = [copy.copy(g) for g in lines_in(Call(who, who.rules.action(action), arguments))]
    for line in in_full:
        line.merge_key, line.ignoring = repr, ()
    assert [s.cases for s in Stakes(in_full).finish().found] == [s.cases for s in stakes]


@pytest.mark.parametrize(("who", "length"), PATIENTS, ids=[who.rules.key for who, _ in PATIENTS])
def test_no_shortcut_changes_a_prognosis(who, length, drop_shortcuts):
    quick = odds.prognosis(who, length=length)
    drop_shortcuts()
    slow = odds.prognosis(who, length=length, budget=AMPLE)
    assert quick.to_json()["courses"] == slow.to_json()["courses"]
    assert quick.budget.spent < slow.budget.spent


@pytest.mark.parametrize(
    "inputs", [{"damage": "1d4+2", "max_hp": 7}, {"damage": "1d2+19", "max_hp": 40}]
)
def test_no_shortcut_changes_the_comparison(inputs, drop_shortcuts):
    quick = odds.compare(woundlib.rule_sets(), **inputs)
    drop_shortcuts()
    assert quick.to_json() == odds.compare(woundlib.rule_sets(), budget=AMPLE, **inputs).to_json()


def test_the_comparison_by_hand():
    full, half, last = odds.compare(woundlib.rule_sets(), damage="1d8").blows
    assert (full.hp, half.hp, last.hp) == (16, 8, 1)
    assert full.fates["tolerance"]["no wound"].certain()
    assert full.fates["grot"]["dead"] == Chance(1, 160)
    assert full.fates["grot"]["maimed"] == Chance(5, 160)
    # Seven faces injure. 1 injury in 30 kills, and 1 in 20 leaves a torso to bleed to −9 or clot.
    bleeds_out = sum(Fraction(16, 25) ** (8 - past) for past in range(1, 8)) / 20
    dead = (Fraction(7, 30) + bleeds_out) / 8
    assert last.fates["discrete"]["dead"] == Chance(dead.numerator, dead.denominator)


def test_only_an_edge_takes_a_limb_off():
    def maimed(edged):
        return (
            odds.compare(woundlib.rule_sets()[:1], edged=edged)
            .blows[2]
            .fates["tolerance"]["maimed"]
        )

    assert maimed(True)
    assert not maimed(False)


def test_a_prognosis_sets_good_care_beside_poor():
    good, poor = odds.prognosis(hurt("tolerance", cut("head", "moderate"))).courses
    assert (len(good.steps), good.label, poor.label) == (12, "Good care", "Poor care")
    assert not good.steps[0]["healed"]
    assert good.steps[1]["healed"] == Chance(14 * 19, 400)
    assert poor.steps[1]["healed"] == Chance(12 * 17, 400)


def test_other_conditions_get_a_course_of_their_own():
    who = hurt("discrete", injury("left_leg", "damaged"))
    courses = odds.prognosis(who, filth=2, length=1).courses
    assert [(c.label, c.words) for c in courses[:1]] == [
        ("As things stand", "Dirt or burns (hurts by 2)")
    ]
    assert [c.label for c in odds.prognosis(who, care=4, length=1).courses] == [
        "Poor care",
        "Good care",
    ]


def test_a_prognosis_settles_the_fight_first_and_says_so():
    found = odds.prognosis(hurt("discrete", GUTTED, hp=-8), length=1)
    assert found.courses[0].steps[0]["dead"].certain()
    assert "until it clots" in found.assumed[-1]


@pytest.mark.parametrize(
    "who",
    [
        hurt("tolerance", cut("left_arm", "serious", lost=True), cut("head", "mild")),
        hurt("discrete", injury("left_arm", "destroyed"), con=18),
        hurt("grot", {"row": 19}, hp=3),
    ],
    ids=lambda who: who.rules.key,
)
def test_the_maimed_are_not_maimed_again_by_healing(who):
    end = odds.prognosis(who).courses[0].steps[-1]
    assert not end["maimed"]
    assert float(end["healed"]) > 0.5


@pytest.mark.parametrize("rules", woundlib.rule_sets(), ids=lambda rules: rules.key)
def test_every_row_of_every_table_has_a_chance(rules):
    for table in rules.tables:
        columns = odds.row_chances(rules, table)
        assert columns, table.key
        for key in set(table.keys) - {"none"}:
            assert any(chances[key] for _, chances in columns), (table.key, key)
        for _, chances in columns[: len(table.dice)]:
            assert sum(Fraction(*chance.fraction()) for chance in chances.values()) == 1


def test_rows_with_no_die_of_their_own_are_reached_through_the_rule():
    rules = woundlib.rule_set("discrete")
    assert dict(odds.row_chances(rules, rules.table("effects")))["d10"]["arm_severe"] == Chance(
        1, 10
    )
