"""The worked cases of all three rule sets."""

import pytest

import woundlib
from tests.support.cases import CASES, scenario_of


def cases(*, refused):
    chosen = [case for case in CASES if case.get("refused", False) == refused]
    return [pytest.param(case, id=f"{case['rules']}: {case['name']}") for case in chosen]


def trimmed(found, like):
    """`found` without the keys that `like` does not mention."""
    if isinstance(like, dict) and isinstance(found, dict):
        return {key: trimmed(found.get(key), like[key]) for key in like}
    if isinstance(like, list) and isinstance(found, list) and len(like) == len(found):
        return [trimmed(*pair) for pair in zip(found, like, strict=True)]
    return found


@pytest.mark.parametrize("case", cases(refused=False))
def test_each_step_leaves_the_expected_sheet(case):
    for step, result in zip(case["steps"], woundlib.play(scenario_of(case)), strict=True):
        expected, sheet = dict(step.get("expect", {})), result.character.sheet()
        assert set(expected.pop("is", [])) <= set(sheet["conditions"])
        assert set(expected.pop("not", [])).isdisjoint(sheet["conditions"])
        assert trimmed(sheet, expected) == expected


@pytest.mark.parametrize("case", cases(refused=True))
def test_the_last_step_is_refused_by_number(case):
    with pytest.raises(woundlib.WoundError, match=f"^step {len(case['steps'])}: "):
        woundlib.play(scenario_of(case))
