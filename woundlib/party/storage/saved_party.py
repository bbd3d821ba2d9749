"""A party as the JSON that saves, backups and links share."""

from woundlib.core.compat import Any, Sequence, json_text
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults
from woundlib.party.events.entry import Entry
from woundlib.party.events.timeline import Timeline, in_order
from woundlib.party.party import Party
from woundlib.party.play import moves
from woundlib.party.play.step import LAST_STAMP, read_seen
from woundlib.party.state.catalogue import PARTS, Catalogue
from woundlib.party.state.checks import ID, texts
from woundlib.party.state.names import told_apart
from woundlib.party.state.roster import SAVED_NAMES, Roster
from woundlib.party.storage import migration
from woundlib.party.storage.document import list_pieces
from woundlib.party.sync.excerpt import read_all_seen
from woundlib.party.sync.first_seen import first_timeline

_NAMES = ("id", "camp", "log", "seen", "foes", "forgotten", "origin") + SAVED_NAMES + PARTS
# A save that was downloaded is a backup too, though these stay behind.
SAVE_ONLY = ("undo", "redo", "tasks", "pages", "unsettled", "device", "task", "last", "writer")


def party_pieces(
    party: Party, log: Sequence[str], keys: Sequence[str] = (), more: Sequence[tuple[str, Any]] = ()
) -> list[str]:
    """A party as pieces of JSON text, most of which were made once.

    `keys` are of further rule sets that it needs. `more` has names with a text, or a list of texts.
    MicroPython reads through each string that it makes, so only `document` joins them.
    """
    timeline = party.timeline
    optional = (
        ("foes", timeline.foes),
        ("forgotten", timeline.forgotten),
        ("origin", timeline.origin),
    )
    values = party.roster.dump_settings() | {"camp": party.camp, "seen": timeline.seen}
    values |= {name: value for name, value in optional if value}
    parts: list[tuple[str, Any]] = [(name, json_text(values[name])) for name in sorted(values)]
    parts += [("members", [member.json() for member in party.members]), ("log", log)]
    parts += party.catalogue.json_parts(party.roster.rule_keys() | set(keys))
    pieces = ['{"id":', json_text(party.id)]
    for name, part in parts + list(more):
        pieces += [',"', name, '":'] + ([part] if isinstance(part, str) else list_pieces(part))
    return pieces + ["}"]


def former_keys(party: Party, holders: Sequence[Any]) -> list[str]:
    """The keys of the documents that some entries or reversals need, and that nobody plays now."""
    playing = party.roster.rule_keys()
    if not party.catalogue.has_others_than(playing):
        return []
    return sorted({key for holder in holders for key in holder.rule_keys()} - playing)


def read_party(saved: Any, more: Sequence[str] = (), *, is_save: bool = False) -> Party:
    """A party of any format, without its log. It may have `more` names too."""
    is_old = migration.is_old(Faults(saved).saved)
    faults = Faults(migration.upgraded(saved) if is_old else saved, _NAMES + tuple(more))
    catalogue, get = Catalogue.restore(faults, is_save=is_save), faults.saved.get
    catalogue.is_reading_a_save = is_save
    id_, roster = faults.field(ID), Roster.restore(faults, catalogue)
    camp = faults.attempt("camp", catalogue.settings, get("camp", {}), moves.camp_under)
    catalogue.is_reading_a_save = False
    seen = faults.attempt("seen", read_all_seen, get("seen", {}))
    forgotten = faults.attempt("forgotten", read_seen, get("forgotten", {}))
    foes, origin = faults.attempt("foes", texts, get("foes", [])), faults.part("origin", "")
    faults.finish()
    assert roster
    if "seen" in faults.saved:
        foes += [member.id for member in roster.members if member.foe and member.id not in foes]
        stamp = max(
            [0] + [stamp for each in list(seen.values()) + [forgotten] for stamp in each.values()]
        )
        timeline = Timeline(roster, catalogue).but(
            seen=seen, stamp=stamp, foes=foes, forgotten=forgotten, origin=origin
        )
    else:
        # Format 1 let two members have one name.
        timeline = first_timeline(
            roster.changed({it.id: it for it in told_apart(roster.members)}), catalogue
        )
    party = Party()
    party.id = id_
    party.turn_to(timeline)
    party.camp = camp
    return party


class LogReader:
    """Reads the items of a saved log: entries of any format, and the documents that they need."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._counts: dict[str, int] = {}

    def entry(self, saved: Any) -> Entry | None:
        """The entry that an item is, if it is one."""
        if type(saved) is not dict:
            return Entry.restore(saved)
        if "documents" not in saved:
            return migration.told_entry(saved, self._counts)
        faults = Faults(saved, PARTS)
        self._catalogue.learn(Catalogue.restore(faults))
        faults.finish()
        return None


def with_log(timeline: Timeline, read: Sequence[Entry | None]) -> Timeline:
    """A timeline that had no log, with those entries."""
    entries = in_order([entry for entry in read if entry])
    events = [entry.id for entry in entries if entry.event.stamp]
    if len(set(events)) < len(events):
        raise InputError("An event is in the log twice.")
    stamp = max([timeline.stamp] + [entry.event.stamp for entry in entries[-1:]])
    unsettled = [entry.id for entry in entries if entry.is_unsettled()]
    return timeline.but(entries=entries, stamp=stamp, unsettled=unsettled)


def with_room_to_play(timeline: Timeline) -> Timeline:
    """A timeline from elsewhere, unless our next events would pass the stamps that a save holds."""
    if timeline.stamp > LAST_STAMP // 10:
        raise InputError("a count of events is out of range.")
    return timeline
