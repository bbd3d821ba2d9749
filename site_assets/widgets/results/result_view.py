"""A result: the wound's name, what it means now, a body, and then the dice."""

from site_assets.widgets.results.body import figure_view
from site_assets.widgets.ui.forms import fold
from site_assets.widgets.ui.html import Html, html, when
from site_assets.widgets.ui.terms import Terms
from woundlib.core.compat import Any, Sequence
from woundlib.core.events import Roll
from woundlib.core.impact import DEATH, UNHURT, Impact
from woundlib.core.report import Report
from woundlib.core.result import Result

_MOST_LINES_SHOWN = 9
_MOST_DICE_DRAWN = 6
# At full size, a word of this many letters would break in two beside the body on a phone.
_LONG_WORD = 12
# By gravity.
_STAMPS = ("", "Hurt", "Badly hurt", "Gravely hurt", "Maimed", "Dead")


def row_id(table: str, key: Any) -> str:
    """The id of a table's row. It has no underscore, which a chat app would eat."""
    return f"row-{table}-{key}".replace("_", "-")


def report_view(
    report: Report,
    heading: Any = None,
    *,
    fold_dice: bool = False,
    result: Result | None = None,
    terms: Terms | None = None,
    died: bool = False,
) -> Html:
    """A report's words. The `result` that they tell of adds its gravity, a body and the dice.

    Where only the words are left, `died` still gives a death its look.
    """
    terms = terms or Terms()
    impact = Impact(result) if result else None
    gravity = impact.gravity if impact else DEATH if died else UNHURT
    headline = _headline(report.headline, impact, terms)
    details = [html("<p>{}</p>", terms.linked(detail)) for detail in report.details]
    lines: Any = lines_view(report.lines, result, terms)
    if report.lines and (fold_dice or len(report.lines) > _MOST_LINES_SHOWN):
        lines = fold("Every roll", lines)
    return html(
        '<div class="wb-result" data-gravity="{}">{}{}{}{}{}{}</div>',
        gravity,
        html('<i class="wb-stamp" data-stamp="{}"></i>', _STAMPS[gravity]) if gravity else None,
        figure_view(impact.parts) if impact and impact.parts else None,
        heading,
        headline,
        details,
        lines,
    )


def _headline(text: str, impact: Impact | None, terms: Terms) -> Html:
    """The sentence that names the wound, large, and then the others."""
    sentences = text.rstrip(".").split(". ")
    titles = [wound.title() for wound in impact.wounds] if impact else []
    named = [it for it in sentences for title in titles if it.startswith(title)]
    lead = (named or sentences)[0]
    sentences.remove(lead)
    name, bracket, aside = lead.partition(" (")
    return html(
        '<p class="wb-headline"><b{}>{}{}<span>.</span></b>{}</p>',
        when(any(len(word) >= _LONG_WORD for word in name.split()), " data-long"),
        terms.linked(name),
        html(" <small>({}</small>", terms.linked(aside)) if bracket else None,
        [html(" {}.", terms.linked(sentence)) for sentence in sentences],
    )


def lines_view(
    lines: Sequence[Sequence[str]], result: Result | None = None, terms: Terms | None = None
) -> Html | None:
    """Lines of [badge, text]. Those that tell of one of `result`'s rolls show its dice."""
    rolls = {str(line): line.roll for line in result.lines()} if result else {}
    items = []
    for badge, text in lines:
        roll = rolls.get(text)
        dice = _dice(roll, result) if result and roll else None
        items.append(
            html(
                '<li><span class="wb-dice" aria-hidden="true">{}</span><span>{}</span></li>',
                dice or (html('<i data-face="{}"></i>', badge) if badge else None),
                terms.linked(text) if terms else text,
            )
        )
    return html('<ul class="wb-lines">{}</ul>', items) if items else None


def _dice(roll: Roll, result: Result) -> list[Html]:
    """Each die in its shape. Of a roll that keeps one die, the others are struck out."""
    if len(roll.faces) > _MOST_DICE_DRAWN:
        return []
    thrown = result.answers[roll.start : roll.start + len(roll.faces)]
    return [
        html(
            '<i data-die="{}" data-face="{}"{}></i>',
            sides,
            face,
            None if roll.totals or face == roll.value else Html(" data-unused"),
        )
        for _, sides, face in thrown
    ]
