"""Links to a character or a party: its saved form, without the log, foes or fight."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.reading import of_kind
from woundlib.links import envelope
from woundlib.party import Member, Party
from woundlib.party.catalogue import PARTS, Catalogue
from woundlib.party.copies import for_players
from woundlib.party.faults import Faults
from woundlib.party.migration import first_vector
from woundlib.party.versions import read_vector

MEMBER, PARTY = "m", "p"


def fragment(thing: Member | Party, named: Sequence[str] = ()) -> str:
    """The fragment for a party, or for one member and the switches that they are played under.

    The documents whose keys are `named` are left for the reader to find.
    """
    of_kind("thing", thing, (Member, Party), "a Result, a Member or a Party")
    if isinstance(thing, Party):
        sent = for_players(thing)
        saved = sent.dump() | {"versions": sent.versions.dump()}
        return envelope.write(PARTY, _naming(saved, named))
    catalogue, rules = Catalogue(), thing.character.rules
    catalogue.note(rules)
    more = catalogue.dump([rules.key]) | {"version": thing.version}
    return envelope.write(MEMBER, [thing.dump(), thing.switches(), _naming(more, named)])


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
    return isinstance(parts, dict) and "documents" in parts


def opened(kind: str, value: Any, find: Any = None) -> Member | Party:
    """The character or party that a link holds. `find` is as for `documents.opened`."""
    try:
        if kind == PARTY:
            return Party.restore(_whole(value, find))
        if not isinstance(value, list) or len(value) not in (2, 3):
            raise InputError(envelope.DAMAGED)
        return _member(value[0], value[1], _whole(value[2], find) if value[2:] else None)
    except InputError as error:
        raise InputError(*error.at("link")) from None


def _member(saved: Any, switches: Any, more: Any) -> Member:
    faults = Faults({} if more is None else more, PARTS + ("version",))
    catalogue = Catalogue.restore(faults)
    version = faults.attempt("version", read_vector, faults.saved.get("version", {}))
    faults.finish()
    member = Member.restore(saved, lambda _: switches, catalogue)
    member.version = version or first_vector(member)
    return member
