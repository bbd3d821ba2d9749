"""Pools against icepool, and against the roller's own arithmetic on every throw."""

import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from woundlib.core.ask import ONES, TOP_FACE
from woundlib.core.dice import parse_dice
from woundlib.core.recorder import Recorder
from woundlib.odds.pools import Pool
from woundlib.odds.work import BUDGET, Budget


def counted(dice, drop=0, times=1, watch="", within=None):
    pool = Pool(parse_dice(dice), drop, times, watch)
    list(pool.count(Budget(BUDGET)))
    return {
        answer: Fraction(ways, pool.total)
        for answer, ways in (pool.held(*within) if within else pool.ways)
    }


@pytest.mark.parametrize(("count", "sides"), [(3, 8), (10, 8), (20, 8), (7, 12), (30, 4), (4, 20)])
@pytest.mark.parametrize(("drop", "times"), [(0, 1), (0, 3), (1, 1), (1, 3), (2, 2)])
def test_totals_match_icepool(count, sides, drop, times):
    kept = icepool.d(sides).pool(count).lowest(count - drop).sum()
    die = kept.pool(times).lowest(1).sum() + 2
    expected = {(total, 0): die.probability(total) for total in die}
    assert counted(f"{count}d{sides}+2", drop, times) == expected


@pytest.mark.parametrize(("count", "drop"), [(5, 0), (10, 0), (6, 1), (6, 3)])
def test_totals_with_their_ones_match_icepool(count, drop):
    faces = icepool.Die([icepool.Vector((face, int(face == 1))) for face in range(1, 9)])
    die = faces.pool(count).lowest(count - drop).sum().map(lambda t, n: (t, min(n, 2)), star=True)
    assert counted(f"{count}d8", drop, watch=ONES) == {key: die.probability(key) for key in die}


@pytest.mark.parametrize("watch", ["", ONES, TOP_FACE])
@pytest.mark.parametrize(
    ("dice", "drop", "times", "within"),
    [
        ("7", 0, 1, None),
        ("2d1", 0, 1, None),
        ("3d1", 1, 1, None),
        ("1d6+1d4-2", 0, 1, None),
        ("2d4-1d6", 0, 1, None),
        ("-2d4+9", 0, 1, None),
        ("3d3", 0, 2, None),
        ("2d3", 0, 3, (3, 5)),
        ("3d3-1", 1, 2, (2, 4)),
        ("4d4", 2, 1, None),
        ("3d4", 2, 1, None),
        ("1d6+2", 1, 2, None),
        ("2d4", 3, 1, None),
        ("2d4", 0, 1, (6, 4)),
    ],
)
def test_a_pool_is_what_the_roller_makes_of_every_throw(dice, drop, times, within, watch):
    pool = parse_dice(dice)
    sizes = times * [sides for count, sides in pool.terms for _ in range(abs(count))]
    seen = Counter()
    for faces in itertools.product(*(range(1, sides + 1) for sides in sizes)):
        thrown = iter(faces)
        roller = Recorder((), {}, lambda _, thrown=thrown: next(thrown))
        seen[roller.pool("x", pool, drop=drop, times=times, watch=watch, within=within)] += 1
    expected = {answer: Fraction(ways, seen.total()) for answer, ways in seen.items()}
    assert counted(dice, drop, times, watch, within) == expected
