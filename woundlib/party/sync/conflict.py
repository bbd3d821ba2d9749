"""An item that two phones have changed in ways that cannot both stand."""

from woundlib.core.compat import Values
from woundlib.party.events.clashes import CHOOSE, Clashes, Verdicts, without
from woundlib.party.events.event import Draft, Phone
from woundlib.party.events.order import ordered
from woundlib.party.events.recording import recorded
from woundlib.party.events.replay import live_steps
from woundlib.party.events.thread import Thread
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import REVISE, Step
from woundlib.party.state.roster import Roster
from woundlib.party.telling.differences import item_name, version_of

OURS, THEIRS = "ours", "theirs"


class Conflict:
    """The `item` is a member's id or a setting. `ours` and `theirs` are lists of sentences.

    With a `copy`, that and ours no longer share enough past to be played together. Without one,
    two events clash, and both are in our log.
    """

    def __init__(self, item: str, own: Timeline, copy: Timeline | None = None) -> None:
        self.item = item
        self.copy = copy
        self._own = own
        self._other = copy.roster if copy else None

    def _theirs(self) -> Roster:
        if self._other is None:
            self._other = recorded(
                self._own, Phone(), choosing(self._own, self.item, THEIRS)
            ).roster
        return self._other

    @property
    def name(self) -> str:
        """The character's name, or the setting's."""
        return item_name(self.item, self._own.roster, self._theirs())

    @property
    def ours(self) -> list[str]:
        """Our version."""
        return version_of(self.item, self._own.roster, self._theirs())

    @property
    def theirs(self) -> list[str]:
        """The other version."""
        return version_of(self.item, self._theirs(), self._own.roster)

    def __repr__(self) -> str:
        return f"<Conflict over {self.name!r}>"

    def __str__(self) -> str:
        return f"{self.name}. Ours: {' '.join(self.ours)} Theirs: {' '.join(self.theirs)}"


def held_items(timeline: Timeline) -> list[str]:
    """The items with an event that is held back until somebody chooses."""
    entries = timeline.unsettled_entries()
    return sorted({it for entry in entries for it in entry.outcomes if entry.outcomes[it].held})


def choosing(timeline: Timeline, item: str, keep: str) -> Draft:
    """The event that settles an item's clashes. It has a verdict on both sides' events.

    So if two phones choose differently at once, the later choice stands whole.
    """
    entries = Thread(timeline, item).entries
    held = {entry.id for entry in entries if entry.outcomes[item].held}

    def rank(step: Step) -> bool:
        return (step.id in held) == (keep == OURS)

    given = Verdicts(entries, item, rank)
    steps = ordered(live_steps(entries, item, given.standing, {}))
    clashes = Clashes(steps, rank, is_foe=item in timeline.foes)
    verdicts: Values = {id_: given.standing[id_] for id_ in given.disputed}
    for step in steps:
        if step.id in clashes.held:
            verdicts[step.id] = without(step.part, clashes.held[step.id]) or False
        elif step.id in clashes.stand:
            verdicts[step.id] = step.part
    return Draft(CHOOSE, [(item, {"do": REVISE, "verdicts": verdicts})])
