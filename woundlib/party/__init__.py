"""Parties: characters and the events that befall them, with undo, a log, merging and saves."""

from woundlib.party.party import Party
from woundlib.party.state.member import Member
from woundlib.party.storage.backup import read_backup, write_backup
from woundlib.party.storage.shelf import Shelf
from woundlib.party.sync.conflict import Conflict
from woundlib.party.texts import as_text, recap

__all__ = [
    "Conflict",
    "Member",
    "Party",
    "Shelf",
    "as_text",
    "read_backup",
    "recap",
    "write_backup",
]
