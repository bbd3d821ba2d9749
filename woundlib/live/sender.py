"""Decides when a phone has something to say, writes the letter, and sees its messages off."""

from woundlib.core.compat import Sequence, Values
from woundlib.live import holdings, pace, wire
from woundlib.live.changes import Unheard, changes_for
from woundlib.live.letter import GM, PLAYER, Letter
from woundlib.live.memory import CLOSED, Memory
from woundlib.live.table import Table
from woundlib.party import Party


def _has_changes(state: Values, mine: Values) -> bool:
    """Whether a phone with those holdings has anything that the table has not had."""
    return bool(state["ending"] or holdings.beyond(mine, state["told"]))


def count_unsent(state: Values, party: Party | None) -> int:
    """How many changes the table has not had. A party that it has never had counts as one."""
    if not (party and state["told"]):
        return int(bool(party))
    views = state["view"][0] - state["told"].get(holdings.VIEW, {}).get(holdings.VIEW, 0)
    # One tap may change both a character and the view.
    return max(Unheard(party.timeline, state["told"]).count(), views) + bool(state["ending"])


class Sender:
    """Nothing counts as told until a letter's last message has gone, so a reload loses none."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.is_connected = False
        # When to say what we have, because the relay may have forgotten something.
        self.greet_at = 0.0
        self._letter: Values = {}
        self._messages: list[str] = []
        self._gone = 0

    def due(self, mine: Values, now: float) -> float | None:
        """When the next message is to go, if there is one."""
        state = self._memory.state
        table = Table(state)
        table.tidy(mine)
        _plan_ask(state, table.is_ahead_of(mine), now)
        # A clock that has been put back must not stop the table.
        for name, longest in (("sent", 0), ("waiting", 0), ("not_before", pace.LONGEST_RETRY)):
            state[name] = min(state[name], now + longest)
        times = [min(ask["due"], now + pace.LONGEST_RETRY) for ask in table.asks()]
        times += [it for it in (state["ask_at"], self.greet_at) if it and self.is_connected]
        role, member, _ = state["seat"]
        is_seated = state["party"] and (role != PLAYER or member)
        if self._messages or state["end"] or (is_seated and state["seat"] != state["told_seat"]):
            times.append(now)
        if _has_changes(state, mine):
            state["waiting"] = state["waiting"] or now
            times.append(table.changes_due(now))
        else:
            state["waiting"] = 0
        return max(min(times), state["not_before"]) if times else None

    def message(
        self, party: Party | None, mine: Values, stuck: list[str], now: float
    ) -> str | None:
        """The message that is due."""
        state = self._memory.state
        if not self._messages:
            heading = self._heading(party, mine, stuck, now)
            asks = [ask for ask in Table(state).asks() if ask["due"] <= now]
            changes = _changes(state, party, mine, asks) if party else {}
            if not self._write(heading | changes, now):
                # It must go as a file. Later changes can then follow it here.
                Table(state).drop_asks()
                state.update({"too_large": now, "told": holdings.either(state["told"], mine)})
                state["rules"] = sorted(set(state["rules"]) | set(changes.get("documents", ())))
                self._write(heading, now)
        state["not_before"] = now + pace.LEASE
        return self._messages[0] if self._messages else None

    def _write(self, letter: Values, now: float) -> bool:
        state = self._memory.state
        # The time keeps it rising on a phone whose store was too full to take the last one.
        state["serial"] = max(state["serial"] + 1, int(now))
        self._letter, self._gone = letter, 0
        self._messages = wire.messages_for(state["me"], state["serial"], letter)
        return bool(self._messages)

    def _heading(self, party: Party | None, mine: Values, stuck: list[str], now: float) -> Values:
        state, is_greeting = self._memory.state, 0 < self.greet_at <= now
        letter = {"party": state["party"], "seat": state["seat"], "marks": holdings.marks_of(mine)}
        used, changes = pace.used_today([state["used"]], now)
        letter["used"] = [int(now // pace.DAY), used, changes + count_unsent(state, party)]
        if is_greeting:
            Table(state).start_again(mine)
        is_new = not state["told_seat"] and state["seat"][0] != GM
        if is_greeting or is_new or 0 < state["ask_at"] <= now:
            keys = party.roster.rule_keys() | set(state["rules"]) if party else ()
            documents = party.catalogue.dump(keys).get("documents", {}) if party else {}
            letter |= {"has": mine, "rules": sorted(documents), "stuck": stuck}
        optional = (("ended", state["ending"]), ("closing", bool(state["end"])))
        return letter | {name: value for name, value in optional if value}

    def sent(self, now: float) -> None:
        """Note that the message has gone."""
        state = self._memory.read()
        Table(state).note_activity(now)
        self._messages, self._gone = self._messages[1:], self._gone + 1
        used, changes = pace.used_today([state["used"]], now)
        state["used"] = [int(now // pace.DAY), used + 1, self._letter.get("used", [changes])[-1]]
        state.update({"sent": now, "trouble": "", "failures": 0, "not_before": 0})
        if self._letter and not self._messages:
            self._finish(state, now)
        elif self._gone >= pace.PIECES_AT_ONCE:
            state["not_before"] = now + pace.REFILL
        self._memory.write()

    def _finish(self, state: Values, now: float) -> None:
        letter, self._letter = self._letter, {}
        Table(state).has_had(Letter(state["me"], state["serial"], letter))
        state.update({"told_seat": letter["seat"], "waiting": 0})
        state["ending"] = [] if state["ending"] == letter.get("ended") else state["ending"]
        state["end"] = CLOSED if "closing" in letter else state["end"]
        if "has" in letter:
            self.greet_at = 0.0
            state.update({"ask_at": 0, "asked": now, "asked_with": letter["has"], "may_ask": False})
            state["asks"] += 1

    def try_later(self, trouble: str, now: float) -> None:
        """Note that the message has not gone."""
        state = self._memory.read()
        # A letter that has not begun is written again, with whatever has happened by then.
        self._messages = self._messages if self._gone else []
        state["failures"] += 1
        state.update({"trouble": trouble, "not_before": now + pace.retry_wait(state["failures"])})
        self._memory.write()


def _plan_ask(state: Values, is_behind: bool, now: float) -> None:
    """An ask stays on the relay for whoever wakes, so only a newer letter is reason for another."""
    if state["party"] and not is_behind:
        state.update({"ask_at": 0, "asks": 0})
    elif state["may_ask"] and not state["ask_at"]:
        soonest = min(state["asked"], now) + pace.ask_wait(state["asks"])
        state["ask_at"] = max(now + pace.SETTLING, soonest)


def _changes(state: Values, party: Party, mine: Values, asks: Sequence[Values]) -> Values:
    theirs, rules = state["told"], state["rules"]
    stuck = [item for ask in asks for item in ask["stuck"]]
    for ask in asks:
        theirs = holdings.both(theirs, ask["has"])
        rules = [key for key in rules if key in ask["rules"]]
    changes = changes_for(party, theirs, stuck, rules)
    is_unseen = holdings.VIEW in holdings.beyond(mine, theirs)
    return changes | {"view": state["view"]} if is_unseen else changes
