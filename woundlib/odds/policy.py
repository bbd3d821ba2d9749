"""The answers that the odds assume when a rule asks a person to choose."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import REQUIRED, Field, Flag, Option
from woundlib.core.saves import EVEN, SAVE_CHANCE, chance_words


class Policy:
    """Answers that were `given`, and failing those the rule set's `usual`: (answer, words).

    `assumed` collects a sentence for each usual answer that was called on.
    """

    def __init__(
        self, choices: Sequence[Field], usual: dict[str, tuple[Any, str]], given: Values
    ) -> None:
        self._choices = {field.name: field for field in choices}
        self._usual = usual
        self.given = {name: given.get(name) for name in self._choices}
        self.assumed: list[str] = []

    def answer(self, name: str, options: Sequence[Any] | None, *, matters: bool) -> Any:
        """The answer to a choice, from among `options` if the rule narrows them."""
        given = self.given[name]
        if given is not None and (options is None or given in options):
            return given
        answer, words = self._usual.get(name, (None, ""))
        if answer is None or (options is not None and answer not in options):
            field = self._choices[name]
            answer = _first(field, options)
            words = f"“{field.label}” is taken to be “{field.show(answer)}”."
        if matters and words not in self.assumed:
            self.assumed.append(words)
        return answer

    def save_chance(self) -> int:
        """How often a save with no numbers passes: as was given, or else evenly."""
        given = self.given.get(SAVE_CHANCE.name)
        percent = given if type(given) is int else EVEN
        words = f"A save is taken as {chance_words(percent)}."
        if words not in self.assumed:
            self.assumed.append(words)
        return percent


def _first(field: Field, options: Sequence[Any] | None) -> Any:
    """For a rule set with no policy of its own: the default, or else the first on offer."""
    has_default = field.default is not None and field.default is not REQUIRED
    if has_default and (options is None or field.default in options):
        return field.default
    if options is not None:
        return options[0]
    if isinstance(field, Option):
        return field.options[0]
    if isinstance(field, Flag):
        return False
    raise InputError(f"{field.title()}: an answer is needed.")
