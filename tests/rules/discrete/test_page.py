"""Discrete Injury's page: its examples are played with the numbers that it prints."""

import re
from pathlib import Path

from tests.rules.discrete.cast import LIMBS, fighter, injure

PAGE = (Path(__file__).parents[3] / "docs/discrete.md").read_text("utf-8")
FIRST_RELEASE_IDS = """at-a-glance settings checks death-line hit location severity consciousness
effects second-injury senses lost-limbs bleeding breather days neglect coma weekly magic example
rulings"""


def example(title):
    """The numbers in each line of an example, without those of its list or of a die's name."""
    body = re.search(rf'!!! example "{title}.*\n((?:\n|    .*\n)+)', PAGE)[1]
    lines = [re.sub(r"^ *\d\. |\bd\d+", "", line) for line in body.splitlines() if line]
    return [[int(n) for n in re.findall(r"-?\d+", line.replace("−", "-"))] for line in lines]


def test_wren_and_the_boar():
    start, gored, out, bled, breathed, marsh, cured, rested, after = example("Wren")
    con, max_hp, line, hp = start
    wren = fighter(con=con, max_hp=max_hp, hp=hp)
    assert wren.who.death_line() == line

    (damage, hp, place, severity, penalty, days), (needed, face, rounds) = gored, out
    wren.do("hit", damage=damage, location=[place], severity=[severity], consciousness=[face])
    assert (wren["hp"], wren["penalty"]) == (hp, penalty)
    assert wren.wounds("location", "severity", "days_left") == [("left_leg", "severe", days)]
    assert wren.result.rolls()[-1].needed == needed
    assert wren.conditions == {"bleeding", "unconscious"}

    assert [wren.do("round")["hp"]] == bled
    assert wren.do("bandage").do("round", times=rounds - 1).conditions == {"unconscious"}
    assert wren.do("round").conditions == set()
    assert [wren.do("breather")["hp"]] == breathed

    care, filth, aid, face, total, con, days = marsh
    wren.do("week", care=care, filth=filth, recovery=[face])
    assert wren.result.rolls()[0].facts["aid"] == aid
    assert (face + care + filth + aid, wren["con"], wren.wounds("days_left")) == (
        total,
        con,
        [days],
    )

    level, restored, hp, days = cured
    wren.do("cure", level=level, spend={"left_leg": level}, hp=restored)
    assert (wren["hp"], wren.wounds("severity", "days_left")) == (hp, [("damaged", days)])

    *faces, care, lifted = rested
    for face in faces:
        assert wren["penalty"] == lifted
        wren.do("week", care=care, recovery=[face])
    assert (wren["wounds"], wren["penalty"], wren["con"]) == ([], 0, con)
    assert [wren.do("week")["con"]] == after


def test_sharing_out_a_cure():
    ((hurt, level, eased, healed),) = example("Sharing out")

    def cured(limbs):
        player = fighter()
        for limb in LIMBS[:hurt]:
            injure(player, limb, "severe")
        spend = dict.fromkeys(LIMBS[:limbs], level // limbs)
        return player.do("cure", level=level, spend=spend).wounds("severity")

    assert cured(eased) == ["damaged"] * hurt
    assert cured(healed) == ["severe"] * (hurt - healed)


def test_every_heading_of_the_first_release_can_still_be_linked_to():
    assert set(FIRST_RELEASE_IDS.split()) <= set(re.findall(r"\{ #([\w-]+)", PAGE))
