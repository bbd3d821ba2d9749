"""Answers as HTML, for the built pages and for the browser alike.

An answer may be half done. What changes as it goes is in slots, so that only that is redrawn.
"""

from site_assets.widgets.odds.charts import bars, columns, legend, numbers, rough
from site_assets.widgets.ui.forms import fold
from site_assets.widgets.ui.html import Html, button, html, slot
from woundlib.core.compat import Sequence
from woundlib.core.text import capital, counted
from woundlib.odds.comparison import Blow, Comparison
from woundlib.odds.fates import FATES, PROSPECTS
from woundlib.odds.prognosis import Course, Prognosis
from woundlib.odds.stakes import Stake

_NOT_YET = "…"


def progress_view(id_: str, progress: int, do: str, *, stopped: bool) -> Html:
    """How far some work has come, and the button that stops it or takes it up again."""
    bar = '<progress max="100"{} aria-label="Working out the odds"></progress>'
    # With no value, the bar shows only that something is going on.
    value = html(' value="{}"', progress) if progress or stopped else None
    return html(
        '<div class="wb-working">{}{}</div>',
        slot(f"{id_}-bar", html(bar, value)),
        button("Carry on" if stopped else "Stop", do, id_, "wb-quiet"),
    )


def stakes_view(stakes: Sequence[Stake]) -> Html:
    """A line for each stake, with its detail folded away."""
    return html("{}", [_stake_view(stake) for stake in stakes])


def _stake_view(stake: Stake) -> Html:
    lead = [
        html(
            " <span>{} <b>{}</b>{}</span>", label, chance, "," if position < len(stake.lead) else ""
        )
        for position, (label, chance) in enumerate(stake.lead, 1)
    ]
    rows = [
        html("<div><dt>{}</dt><dd>{}</dd></div>", capital(label), chance)
        for label, chance in stake.also + stake.cases
    ]
    detail = html('<dl class="wb-cases">{}</dl>{}', rows, notes_view(stake.notes))
    return fold(html("<span>{}:{}</span>", stake.title, lead), detail, "wb-stake")


def notes_view(notes: Sequence[str]) -> Html | None:
    """What an answer assumes."""
    return html('<p class="wb-hint">{}</p>', " ".join(notes)) if notes else None


def prognosis_view(id_: str, prognosis: Prognosis, working: Html | None = None) -> Html:
    """A chart for each level of care, how each ends, and every step's numbers."""
    courses, unit = prognosis.courses, prognosis.unit
    charts = [
        html(
            "<figure><figcaption><b>{}</b> <small>{}</small></figcaption>{}</figure>",
            course.label,
            course.words,
            slot(f"{id_}-course-{position}", _course_chart(f"{id_}-{position}", prognosis, course)),
        )
        for position, course in enumerate(courses)
    ]
    steps = [_course_table(unit, course) for course in courses] if prognosis.done else None
    return html(
        '<div class="wb-prognosis"><p class="wb-odds-title">The chances, {} by {}</p>{}'
        '<div class="wb-courses">{}</div>{}{}{}</div>',
        unit,
        unit,
        legend(f"{id_}-0", PROSPECTS),
        charts,
        slot(f"{id_}-ending", _ending(prognosis), 'class="wb-ending"'),
        slot(f"{id_}-working", working),
        slot(
            f"{id_}-steps",
            steps
            and html("{}{}", notes_view(prognosis.assumed), fold(f"Each {unit} in numbers", steps)),
        ),
    )


def _course_chart(id_: str, prognosis: Prognosis, course: Course) -> Html:
    steps = [[step[name] for name in PROSPECTS] for step in course.steps]
    title = f"{course.label}, {prognosis.unit} by {prognosis.unit}. The numbers follow."
    return columns(id_, title, steps, prognosis.length)


def _ending(prognosis: Prognosis) -> Html:
    ends = [
        course.steps[-1] | dict(course.setbacks) if len(course.steps) == prognosis.length else {}
        for course in prognosis.courses
    ]
    return numbers(
        f"After {counted(prognosis.length, prognosis.unit)}",
        ["outcome"] + [course.label for course in prognosis.courses],
        [
            (name,) + tuple([rough(end[name]) if end else _NOT_YET for end in ends])
            for name in tuple(reversed(PROSPECTS)) + prognosis.setbacks
        ],
    )


def _course_table(unit: str, course: Course) -> Html:
    rows = [
        (n,) + tuple([step[name] for name in PROSPECTS]) for n, step in enumerate(course.steps, 1)
    ]
    return numbers(course.label, (unit,) + PROSPECTS, rows)


def assumptions_view(comparison: Comparison) -> Html:
    """How each rule set's character and blow are made alike."""
    return html("<dl>{}</dl>", [html("<dt>{}</dt><dd>{}</dd>", *it) for it in comparison.assumed])


def comparison_view(id_: str, comparison: Comparison) -> Html:
    """A chart for each level of HP, with a bar for each rule set."""
    tables = (
        [_blow_table(comparison, blow) for blow in comparison.blows] if comparison.done else None
    )
    return html(
        '<p class="wb-odds-title">{}</p>{}<div class="wb-blows">{}</div>{}',
        comparison.title(),
        legend(f"{id_}-0", FATES),
        [
            html(
                "<figure><figcaption><b>{}</b> <small>{} HP</small></figcaption>{}</figure>",
                blow.label,
                blow.hp,
                slot(f"{id_}-blow-{position}", _blow_chart(f"{id_}-{position}", comparison, blow)),
            )
            for position, blow in enumerate(comparison.blows)
        ],
        slot(f"{id_}-numbers", tables and fold("In numbers", tables)),
    )


def _blow_chart(id_: str, comparison: Comparison, blow: Blow) -> Html:
    rows = [
        (name, [blow.fates[key][fate] for fate in FATES if key in blow.fates])
        for key, name in comparison.columns
    ]
    return bars(id_, f"{blow.label}, under each rule set. The numbers follow.", FATES, rows)


def _blow_table(comparison: Comparison, blow: Blow) -> Html:
    rows = [
        (name,) + tuple([blow.fates[key][fate] for fate in FATES])
        for key, name in comparison.columns
    ]
    return numbers(blow.label, ("rules",) + FATES, rows)
