import pytest

from woundlib.odds import Chance


@pytest.mark.parametrize(
    ("ways", "total", "text"),
    [
        (0, 7, "0%"),
        (7, 7, "100%"),
        (1, 8, "12.5%"),
        (1, 4, "25%"),
        (2, 3, "66.7%"),
        (1, 100, "1%"),
        (1, 101, "1 in 101"),
        (2, 1200, "1 in 600"),
        (3, 10_000, "1 in 3,333"),
        (1, 10**6, "1 in 1,000,000"),
        (1, 10**400, "under 1 in a million"),
        (999, 1000, "99.9%"),
        (9996, 10_000, "over 99.9%"),
        (10**400 - 1, 10**400, "over 99.9%"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_only_the_impossible_and_the_certain_read_as_0_and_100(ways, total, text):
    assert str(Chance(ways, total)) == text


def test_chances_are_equal_whatever_their_terms():
    assert Chance(2, 6) == Chance(1, 3) != Chance(1, 4)
    assert len({Chance(2, 6), Chance(1, 3)}) == 1
    assert Chance(0, 9).fraction() == (0, 1)


def test_long_fractions_become_floats_on_micropython(micropython):
    micropython.run(
        "from woundlib.odds import Chance\n"
        "def floats(): return [float(Chance(n, 3 * 10**400)) for n in (10**400, 10**300, 0)]"
    )
    assert micropython.call("floats") == pytest.approx([1 / 3, 1e-100 / 3, 0], rel=1e-12, abs=0)
