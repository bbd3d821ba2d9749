"""Plays a fight many times through the rules' own procedures, with seeded dice.

>>> from woundlib import trial
>>> brin = {"name": "Brin", "rules": "grot", "character": {"hit_dice": 1, "die": 8, "max_hp": 6}}
>>> trial.run({"party": [brin], "foes": [{"name": "rat", "hits": 0}]}, runs=100).to_json()["wipe"]
0.0
"""

from woundlib.core.compat import Any, Sequence
from woundlib.trial.lineup import read_lineup
from woundlib.trial.simulation import RUNS, Trial

__all__ = ["run"]


def run(fight: Any, *, runs: int = RUNS, seed: int | str = 0, compare: Sequence[Any] = ()) -> Trial:
    """Play a trial, given as parsed JSON, and then again under each of the rules in `compare`."""
    return Trial(read_lineup(fight), runs=runs, seed=seed, compare=compare).finish()
