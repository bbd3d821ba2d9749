"""Stand-ins for a rule set that is missing or has changed, and for a character under it."""

from woundlib.core.card import Card, Note
from woundlib.core.character import Character
from woundlib.core.compat import Any, NoReturn, Values, unshared
from woundlib.core.errors import RefusedError
from woundlib.core.ruleset import RuleSet
from woundlib.core.wording import Wording
from woundlib.party.state.checks import canonical


class KeptCharacter(Character):
    """Holds what was saved, and writes it out again untouched."""

    rules: "AbsentRules"
    saved: Values

    def dump(self) -> Values:
        saved: Values = unshared(self.saved)
        return saved

    def key(self) -> str:
        return canonical(self.saved)

    def copy(self) -> NoReturn:
        # Every action and edit begins with a copy, so this refuses them all.
        raise RefusedError(self.rules.why)


class AbsentRules(RuleSet):
    """It has the `key` and any `document` of the rules that it stands for, and says `why`."""

    def __init__(self, key: str, why: str, document: Values | None = None) -> None:
        super().__init__(
            key,
            "Cannot be played",
            character=KeptCharacter,
            sample={},
            actions=(),
            rollers=(),
            wording=Wording({}, {}),
            dice=(),
            card=self._card,
        )
        self.why = why
        self.document = document

    def __reduce__(self) -> tuple[Any, ...]:
        return AbsentRules, (self.key, self.why, self.document)

    def action(self, name: Any) -> NoReturn:
        raise RefusedError(self.why)

    def read_switches(self, given: Any = None) -> Values:
        return dict(given or {})

    def restore(self, saved: Any, switches: Any = None) -> KeptCharacter:
        most, hp = saved.get("max_hp"), saved.get("hp")
        most = most if type(most) is int and most > 0 else 1
        hp = hp if type(hp) is int else most
        who = KeptCharacter(max_hp=most, hp=hp, dead=saved.get("dead") is True)
        who.saved = unshared(saved)
        self.adopt(who, switches)
        return who

    def _card(self, who: Character) -> Card:
        card = Card(who)
        card.conditions = [Note("Cannot be played")]
        card.reminders = [Note(self.why)]
        return card
