"""A result reduced to its words, so that it can be kept and shown without its rule."""

from woundlib.core.account import Account
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.text import as_key, is_control, spoken


class Report:
    """A headline, what it means in play, and [badge, text] for each line of dice."""

    def __init__(self, headline: str, details: list[str], lines: list[list[str]]) -> None:
        self.headline = headline
        self.details = details
        self.lines = lines

    def __str__(self) -> str:
        return "\n".join([self.headline] + self.details + [text for _, text in self.lines])


def told_lines(result: Account) -> list[list[str]]:
    """A result's lines, as a report holds them."""
    return [[line.badge(), str(line)] for line in result.lines()]


def report_of(result: Account) -> Report:
    """A finished result in words."""
    headline = result.headline()
    lines = [line for line in told_lines(result) if line[1] != headline]
    return Report(headline, result.details(), lines)


def recorded_lines(answers: Sequence[Sequence[Any]]) -> list[list[str]]:
    """Bare answers in words, for when no rule can make sense of them any more."""
    return [
        [str(value), f"{_shown(name)}: d{sides} shows {value}"]
        if sides and type(value) is int
        else ["", f"{_shown(name)}: {_shown(value)}"]
        for name, sides, value in answers
    ]


def shown_values(values: Values) -> str:
    """Plain JSON that no field describes any more, as `damage 3, critical yes`."""
    return ", ".join([f"{_shown(name)} {_shown(values[name])}" for name in sorted(values)])


def labelled(values: Values, fields: Sequence[Any]) -> str:
    """As `shown_values`, with a form's label for each name that one of the fields still has."""
    labels = {field.name: field.label for field in fields if as_key(field.label) != field.name}
    return ", ".join(
        [f"{labels.get(name) or _shown(name)} {_shown(values[name])}" for name in sorted(values)]
    )


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return f"({shown_values(value)})"
    if isinstance(value, list):
        return " and ".join([_shown(item) for item in value])
    if value is True or value is False:
        return "yes" if value else "no"
    return "".join([letter for letter in spoken(value) if not is_control(letter)])
