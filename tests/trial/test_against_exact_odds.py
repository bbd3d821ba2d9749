"""Wherever exact odds reach, a trial agrees with them to within four standard errors."""

from itertools import product

import pytest

import woundlib
from tests.trial.fights import member
from woundlib import odds, own, trial
from woundlib.core.dice import parse_dice
from woundlib.odds.fates import FATES
from woundlib.odds.outcomes import Outcomes
from woundlib.odds.risks import call_of, policy_for, risks_of
from woundlib.trial.rolls import Rolls, Thrower, seeded_draws

RUNS = 4000
SHARES = ("unwounded", "wounded", "maimed", "dead")
BUILT_IN = ("tolerance", "discrete", "grot")


def near(exact):
    chance = float(exact)
    spread = 4 * (chance * (1 - chance) / RUNS) ** 0.5
    return pytest.approx(chance, abs=spread + 1 / RUNS if 0 < chance < 1 else 0)


def struck(fighter, damage, hits=1, **settings):
    foe = {"hits": hits, "damage": damage}
    fight = {"party": [fighter | {"hits": 0}], "foes": [foe], "rounds": 1} | settings
    return trial.run(fight, runs=RUNS).to_json()


def fates(answer):
    return [answer["members"][0][share] for share in SHARES]


@pytest.mark.parametrize(("key", "damage"), [*product(BUILT_IN, ["2d6", "3d10+2"])])
def test_one_blow_and_its_aftermath_match_the_comparison(key, damage):
    rules = woundlib.rule_set(key)
    fields = risks_of(rules).ordinary_hit.fields(3) | {"con": 12, "max_hp": 16}
    for blow in odds.compare([rules], damage=damage).blows:
        found = struck(member(key, hp=blow.hp, **fields), damage)
        assert fates(found) == [near(blow.fates[key][fate]) for fate in FATES]


@pytest.mark.parametrize("name", [*sorted(own.starters()), "asked"])
def test_so_they_do_under_a_rule_document(name):
    rows = [
        {"low": 1, "high": 4, "name": "Lost ear", "effects": [{"kind": "lasting"}]},
        {"low": 5, "high": 6, "name": "Dead", "effects": [{"kind": "death"}]},
    ]
    asked = own.own_tables([{"title": "T", "dice": "d6", "rows": rows}])
    asked["trigger"] = {"when": "asked"}
    rules = woundlib.rule_set(own.starters().get(name, asked))
    given = {"con": 12} if "con" in [field.name for field in rules.fields] else {}
    for blow in odds.compare([rules], damage="2d6", max_hp=6).blows[::2]:
        fighter = {"rules": rules, "character": given | {"max_hp": 6, "hp": blow.hp}}
        assert fates(struck(fighter, "2d6")) == [near(blow.fates[rules.key][it]) for it in FATES]


def test_a_natural_20_injures_only_when_it_counts():
    fighter = member("discrete", max_hp=99)
    assert fates(struck(fighter, "1", hits=0.3)) == [1, 0, 0, 0]
    assert fates(struck(fighter, "1", hits=0.3, criticals=True))[0] == near(0.95)


def test_a_critical_doubles_the_dice_where_the_rules_say_so():
    who = woundlib.character("grot", hit_dice=3, die=8, max_hp=40)
    exact = odds.outcomes(who, "hit", roll="1d4", critical=True).fates()
    found = struck(member("grot", max_hp=40), "1d4", hits=0.05, criticals=True)
    assert fates(found)[2] == near(float(exact["maimed"]) / 20)


def test_a_duel_to_the_first_hit_has_its_closed_form():
    ours, theirs = 0.5, 0.3
    # Theirs alone lands, or both would and they go first.
    wipe = (theirs * (1 - ours) + theirs * ours / 2) / (1 - (1 - ours) * (1 - theirs))
    fighter = member("plain", max_hp=1) | {"hits": ours}
    fight = {"party": [fighter], "foes": [{"hp": 1, "hits": theirs}], "rounds": 99}
    assert trial.run(fight, runs=RUNS).to_json()["wipe"] == near(wipe)


def test_blows_add_up_over_rounds_and_fights_until_a_rest():
    fighter = member("plain", max_hp=8)
    assert struck(fighter, "1d6", rounds=2)["wipe"] == near(15 / 36)
    assert struck(fighter, "1d6", fights=2, rest="none")["wipe"] == near(15 / 36)
    assert struck(fighter, "1d6", fights=2, rest="night")["wipe"] == near(10 / 36)
    assert struck(fighter, "1d6", fights=2, rest="week")["wipe"] == 0
    assert struck(fighter | {"temp_hp": 2}, "1d6", rounds=2)["wipe"] == near(6 / 36)


def test_foes_share_their_attacks_out_evenly():
    party = [member("discrete", name, hp=0) | {"hits": 0} for name in "ABC"]
    fight = {"party": party, "foes": [{"hits": 1, "damage": 1}], "rounds": 1}
    found = trial.run(fight, runs=RUNS).to_json()
    assert [it["unwounded"] for it in found["members"]] == 3 * [near(2 / 3)]


def test_the_time_to_heal_is_the_prognosis_median():
    who = woundlib.character("tolerance", con=14, base_fort=-6, max_hp=30)
    who.wounds.append(who.wound_at("torso", "mild", "piercing"))
    (good, _) = odds.prognosis(who, 30).courses
    weeks = next(n for n, step in enumerate(good.steps, 1) if float(step["healed"]) > 0.5)
    found = struck({"rules": "tolerance", "saved": who.dump()}, "1", hits=0)
    assert weeks > 1
    assert (found["any_laid_up"], found["days"]) == (1, pytest.approx(7 * weeks, abs=7))


def rolls():
    who = woundlib.character("plain", max_hp=1)
    return Rolls(seeded_draws(1), policy_for(call_of(who, rolls)))


@pytest.mark.parametrize("notation", ["1d6", "2d6-1d4+1", "4d8", "d66", "(2d6+3)/2", "3"])
def test_damage_has_the_totals_of_its_dice(notation):
    dice = parse_dice(notation)
    thrower, throws = Thrower(dice, rolls()), sum(ways for _, ways in dice.totals())
    found = [thrower.once()[0] for _ in range(RUNS)]
    assert set(found) <= set(dice.possible())
    for total, ways in dice.totals():
        assert found.count(total) / RUNS == near(ways / throws)


def test_a_pool_drops_repeats_and_watches_as_the_exact_one_does():
    def ask_for_it(who, ask):
        total, ones = ask.pool("x", parse_dice("3d4"), drop=1, times=2, watch="ones", within=(3, 5))
        who.hp = 10 * total + ones

    who, ask, found = woundlib.character("plain", max_hp=99), rolls(), []
    exact = Outcomes(call_of(who, ask_for_it)).finish().each()
    for _ in range(RUNS):
        ask_for_it(who, ask)
        found.append(who.hp)
    for outcome, chance in exact:
        assert found.count(outcome.character.hp) / RUNS == near(chance)
