"""Brings a party of format 1 or 2 up to format 3, in which it is a first checkpoint.

Its log stays in the words that it was told in. Format 2 counted each writer's changes to each item,
and those counts serve as the checkpoint's `seen`, so old copies merge with new ones as they did
with each other. Format 1 has none: see `sync/first_seen.py`.
"""

import binascii

from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError
from woundlib.core.faults import Faults, typed
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import TOLD, Draft, Event
from woundlib.party.events.undo import Reversal
from woundlib.party.play.step import PUT, shaped
from woundlib.party.state.checks import canonical, texts
from woundlib.party.state.roster import (
    DAY_COUNT,
    FIGHT,
    LINE_UP,
    PARTY_NAME,
    setting,
    switch_states,
)

# Old JSON is reshaped before it is checked, so any of it may be of the wrong kind.
MISSHAPEN = (TypeError, LookupError, AttributeError, ValueError)


def is_old(saved: Values) -> bool:
    """Whether a saved party has no events."""
    return "seen" not in saved


def upgraded(saved: Values) -> Values:
    """An old party with its parts as format 3 has them. It has `seen` only if it had versions."""
    party = {name: part for name, part in saved.items() if name not in ("recapped", "versions")}
    if "versions" in saved:
        faults = Faults(saved["versions"], ("items", "foes", "origin"))
        seen = {item: it for item, it in faults.part("items", {}).items() if item != ":order"}
        party |= {
            "seen": seen,
            "foes": faults.part("foes", []),
            "origin": faults.part("origin", ""),
        }
        faults.finish()
    try:
        return party | _upgraded_roster(saved)
    except MISSHAPEN:
        # Reading it will say what is wrong.
        return party


def _upgraded_roster(saved: Values) -> Values:
    members, told = [], saved.get("recapped", {})
    for at, member in enumerate(saved["members"], 1):
        last = told.get(member["id"], 0)
        lines = [it + [it[0], 0, True] if it[0] <= last else it for it in member.get("history", ())]
        # A link leaves the foes out of the line-up, so they keep their order by `joined`.
        more = (("history", lines), ("joined", at if member.get("foe") else 0))
        members.append(member | {name: value for name, value in more if value})
    ids, fight = [member["id"] for member in members], saved.get("fight")
    parts = {"members": members, "line_up": ids}
    if fight and fight.get("turn") in ids and "acted" not in fight:
        # Those above whoever has the turn have acted.
        scores = fight.get("initiative", {})
        ranks = sorted(
            [(it not in scores, -scores.get(it, 0), at, it) for at, it in enumerate(ids)]
        )
        order = [rank[-1] for rank in ranks]
        parts["fight"] = fight | {"acted": sorted(order[: order.index(fight["turn"])])}
    return parts


def told_entry(saved: Any, counts: dict[str, int]) -> Entry:
    """An entry of an old log. `counts` has how many of each, by checksum, have come before it."""
    faults = Faults(saved, ("title", "edit", "reports"))
    faults.attempt("title", texts, [saved.get("title")])
    faults.each("reports", "report", _check_report)
    faults.part("edit", False)
    faults.finish()
    about = {
        "title": saved["title"],
        "edit": saved.get("edit", False),
        "reports": saved.get("reports", []),
    }
    checksum = f"{binascii.crc32(canonical(about).encode()):x}"
    counts[checksum] = counts.get(checksum, 0) + 1
    return Entry(Event(0, f"{checksum}.{counts[checksum]}", Draft(TOLD, (), about)), {})


def _check_report(saved: Any) -> None:
    get = typed(saved, dict).get
    texts([get("member"), get("name"), get("headline")] + texts(get("details")))
    for line in typed(get("lines"), list):
        texts(shaped(line, (str, str), "each line is a badge and a text."))


def reversals(saved: Values, name: str) -> list[Reversal]:
    """An old save's "undo" or "redo" steps. Each becomes the event that puts things as they were.

    A step that is damaged is left out, and so are those beyond it.
    """
    found: list[Reversal] = []
    try:
        states = _states(saved)
        for step in saved.get(name, [])[::-1]:
            saved = _patched(saved, step["patch"])
            later, states = states, _states(saved)
            items = [item for item in sorted(later | states) if later.get(item) != states.get(item)]
            parts = [(item, {"do": PUT, "state": states.get(item, {})}) for item in items]
            found += [Reversal({"title": texts([step["title"]])[0]}, parts)] if parts else []
    except MISSHAPEN + (InputError,):
        pass
    return found[::-1]


def _states(saved: Values) -> dict[str, Values]:
    party = saved | _upgraded_roster(saved)
    states = {member["id"]: member for member in party["members"]}
    states |= {PARTY_NAME: setting(party["name"]), LINE_UP: setting(party["line_up"])}
    states |= {DAY_COUNT: setting(party.get("day")), FIGHT: party.get("fight") or {}}
    return states | switch_states(party.get("switches") or {})


def _patched(saved: Values, patch: Values) -> Values:
    """An old patch has the `order`, and whichever parts of the party and its `members` differ."""
    by_id, changes = {member["id"]: member for member in saved["members"]}, patch.get("members", {})
    order = patch.get("order", [member["id"] for member in saved["members"]])
    members = [_with(by_id.get(id_, {}), changes.get(id_, {})) for id_ in order]
    return _with(saved, patch | {"members": members, "order": None})


def _with(saved: Values, changes: Values) -> Values:
    return {name: part for name, part in (saved | changes).items() if part is not None}
