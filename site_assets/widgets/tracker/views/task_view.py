"""An event that is under way: its question, its progress, or what the table must hear."""

from site_assets.widgets.results.questions import question_view
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words, slot
from woundlib.party import Party
from woundlib.party.events.task import Task
from woundlib.party.play import blow, throws
from woundlib.party.state import turns

_PLAYED_AGAIN = Html('<p class="wb-hint">The past has changed, so this is being played again.</p>')


def is_unrolled(party: Party, task: Task) -> bool:
    """Whether an event waits, as it was entered, for its first real die: a GM's blow may."""
    entry, member_id = task.revises and party.timeline.find(task.revises), task.step.member
    if not entry or entry.outcomes[member_id].part:
        return False
    return "real" in task.parts[member_id] and not task.parts[member_id].get("answers")


def waiting_view(task: Task) -> Html:
    """A line for a task that is out of sight, with the way to it."""
    answer = button("Answer", "attend", task.step.member, "wb-strong", f"Answer: {task.title}")
    return html('<div class="wb-waiting"><p>Waiting: {}</p>{}</div>', own_words(task.title), answer)


def task_view(id_: str, party: Party, task: Task) -> Html:
    """Focus belongs on `{id_}-question`, whatever the task is waiting for."""
    way_out = "Later" if is_unrolled(party, task) else "Strike it out" if task.revises else "Cancel"
    cancel = button(way_out, "cancel", style="wb-quiet")
    if task.stale:
        return _framed(id_, task.title, html("<p>{}</p>", task.stale), buttons(cancel))
    if task.result and task.question:
        more = [button("Let the phone roll the rest", "go_on", "phone")] if task.real_dice else []
        can_go_back = bool(task.real_dice and task.answers)
        return html(
            '<h3 class="wb-asking">{}</h3>{}{}',
            _title(party, task),
            _PLAYED_AGAIN if task.revises and not is_unrolled(party, task) else None,
            question_view(id_, task.result, more, can_go_back=can_go_back, cancel=way_out),
        )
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
    # Only the bar is redrawn as days pass: a button replaced under a finger would miss its tap.
    return _framed(id_, task.title, slot(f"{id_}-progress", bar), buttons(cancel))


def _title(party: Party, task: Task) -> Html:
    """What is happening, and in an event for several, to whom."""
    ids, member = task.members(), party.member(task.step.member)
    name = own_words(member.name)
    if task.step.purpose == throws.INITIATIVE:
        fight = task.draft.fight or party.fight
        group = next(it for it in fight.groups(party.members) if member in it)
        return html("Initiative: {}", own_words(turns.group_name(fight, group)))
    if task.step.purpose or not (task.days or ids[1:]):
        return own_words(task.title)
    if "amount" in task.parts[member.id]:
        share, position = blow.share(task.parts[member.id]), ids.index(member.id) + 1
        return html("{} takes {} (target {} of {})", name, share, position, len(ids))
    return html("{}: {}", _day(task, 1), name)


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
