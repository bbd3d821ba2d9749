"""The figures on the odds page. The builder draws them, and house rules have them drawn again.

landmarks RULES
chart RULES ROLLER NAME=VALUE,VALUE,... [NAME=VALUE ...]
prognosis RULES ROLLER [NAME=VALUE ...]
"""

from site_assets.widgets.odds import charts, views
from site_assets.widgets.odds.job import in_slices
from site_assets.widgets.printed.changes import as_written
from site_assets.widgets.ui.forms import fold
from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Generator, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, Option
from woundlib.core.roller_call import roller_fields, sample_call
from woundlib.core.ruleset import RuleSet
from woundlib.odds.prognosis import Prognosis
from woundlib.odds.risks import risks_of
from woundlib.odds.stakes import Stakes, lines_in


def drawing(id_: str, rules: RuleSet, words: Sequence[str]) -> Generator[None, None, Html]:
    """Work out the figure for the words after `odds`, under `rules` in place of those named."""
    if words[0] == "landmarks":
        stakes = Stakes(risks_of(rules).landmarks(rules))
        yield from in_slices(stakes)
        items = [html("<li><b>{}</b> {}</li>", it.lead[0][1], it.title) for it in stakes.found]
        return html('<ul class="wb-landmarks">{}</ul>', items)
    if words[0] == "chart":
        return (yield from _chart(id_, rules, words[2], words[3], _inputs(words[4:])))
    who = sample_call(rules, rules.roller(words[2]), _inputs(words[3:]), None).who
    prognosis = Prognosis(who)
    yield from in_slices(prognosis)
    return views.prognosis_view(id_, prognosis)


def _inputs(words: Sequence[str]) -> Values:
    return {name: value for name, _, value in [word.partition("=") for word in words]}


def _field(rules: RuleSet, roller: str, name: str) -> Field:
    fields = list(rules.fields) + list(roller_fields(rules.roller(roller), staged=True))
    found: list[Field] = [field for field in fields if field.name == name]
    if not found:
        raise InputError(f"the roller has no input named {name}.")
    return found[-1]


def _values(rules: RuleSet, roller: str, name: str, listed: str) -> list[str]:
    """The values that a chart varies. House rules may have put other options in their places."""
    field, written = _field(rules, roller, name), _field(as_written(rules), roller, name)
    if isinstance(field, Option) and isinstance(written, Option):
        in_place = dict(zip(written.options, field.options))
        return [str(in_place[written.read(value)]) for value in listed.split(",")]
    return listed.split(",")


def _chart(
    id_: str, rules: RuleSet, roller: str, varied: str, fixed: Values
) -> Generator[None, None, Html]:
    """What is at stake in a roller, with a bar for each value of one of its inputs."""
    name, _, listed = varied.partition("=")
    field, rows = _field(rules, roller, name), []
    for value in _values(rules, roller, name, listed):
        try:
            call = sample_call(rules, rules.roller(roller), fixed | {name: value}, None)
            stakes = Stakes(lines_in(call))
            yield from in_slices(stakes)
            if not stakes.found:
                raise InputError(f"nothing is at stake with {name}={value}.")
        except InputError:
            # The values were chosen for the author's numbers. A group may be dead by −7 HP.
            if rules.document:
                continue
            raise
        stake, shown = stakes.found[0], field.show(field.read(value))
        label = shown if isinstance(field, Option) else f"{field.label} {shown}"
        rows.append((label, [chance for _, chance in stake.cases]))
    if not rows:
        raise InputError("Nothing is at stake here under these rules.")
    names = [case for case, _ in stake.cases]
    title = f"{rules.name}. {stake.title}"
    table = charts.numbers(title, [field.label] + names, [tuple([it] + row) for it, row in rows])
    return html(
        "{}{}{}",
        charts.legend(id_, names),
        charts.bars(id_, f"{title}. The numbers follow.", names, rows),
        fold("In numbers", table),
    )
