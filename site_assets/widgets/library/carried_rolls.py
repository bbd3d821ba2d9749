"""Takes what a page saved along when its rules change, since it is saved by rule set."""

from site_assets.widgets.roller.recent import RecentRolls
from woundlib.core.compat import Values


def carried_rolls(old: Values, new: Values) -> Values:
    """What is saved for the `new` rules, with the finished rolls and the typing of the `old`."""
    came, had = RecentRolls(old).dump(), RecentRolls(new).dump()
    own = came["own"] + [claim for claim in had["own"] if claim not in came["own"]]
    typed = {part: old[part] for part in ("character", "inputs") if old.get(part)}
    return new | typed | {"recent": had["recent"] | came["recent"], "own": own}
