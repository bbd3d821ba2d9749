"""What a procedure left behind, as plain JSON, from which its words can be made at any time."""

from woundlib.core.account import Account
from woundlib.core.compat import Any, Values, unshared
from woundlib.core.events import Event, Roll
from woundlib.core.ruleset import RuleSet

_OPTIONAL = ("value", "needed", "high", "passed", "row", "totals", "dropped")


def facts_of(account: Account) -> list[Any]:
    """Its events and rolls in order, the rows that it marked, and whether it only cost HP."""
    events = [_saved(event) for event in account.events]
    return [events, unshared(account.marks), account.only_costs_hp]


def account_of(saved: list[Any], rules: RuleSet, *, died: bool = False) -> Account:
    """The account that `facts_of` wrote. Facts that no longer fit may raise anything."""
    events = [_roll(it, rules) if type(it) is dict else _event(*it) for it in saved[0]]
    account = Account(rules, events, [tuple(mark) for mark in saved[1]], died=died)
    account.only_costs_hp = saved[2]
    return account


def _saved(event: Event | Roll) -> Any:
    if isinstance(event, Event):
        return [event.kind, unshared(event.facts), event.follows]
    saved: Values = {"roll": event.name, "dice": event.dice, "faces": event.faces}
    saved |= {name: value for name, value in event.__dict__.items() if name in _OPTIONAL}
    about = event.about != event.name and event.about
    more = (("about", about), ("facts", event.facts), ("table", event.table and event.table.key))
    return unshared(saved | {name: value for name, value in more if value})


def _event(kind: str, facts: Values, follows: bool) -> Event:
    return Event(kind, facts, follows=follows)


def _roll(saved: Values, rules: RuleSet) -> Roll:
    roll = Roll(saved["roll"], saved["dice"], saved.get("about", ""), saved.get("facts", {}), 0)
    roll.faces = saved["faces"]
    roll.table = rules.table(saved["table"]) if "table" in saved else None
    for name in _OPTIONAL:
        if name in saved:
            setattr(roll, name, saved[name])
    return roll
