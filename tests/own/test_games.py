"""The two games that come as documents."""

import json
from fractions import Fraction

import icepool
import pytest

import woundlib
from tests.cli.running import complaint, output
from tests.support.cases import CASES, scenario_of
from tests.support.player import Player
from woundlib import odds, own
from woundlib.core.registry import GAMES
from woundlib.links import link_to, open_link
from woundlib.own.format.steps import steps


def sheets(scenario):
    try:
        return [result.character.sheet() for result in woundlib.play(scenario)]
    except woundlib.WoundError as error:
        return str(error)


@pytest.mark.parametrize("key", own.starters())
def test_a_starter_is_stored_checked(key):
    assert own.check_document(own.starters()[key]) == own.starters()[key]


@pytest.mark.parametrize("game", GAMES)
def test_the_printed_document_plays_the_cases_as_the_key_does(game, micropython):
    printed = json.loads(output("rules", game, "--document"))
    micropython.run(
        "import woundlib\n"
        "def sheets(scenario):\n"
        " try: return [result.character.sheet() for result in woundlib.play(scenario)]\n"
        " except woundlib.WoundError as error: return str(error)"
    )
    cases = [scenario_of(case) for case in CASES if case["rules"] == game]
    assert len(cases) > 7
    for case in cases:
        assert micropython.agree(sheets, case | {"rules": printed}) == sheets(case)


def test_only_a_document_can_be_printed():
    assert "fifth or cairn" in complaint("rules", "grot", "--document")


@pytest.mark.parametrize("game", GAMES)
def test_every_roller_travels_by_the_key(game):
    for roller in woundlib.rule_set(game).rollers:
        for seed in range(10):
            result = woundlib.roll(game, roller.name, seed=seed)
            link = link_to(result)
            assert link.startswith(f"{game}/#")
            assert len(link) < 200
            assert open_link(link).result == result


def hero(**fields):
    return Player("fifth", max_hp=12, hp=6, **fields).do("hit", damage=6, wound=[20])


def icepool_death_saves(successes, failures):
    def save(state, face):
        if state in ("lives", "dies"):
            return state
        passed, failed = divmod(int(state), 10)
        passed, failed = passed + (face >= 10), failed + (face < 10) + (face == 1)
        if face == 20 or passed == 3:
            return "lives"
        return "dies" if failed >= 3 else str(10 * passed + failed)

    start = icepool.Die([str(10 * successes + failures)])
    return icepool.map(save, start, icepool.d20, repeat=5).probability("dies")


@pytest.mark.parametrize("successes", range(3))
@pytest.mark.parametrize("failures", range(3))
def test_death_saves_have_the_odds_that_icepool_gives(successes, failures):
    ann = hero()
    for face in [10] * successes + [9] * failures:
        ann.do("round", death_save=[face])
    expected = icepool_death_saves(successes, failures)
    (stake,) = odds.stakes(ann.who, "death_save")
    assert Fraction(*stake["dies"].fraction()) == expected
    rounds = odds.outcomes(ann.who, "round", times=5)
    assert Fraction(*rounds.fates()["dead"].fraction()) == expected


def test_the_card_shows_the_saves_as_pips():
    ann = hero().do("round", death_save=[1]).do("round", death_save=[10])
    assert "Dying (passed ●○○, failed ●●○), Unconscious." in ann.card
    assert ann.do("heal", hp=1).conditions == set()
    ann.do("hit", damage=1, wound=[20])
    assert "Dying (passed ○○○, failed ○○○), Unconscious." in ann.card


def test_a_hit_sets_the_stable_dying_and_stops_their_waking():
    ann = hero().do("first_aid", medicine=[10], wake=[1]).do("hit", damage=1)
    assert (ann.conditions, ann.who.failures) == ({"dying", "unconscious"}, 1)
    ann.do("first_aid", medicine=[10], wake=[3]).do("hour", times=2)
    assert ann["hp"] == 0
    assert ann.do("day")["hp"] == 12


def test_damage_of_maximum_hp_kills_at_0():
    assert hero().do("hit", damage=12)["dead"]
    assert not hero().do("hit", damage=11)["dead"]


def warden(hp, **fields):
    return Player("cairn", max_hp=hp, **({"str": 9, "dex": 10, "wil": 11} | fields))


@pytest.mark.parametrize(
    ("face", "score", "fails"), [(1, 1, False), (20, 25, True), (19, 25, False)]
)
def test_a_save_always_passes_on_1_and_never_on_20(face, score, fails):
    ida = warden(1, str=score + 1).do("hit", damage=2, save=[face])
    assert ("critical" in ida.conditions) == fails


def test_healing_ends_critical_and_the_countdown_of_a_scar():
    assert not warden(3).do("hit", damage=6, save=[7]).do("heal", hp=1).do("hour")["dead"]
    ida = warden(11).do("hit", damage=11).do("heal", hp=1).do("day")
    assert (ida["dead"], ida["hp"], ida.conditions) == (False, 1, {"deprived"})
    assert ida.do("mend", score=[1, 2])["max_hp"] == 3
    assert ida.do("rest")["hp"] == 3


def test_the_winded_get_nothing_back_until_they_have_rested_for_hours():
    ida = warden(3).do("hit", damage=3).do("rest").do("hour", times=2)
    assert (ida["hp"], ida.conditions) == (0, {"deprived"})
    ida.do("hour", score=[4])
    assert (ida["hp"], ida["max_hp"], ida["wounds"]) == (7, 7, [])


def test_a_raised_maximum_fills_after_a_week_with_a_healer():
    ida = warden(9).do("hit", damage=9, score=[6, 6, 2])
    assert (ida["wil"], ida.do("week", healer=False)["wil"]) == (11, 11)
    assert "WIL 11 of 14" in ida.card[1]
    assert (ida.do("day", times=6)["wil"], ida.do("day")["wil"]) == (11, 14)


def test_a_blow_to_the_head_keeps_the_better_score():
    assert warden(6).do("hit", damage=6, table=[3], score=[6, 6, 6])["dex"] == 18
    assert warden(6).do("hit", damage=6, table=[1], score=[1, 1, 1])["str"] == 9


def test_mending_passes_over_what_is_for_good():
    ida = warden(10).do("hit", damage=10, save=[11], score=[2]).do("heal", hp=5)
    ida.do("hit", damage=5).do("mend", score=[6, 6])
    assert (ida["max_hp"], ida["wounds"]) == (12, [])
    assert ida.wounds("name", among="lasting") == ["A limb lost"]


def test_the_marked_die_on_a_failed_save_and_gain_on_a_pass():
    assert warden(14).do("hit", damage=14).do("hit", damage=1, save=[9])["dead"]
    ida = warden(14).do("hit", damage=14).do("hit", damage=1, save=[8], score=[6, 6, 6])
    assert (ida["max_hp"], ida["wounds"]) == (18, [])


def test_the_card_tells_of_a_score_at_0():
    assert "Paralysed." in warden(3, dex=0).card


def test_the_steps_are_made_from_the_document():
    document = own.starters()["fifth"]
    document["hp"]["failures"] = 4
    said = dict(steps(document))
    assert "After 4 failures they are dead, and after 3 successes stable." in said["Death saves"]
    assert said["The wound"] == (
        "On a critical hit, or when a hit drops them to 0 HP, roll 1d20 on Lingering injuries."
    )
