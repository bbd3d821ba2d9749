"""Lets a rule page's rollers take a party member in place of the sample character."""

from site_assets.widgets.tracker.saving.storage import PartyStorage
from woundlib.core.errors import RefusedError
from woundlib.core.result import Result
from woundlib.core.ruleset import RuleSet
from woundlib.party import Member, Party


class Members:
    """The members of every party who are under one rule set."""

    def __init__(self, storage: PartyStorage, rules: RuleSet) -> None:
        self._storage = storage
        self._rules = rules

    def _all(self) -> list[tuple[str, Party, Member]]:
        return [
            (f"{party.id}.{member.id}", party, member)
            for party in self._storage.shelf.parties
            for member in party.members
            if member.character.rules == self._rules
        ]

    def choices(self) -> list[tuple[str, str]]:
        """A key and a label for each who is alive."""
        return [
            (key, self._called(party, member))
            for key, party, member in self._all()
            if not member.character.dead
        ]

    def name_of(self, key: str) -> str:
        """A member's name, with their party's if the device has several."""
        return next(self._called(party, it) for other, party, it in self._all() if other == key)

    def _called(self, party: Party, member: Member) -> str:
        return f"{member.name} ({party.name})" if self._storage.shelf.parties[1:] else member.name

    def parties_under_others(self) -> list[Party]:
        """The parties with somebody under another version of these rules."""
        return [
            party
            for party in self._storage.shelf.parties
            for under in [[member.character.rules for member in party.members]]
            if [it for it in under if it.base == self._rules.base and it != self._rules]
        ]

    def find(self, key: str) -> Member | None:
        """The member for a key, if they are still there."""
        return next((member for other, _, member in self._all() if other == key), None)

    def refresh(self) -> bool:
        """Take up what other tabs have saved."""
        return self._storage.shelf.refresh()

    def apply(self, key: str, result: Result, replacing: Result | None = None) -> str:
        """Keep a result in the member's party, perhaps `replacing` one, and say how that went."""
        party_id, member_id = key.split(".")
        self.refresh()
        if self.find(key) is None:
            raise RefusedError("That character is no longer in the party.")

        def keep(party: Party) -> None:
            if replacing:
                if party.last_result() != replacing:
                    raise RefusedError("The party has played on. Edit the wound on its page.")
                party.undo()
            party.apply(member_id, result)

        self._storage.change(keep, party_id)
        if self._storage.shelf.unsaved:
            return "Applied, but not saved: this browser's storage is full or blocked."
        to = f" to {self.name_of(key)}" if self._storage.shelf.parties[1:] else ""
        return f"Applied{to}. It can be undone on the party page."
