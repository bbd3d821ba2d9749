"""What a trial's runs came to, under one choice of rules."""

from woundlib.core.compat import Sequence, Values
from woundlib.odds.chance import Chance
from woundlib.odds.fates import DEAD, FATES, MAIMED, NO_WOUND

_JSON_NAMES = ("unwounded", "wounded", "maimed", "dead")
# Nineteen times in twenty, a share near a half is within this over the root of the runs.
_MARGIN = 0.98


class Share(Chance):
    """A share of the runs. It reads as a whole percentage, since a simulation knows no more."""

    def __str__(self) -> str:
        points = self.scaled(100)
        if self and not points:
            return "under 1%"
        return "over 99%" if points == 100 and not self.certain() else f"{points}%"


class Tally:
    """Counts of runs. `label` names the rules, and `names` the members."""

    def __init__(self, label: str, names: Sequence[str], fights: int) -> None:
        self.label = label
        self.names = names
        self.runs = self.any_dead = self.any_maimed = self.wipes = self.any_laid_up = 0
        # The count of each fate: by member at the end, and over the party after each fight.
        self.members = [dict.fromkeys(FATES, 0) for _ in names]
        self.after_fight = [dict.fromkeys(FATES, 0) for _ in range(fights)]
        # How long the party took to heal, in those runs that were followed so far.
        self.days: list[int] = []

    def add(self, by_fight: Sequence[Sequence[str]], *, wipe: bool, laid_up: bool) -> None:
        """Count a run, given the members' fates after each fight that was fought."""
        last = by_fight[-1]
        self.runs += 1
        self.any_dead += DEAD in last
        self.any_maimed += MAIMED in last
        self.wipes += wipe
        self.any_laid_up += laid_up
        for counts, fate in zip(self.members, last):
            counts[fate] += 1
        for at, counts in enumerate(self.after_fight):
            for fate in by_fight[at] if at < len(by_fight) else last:
                counts[fate] += 1

    def share(self, count: int) -> Share:
        """A count as a share of the runs."""
        return Share(count, self.runs)

    def margin(self) -> float:
        """How far any share may be from the truth, at 95% confidence."""
        return float(_MARGIN / self.runs**0.5)

    def usual_days(self) -> int | None:
        """The median days until all are fit when anyone is laid up, or None if none is known."""
        return sorted(self.days)[len(self.days) // 2] if self.days else None

    def whole(self) -> list[float]:
        """How many are unwounded after each fight, on average."""
        return [counts[NO_WOUND] / self.runs for counts in self.after_fight]

    def to_json(self) -> Values:
        """The tally as plain JSON."""
        runs = self.runs
        return {
            "rules": self.label,
            "runs": runs,
            "margin": self.margin(),
            "any_dead": self.any_dead / runs,
            "any_maimed": self.any_maimed / runs,
            "wipe": self.wipes / runs,
            "any_laid_up": self.any_laid_up / runs,
            "days": self.usual_days(),
            "whole": self.whole(),
            "members": [
                {"name": name} | {key: counts[fate] / runs for key, fate in zip(_JSON_NAMES, FATES)}
                for name, counts in zip(self.names, self.members)
            ],
        }
