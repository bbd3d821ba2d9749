"""Figures that were worked out with fractions and icepool, on both interpreters."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from tests.odds import figures

HERE = Path(__file__).parent
UNFED = {"unfed": True}
WORST = {"unfed": True, "unsafe": True, "disturbed": True}


def some_20(rolls):
    return 3 * [1 - Fraction(19, 20) ** rolls]


# A percentage is right to the places given, and anything else is exact.
KNOWN = [
    ("column", ["tolerance", "location", "8s rerolled"], 4 * ["1/7"] + ["2/7", "1/7", "0"]),
    ("dying", [], 2 * [Fraction(9, 10) ** 9]),
    ("column", ["discrete", "severity", "d20"], ["1/20", "3/20", "4/5"]),
    ("column", ["discrete", "severity", "d10"], ["1/10", "3/10", "3/5"]),
    ("column", ["discrete", "severity", "d8"], ["1/8", "3/8", "1/2"]),
    ("column", ["discrete", "severity", "d6"], ["1/6", "1/2", "1/3"]),
    ("landmarks", ["discrete"], ["1/30", "1/600"]),
    ("natural_20", ["left_leg", 4], some_20(4)),
    ("natural_20", ["left_leg", 12], some_20(12)),
    ("natural_20", ["torso", 4], some_20(8)),
    ("natural_20", ["torso", 12], some_20(24)),
    ("wounds", ["1d8"], ["1/8"]),
    ("wounds", ["2d8"], ["15/64"]),
    ("wounds", ["1d12"], ["1/12"]),
    ("wounds", ["2d6"], ["11/36"]),
    ("landmarks", ["grot"], ["1/160"]),
    ("weapon_holds", ["shitty"], ["1/4"]),
    ("weapon_holds", ["basic"], ["5/8"]),
    ("weapon_holds", ["quality"], ["3/4"]),
    ("illness", [1], ["1/8", "0"]),
    ("illness", [3], ["28.71%", "4.30%"]),
    ("illness", [5], ["36.64%", "12.07%"]),
    ("illness", [10], ["37.58%", "36.11%"]),
    ("reaches", [3, 15, {}], ["13/32"]),
    ("reaches", [3, 15, {"care": True}], ["19/32"]),
    ("reaches", [3, 15, {"unsafe": True}], ["169/1024"]),
    ("reaches", [3, 15, UNFED], ["1/128"]),
    ("reaches", [20, 90, {}], ["51.93%"]),
    ("reaches", [20, 90, UNFED], ["23.40%"]),
    ("reaches", [20, 90, WORST], ["1.28%"]),
]


@pytest.mark.parametrize(("name", "arguments", "known"), KNOWN, ids=lambda value: str(value)[:40])
def test_a_known_figure(name, arguments, known):
    for found, expected in zip(figures.figure(name, arguments), known, strict=True):
        if str(expected).endswith("%"):
            assert f"{float(Fraction(found)):.2%}" == expected
        else:
            assert Fraction(found) == Fraction(expected)


def test_micropython_finds_the_same_fractions(micropython):
    micropython.run(HERE / "characters.py")
    micropython.run(HERE / "figures.py")
    for name, arguments, _ in KNOWN:
        assert micropython.call("figure", name, arguments) == figures.figure(name, arguments)


@pytest.mark.parametrize(
    "question",
    [
        "odds.compare(woundlib.rule_sets(), damage='1d12+2')",
        "odds.prognosis(hurt('grot', GLASSJAW, hp=-2, has=['dreaming']))",
        "odds.prognosis(hurt('discrete', injury('torso', 'severe', bleeding=True), hp=-3))",
        "odds.prognosis(hurt('tolerance', cut('head', 'serious'), hp=-4, has=['dying']))",
    ],
)
def test_micropython_gives_the_same_long_answers(micropython, question):
    script = (HERE / "characters.py").read_text("utf-8")
    script += f"\nfrom woundlib import odds\ndef answer(): return {question}.to_json()"
    micropython.run(script)
    here = {}
    exec(script, here)

    def rounded(answer):
        return json.loads(json.dumps(answer), parse_float=lambda text: f"{float(text):.9g}")

    assert rounded(micropython.call("answer")) == rounded(here["answer"]())
