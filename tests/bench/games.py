"""A hit under each game that is played from a document."""

import woundlib
from tests.bench.phone import Figure
from tests.bench.tapping import settled, timed
from tests.support.parties import party_of
from woundlib.core.registry import GAMES

_MEMBERS = 6
# Each hit drops them: to the table under `fifth`, and to a STR save under `cairn`.
_HIT_AND_UNDO = "hit(2, 6).then((took) => tap('[data-do=undo]', 1000).then(() => took))"


def measure(bench):
    for game in GAMES:
        who = woundlib.character(game, max_hp=5)
        party = party_of(**{f"Member {number}": who for number in range(1, _MEMBERS + 1)})
        with settled(bench, party) as page:
            took = timed(bench, page, _HIT_AND_UNDO)
        yield Figure(f"Tap to result: a hit past 0 under {game}", took, "ms", 100, 75)
