"""An event that is under way: its question, its progress, or what the table must hear."""

from site_assets.widgets.html import Html, button, buttons, html, own_words
from site_assets.widgets.results import question_view, report_view
from woundlib.party import Party
from woundlib.party.task import Task


def task_view(id_: str, party: Party, task: Task) -> Html:
    """Focus belongs on `{id_}-question`, whatever the task is waiting for."""
    cancel = button("Cancel", "cancel", style="wb-quiet")
    if task.stale:
        return _framed(id_, task.title, report_view(task.stale_report()), buttons(cancel))
    if task.result and task.question:
        several = task.days or len(task.steps) > 1
        more = [
            button("Back", "back", style="wb-quiet") if task.real_dice and task.answers else None,
            button("Let the phone roll the rest", "go_on", "phone")
            if several and task.real_dice
            else None,
        ]
        name = own_words(party.member(task.step.member).name)
        heading = html("<h3>{}: {}</h3>", _day(task, 1), name) if task.days else None
        return html("{}{}", heading, question_view(id_, task.result, more))
    if task.paused:
        alerts = [html('<p class="wb-headline" dir="auto">{}</p>', alert) for alert in task.alerts]
        choices = buttons(
            button("Go on", "go_on", style="wb-strong"), button("Stop here", "stop"), cancel
        )
        return _framed(id_, _day(task, 0), alerts, choices)
    bar = html(
        '<progress max="{}" value="{}" aria-label="Days passed"></progress>',
        task.days,
        task.days_done,
    )
    return _framed(id_, task.title, bar, buttons(cancel))


def _day(task: Task, ahead: int) -> str:
    return f"Day {task.days_done + ahead} of {task.days}" if task.days > 1 else task.title


def _framed(id_: str, title: str, *content: object) -> Html:
    return html(
        '<div class="wb-question" role="group" id="{}-question" tabindex="-1" '
        'aria-labelledby="{}-asks"><h3 id="{}-asks" dir="auto">{}</h3>{}</div>',
        id_,
        id_,
        id_,
        title,
        list(content),
    )
