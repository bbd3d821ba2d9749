"""Backups: parties and their logs as one file."""

import json

from woundlib.core.compat import Any, Callable, Generator, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults
from woundlib.core.slices import finished
from woundlib.party.events.entry import Entry
from woundlib.party.party import Party
from woundlib.party.state.checks import function, list_of, whole_letters
from woundlib.party.state.member import Member
from woundlib.party.storage.copies import party_of_one
from woundlib.party.storage.document import LARGEST_FILE, document, read_document
from woundlib.party.storage.pages import page_items
from woundlib.party.storage.saved_party import (
    SAVE_ONLY,
    LogReader,
    party_pieces,
    read_party,
    with_log,
    with_room_to_play,
)

# Room for the names and brackets around the parts.
_MARGIN = 200
_NO_PARTY = "It holds no party."
_ENTRIES_A_SLICE = 200


def write_backup(parties: Sequence[Party]) -> str:
    """A backup that can be imported again: each log is trimmed, oldest first, until it fits."""
    parties = read_parties(parties)
    return backup_text(
        parties, [page_items(it, list(it.timeline.backwards())[::-1]) for it in parties]
    )


def read_parties(parties: Any) -> list[Party]:
    """A program's `parties` argument, checked."""
    return list_of("parties", parties, Party, "parties")


def backup_text(parties: Sequence[Party], logs: Sequence[Sequence[str]], library: str = "") -> str:
    """As `write_backup`, for logs and a `library` that are JSON text already."""
    sizes = [_size("".join(party_pieces(party, []))) for party in parties]
    room = LARGEST_FILE - _MARGIN - sum(sizes) - _size(library)
    if room < 0:
        raise InputError("This is too much for one file. Back up one party at a time.")
    texts: list[list[str]] = [[] for _ in parties]
    # The shortest logs go first, so that the room they leave is shared among the longer.
    order = sorted([(sum([_size(entry) for entry in log]), at) for at, log in enumerate(logs)])
    for done, (_, position) in enumerate(order):
        share, kept = room // (len(parties) - done), []
        for entry in reversed(logs[position]):
            size = _size(entry)
            if size > share:
                break
            share, room = share - size, room - size
            kept.append(entry)
        texts[position] = party_pieces(parties[position], kept[::-1])
    return document(texts, library)


def read_backup(text: str | bytes, parse: Callable[[Any], Any] = json.loads) -> list[Party]:
    """Every party in a backup, or an InputError that names each fault.

    MicroPython's own `parse` is too lenient, so pass a strict one there.
    """
    parties: list[Party] = finished(reading_backup(text, function("parse", parse)))[0]
    if not parties:
        raise InputError(_NO_PARTY)
    return parties


def reading_backup(
    text: Any, parse: Callable[[Any], Any]
) -> Generator[float, None, tuple[list[Party], Values]]:
    """`read_backup` in slices. It also gives the backup's `library`, unchecked."""
    saved = read_document(text, parse)
    faults = Faults(saved, ("format", "version", "parties", "library"))
    library = faults.part("library", {})
    listed, parties = faults.part("parties", []), []
    for position, item in enumerate(listed):
        work = _reading_party(item)
        try:
            while True:
                yield (position + next(work)) / len(listed)
        except StopIteration as end:
            parties.append(end.value)
        except InputError as error:
            faults.add(Faults.place("party", position + 1, item), *error.faults)
    if len({party.id for party in parties}) < len(parties):
        faults.add("", "Two parties have the same id.")
    faults.finish()
    if not (parties or library):
        raise InputError(_NO_PARTY)
    return parties, library


def _reading_party(saved: Any) -> Generator[float, None, Party]:
    yield 0
    faults = Faults(saved)
    count = len(faults.part("log", []))
    party: Party = faults.attempt("", read_party, saved, SAVE_ONLY)
    reader, log = LogReader((party or Party()).catalogue), []
    for start in range(0, count, _ENTRIES_A_SLICE):
        yield start / count
        log += faults.each(
            "log",
            "log entry",
            lambda it: _written(reader.entry(it)),
            start,
            start + _ENTRIES_A_SLICE,
        )
    faults.finish()
    party.turn_to(with_room_to_play(with_log(party.timeline, log)))
    return party


def _written(entry: Entry | None) -> Entry | None:
    """Its text is made now, so that storing a long log is not one long wait."""
    try:
        whole_letters(entry.json() if entry else "")
    except RuntimeError:
        raise InputError("it is nested too deeply.") from None
    return entry


def member_file(member: Member) -> str:
    """One character as a backup, of a party that has their name and id."""
    return write_backup([party_of_one(member)])


def lone_member(parties: Sequence[Party]) -> Member | None:
    """The character, if these parties were read from a `member_file`."""
    party = parties[0]
    is_named = [member.name for member in party.members] == [party.name]
    # Release 1.0 gave such a party an id of its own.
    is_alone = party.id in party.roster.by_id or not party.timeline.entries
    return party.members[0] if len(parties) == 1 and is_named and is_alone else None


def _size(item: str) -> int:
    """The bytes that an item takes in a list."""
    return len(item.encode()) + 2
