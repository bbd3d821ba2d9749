"""Small pieces of English."""

import pytest

from woundlib.core.text import advice, fill, listed, quoted, sentence


def test_a_template_signs_counts_and_capitalises():
    facts = {"hp": -3, "bonus": 0, "part": "left_arm", "one": 1, "two": 2}
    text = fill("{part:^} ({part}): {hp}, {bonus:+}, {hp:+}, {one:day}, {two:day}", facts)
    assert text == "Left arm (left arm): −3, +0, −3, 1 day, 2 days"


def test_a_list_joins_its_last_item_with_a_word():
    assert [listed("abc"[:n], "or") for n in range(4)] == ["", "a", "a or b", "a, b or c"]


def test_a_sentence_gets_one_capital_and_one_stop():
    assert [sentence(text) for text in ("the GM", "done.", "why?")] == ["The GM.", "Done.", "Why?"]


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("a\r\nb\x1b\x85\u2028\ud800", "“a  b    ”"),
        ("x" * 41, "“" + "x" * 40 + "…”"),
        ("Zoë 🗡", "“Zoë 🗡”"),
        (None, "null"),
        (False, "false"),
        ([[]], "a list"),
        ({}, "an object"),
        pytest.param(10**5000, "a huge number", id="huge"),
    ],
    ids=ascii,
)
def test_input_is_quoted_short_and_on_one_line(value, shown):
    assert quoted(value) == shown


@pytest.mark.parametrize(
    ("typed", "choices", "expected"),
    [
        ("Hed", ["head", "torso"], "did you mean head (the choices are head and torso)?"),
        ("tail", ["head", "torso"], "use head or torso."),
        ("wond", [*"abcdefghijkl", "wound"], "did you mean wound?"),
        ("12", [10, 20], "use 10 or 20."),
        (12, [10, 20], "use 10 or 20."),
        ("x", [], "none is taken here."),
    ],
)
def test_advice_gives_the_nearest_name_or_all_of_them(typed, choices, expected):
    assert advice(typed, choices) == expected
