"""What a correction would change, to be shown before it is made."""

from woundlib.party.events.entry import ASIDE
from woundlib.party.events.event import Draft
from woundlib.party.events.timeline import Timeline
from woundlib.party.telling.changes import roster_changes
from woundlib.party.telling.log import LogEntry, told


class Preview:
    """A `draft`, and the party's timeline `before` and `after` it."""

    def __init__(self, draft: Draft, before: Timeline, after: Timeline) -> None:
        self.draft = draft
        self.before = before
        self.after = after

    def entry(self) -> LogEntry:
        """The correction as the log would tell it, with what the event would now come to."""
        return told(self.after.entries[-1], self.after)

    def changes(self) -> list[tuple[str, list[str]]]:
        """For the party and each member who would change, a name and the changes."""
        return roster_changes(self.before.roster, self.after.roster)

    def asks(self) -> list[str]:
        """The names of those who would then be asked for a die or an answer."""
        by_id = self.after.roster.by_id
        return sorted([by_id[id_].name for id_ in self.after.waiting() if id_ in by_id])

    def set_aside(self) -> list[LogEntry]:
        """The later events that the rules would no longer allow."""
        were, found = self.after.way_back_to(self.before), []
        for entry in self.after.entries:
            was = were.get(entry.id)
            aside = [item for item in entry.outcomes if entry.outcomes[item].status == ASIDE]
            if was and [item for item in aside if was.outcomes[item].status != ASIDE]:
                found.append(told(entry, self.after))
        return found
