"""Links to a character or a party: its roster and recent events, without the foes or the fight."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults
from woundlib.core.reading import of_kind
from woundlib.core.registry import GAMES
from woundlib.links import envelope
from woundlib.party import Member, Party
from woundlib.party.state.catalogue import PARTS
from woundlib.party.storage.copies import for_players, party_of_one
from woundlib.party.storage.saved_party import read_party, with_room_to_play
from woundlib.party.sync import excerpt

MEMBER, PARTY = "m", "p"
# Less the site's address, what a QR code scans well at, and what a chat message holds.
_ROOM = {MEMBER: 800, PARTY: 1900}
# A link that is past that room whatever it carries may be this much longer, for the sake of events.
_LEEWAY = 500
_EVENT_COUNTS = (80, 40, 24, 14, 8, 4, 2, 1)
# A checkpoint may lie a little way before the oldest event that is wanted.
_SEARCHED = 100


def fragment(thing: Member | Party, named: Sequence[str] = (), room: int = 0) -> str:
    """The fragment for a party, or for one member and the switches that they are played under.

    It carries as many recent events as fit in `room` letters, which by default suits a chat
    message. The documents whose keys are `named` are left for the reader to find.
    """
    of_kind("thing", thing, (Member, Party), "a Result, a Member or a Party")
    kind, sent = (
        (PARTY, for_players(thing, _SEARCHED))
        if isinstance(thing, Party)
        else (MEMBER, party_of_one(thing, _SEARCHED))
    )
    items = sorted(sent.timeline.seen)
    bare = _written(kind, sent, excerpt.Excerpt(sent.timeline, items, 0), named)
    usual, count = _ROOM[kind] if len(bare) <= _ROOM[kind] else len(bare) + _LEEWAY, 0
    room = room or usual
    for most in _EVENT_COUNTS:
        # An event and a part take at least this many letters, and packing is too slow to waste.
        least = sum([12 + 5 * len(it.event.items) for it in sent.timeline.entries[-most:]])
        if len(bare) + least > room or 0 < count <= most:
            continue
        recent = excerpt.Excerpt(sent.timeline, items, most)
        try:
            text, count = _written(kind, sent, recent, named), recent.count
        except InputError:
            continue
        if len(text) <= room:
            return text
    return bare


def _written(kind: str, sent: Party, recent: excerpt.Excerpt, named: Sequence[str]) -> str:
    keys = sent.roster.rule_keys() | {key for event in recent.events for key in event.rule_keys()}
    more = _naming(sent.catalogue.dump(keys), named) | recent.dump()
    members = [member.saved() for member in sent.members]
    if kind == MEMBER:
        return envelope.write(kind, [members[0], sent.members[0].switches(), more])
    more |= {"origin": sent.timeline.origin} if sent.timeline.origin else {}
    return envelope.write(
        kind, more | sent.roster.dump_settings() | {"id": sent.id, "members": members}
    )


def _naming(parts: Values, named: Sequence[str]) -> Values:
    documents = {key: key if key in named else it for key, it in parts.get("documents", {}).items()}
    return parts | {"documents": documents} if documents else parts


def _whole(parts: Any, find: Any) -> Any:
    given = parts.get("documents") if isinstance(parts, dict) else None
    if not isinstance(given, dict) or str not in [type(it) for it in given.values()]:
        return parts
    from woundlib.links import documents  # Late, since most parties have no document.

    found = {
        key: documents.opened(it, find or documents.starter).document
        for key, it in given.items()
        if isinstance(it, str)
    }
    return parts | {"documents": given | found}


def has_documents(value: Any) -> bool:
    """Whether opening a link's value needs the code for rule documents."""
    parts = value[-1] if isinstance(value, list) and value else value
    if isinstance(parts, dict) and "documents" in parts:
        return True
    text = repr(value)
    return any(f"'{game}'" in text for game in GAMES)


def opened(kind: str, value: Any, find: Any = None) -> Member | Party:
    """The character or party that a link holds. `find` is as for `documents.opened`."""
    try:
        if kind == PARTY:
            return _party(_whole(value, find))
        if not isinstance(value, list) or len(value) not in (2, 3):
            raise InputError(envelope.DAMAGED)
        return _member(value[0], value[1], _whole(value[2], find) if value[2:] else None)
    except InputError as error:
        raise InputError(*error.at("link")) from None


def _party(saved: Any) -> Party:
    party = read_party(saved, excerpt.NAMES)
    party.turn_to(with_room_to_play(excerpt.with_excerpt(party.timeline, Faults(saved))))
    return party


def _member(saved: Any, switches: Any, more: Any) -> Member:
    faults = Faults({} if more is None else more, PARTS + excerpt.NAMES + ("seen", "version"))
    faults.finish()
    parts, get = dict(faults.saved), Faults(saved).saved.get
    id_, key = get("id"), get("rules")
    version = parts.pop("version", None)
    if version and type(id_) is str:
        # Format 2 has the member's own counts alone.
        parts["seen"] = {id_: version}
    parts |= {"switches": {key: switches} if type(key) is str and switches else {}}
    return _party(parts | {"id": "alone", "name": "Alone", "members": [saved]}).members[0]
