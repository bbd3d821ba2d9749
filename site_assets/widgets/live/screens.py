"""What a live table puts in the tracker's slots, for the GM, a player and a screen to watch."""

from site_assets.widgets.live.table import LiveTable
from site_assets.widgets.tracker.views.frame import awake_view
from site_assets.widgets.tracker.views.row import plight, row_style
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words, slot
from woundlib.core.compat import Any, Values
from woundlib.core.text import listed, number
from woundlib.live import GM
from woundlib.live.view import Row, View
from woundlib.party import Member, Party
from woundlib.party.events.entry import Entry
from woundlib.party.play.step import HIT
from woundlib.party.telling.log import told

_NOTHING = Html()
# The slots of a screen that has nothing of the party's on it.
_EMPTIED = dict.fromkeys(
    ("top", "unreadable", "fight", "cards", "tools", "news", "moves"), _NOTHING
)
_EVENTS_SEARCHED = 40
_SECTION = '<section class="wb-card" id="m-{}" aria-labelledby="m-{}-called">{}</section>'
_PLAIN_ROW = (
    '<header class="wb-member wb-other {}"{}><div class="wb-who"><h2>'
    '<bdi id="m-{}-called">{}</bdi></h2>{}</div><p class="wb-hp">{}</p></header>'
)


def screen(table: LiveTable, usual: Html) -> Html:
    """The tracker's `usual` view, as this phone's place at the table changes it."""
    tracker, slots = table.tracker, _slots(table, usual)
    is_free = not (tracker.panel or tracker.error)
    if table.is_joining or (table.is_watching and not tracker.panel):
        top = _joining(table) if table.is_joining else _watching(table)
        changed = _EMPTIED | {"top": top, "stage": _NOTHING if is_free else slots["stage"]}
    elif table.role in (GM, ""):
        changed = {"top": html("{}{}", slots["top"], _status_line(table))}
    else:
        changed = _playing(table, slots)
    return _refilled(table, usual, changed)


def invitation(table: LiveTable, usual: Html) -> Html:
    """The open panel alone. Whatever party is on this phone is not the one being joined."""
    return _refilled(table, usual, _EMPTIED)


def _slots(table: LiveTable, view: Html) -> Values:
    return {id_[len(table.tracker.id) + 1 :]: content for id_, content in view.slots}


def _refilled(table: LiveTable, view: Html, changed: Values) -> Html:
    start = len(table.tracker.id) + 1
    return Html(view.text, [(id_, changed.get(id_[start:], it)) for id_, it in view.slots])


def _status_line(table: LiveTable) -> Html:
    status = table.status
    if not table.role:
        way = button("OK", "leave_table")
    elif status.needs_link:
        way = button("Send a link", "send_link")
    else:
        way = None
    line = html(
        '<p class="wb-status" data-status="{}">{}</p>{}{}',
        status.kind,
        status.text,
        way,
        button("Table", "table", "", "wb-quiet", "The live table") if table.role else None,
    )
    return slot(f"{table.tracker.id}-status", line, 'class="wb-live"')


def _joining(table: LiveTable) -> Html:
    return html(
        '<div class="wb-seats"><h2>Joining {}</h2><p role="status">{}</p>{}</div>',
        own_words(table.current().invite.name),
        table.status.text,
        buttons(button("Cancel", "leave_table")),
    )


# A player


def _playing(table: LiveTable, usual: Values) -> Values:
    tracker, party, me = table.tracker, table.tracker.storage.party, table.me
    view = table.current().view()
    real = forms.checkbox(
        f"{tracker.id}-real", "real", "Real dice", tracker.page.real_dice, do="dice"
    )
    name = button(own_words(party.name), "parties", "", "wb-name", f"{party.name}: other parties")
    tools = [
        button("Log", "player_log", style="wb-quiet"),
        button("Backup", "backups", style="wb-quiet"),
    ]
    slots = {
        "top": html("<h2>{}</h2>{}{}", name, real, _status_line(table)),
        "stage": usual["stage"] if tracker.panel or tracker.error else _NOTHING,
        "tools": html(
            "{}{}",
            buttons(button("Copy the round", "copy_round") if view.round else None, tools),
            _awake(table),
        ),
    }
    if me is None:
        seats = _NOTHING if tracker.panel else _seats(table, party)
        return _EMPTIED | {"top": slots["top"], "stage": slots["stage"], "fight": seats}
    is_up = me.id in [row.id for row in view.up]
    style = "wb-strong" if is_up else ""
    return slots | {
        "fight": _order(view, me.id) if view.round else _NOTHING,
        "cards": _cards(usual["cards"], party, view, me),
        "news": html("{}{}", usual["news"], _turn(view, is_up=is_up) if view.round else None),
        "moves": html(
            "{}{}{}",
            button("Undo", "undo"),
            button("Redo", "redo"),
            button("End turn", "end_turn", "", f"wb-end {style}") if view.round else None,
        ),
    }


def _awake(table: LiveTable) -> Html | None:
    tracker = table.tracker
    can = tracker.surface.can_stay_awake
    return awake_view(tracker.id, on=tracker.stays_awake) if can else None


def _seats(table: LiveTable, party: Party) -> Html:
    taken = [peer.member for peer in table.current().peers(table.now())]
    seats = [
        button(
            html(
                "{}{}",
                own_words(it.name),
                Html("<small>On another phone</small>") if it.id in taken else None,
            ),
            "seat",
            it.id,
            "" if it.id in taken else "wb-strong",
        )
        for it in party.members
        if not (it.foe or it.character.dead)
    ]
    others = buttons(button("Add character", "new_member"), button("Only watch", "only_watch"))
    return html('<div class="wb-seats"><h2>Who do you play?</h2>{}{}</div>', buttons(seats), others)


def _turn(view: View, *, is_up: bool) -> Html:
    words = "Your turn" if is_up else _who_is_up(view)
    markup = '<div class="wb-turn{}"><b>{}</b> <span>Round {}</span></div>'
    return html(markup, " wb-yours" if is_up else "", own_words(words), view.round)


def _who_is_up(view: View) -> str:
    names = [row.name for row in view.up]
    return f"Up: {listed(names, 'and')}" if names else "Over to the GM"


def _order(view: View, my_id: str) -> Html:
    """Everyone's name in the order of turns, small enough to go above a player's own card."""
    items = [
        html(
            '<li class="{}"{}>{}</li>',
            _marks(row) + (" wb-me" if row.id == my_id else ""),
            _current(row),
            own_words(row.name),
        )
        for row in view.rows
        if row.is_up or not row.is_dead
    ]
    return html('<ol class="wb-turns" aria-label="Order of turns">{}</ol>', items)


def _marks(row: Row) -> str:
    return f"wb-is-{row.health}" + " wb-foe" * row.foe + " wb-acted" * row.has_acted


def _current(row: Row) -> Html | None:
    return Html(' aria-current="true"') if row.is_up else None


def _cards(usual: Html, party: Party, view: View, me: Member) -> Html:
    """Their own row and card as the tracker draws them, and then rows with no buttons."""
    drawn, own = dict(usual.slots), f"m-{me.id}"
    side = _without(drawn[f"{own}-side"], (f"{own}-send", f"{own}-mine"))
    mine = [
        slot(f"{own}-head", drawn[f"{own}-head"], 'class="wb-head wb-mine"'),
        slot(f"{own}-side", side, 'class="wb-side wb-mine"'),
    ]
    rows = [row for row in _dead_last(view) if row.id != me.id]
    others = [html(_SECTION, row.id, row.id, _other(row, party)) for row in rows]
    return html("{}{}", html(_SECTION, me.id, me.id, mine), slot(f"{own}-others", others))


def _dead_last(view: View) -> list[Row]:
    return [it for it in view.rows if not it.is_dead] + [it for it in view.rows if it.is_dead]


def _without(view: Html, ids: tuple[str, ...]) -> Html:
    return Html(view.text, [(id_, _NOTHING if id_ in ids else it) for id_, it in view.slots])


def _other(row: Row, party: Party) -> Html:
    ails, health, style = _standing(row, party)
    urgent = html('<p class="wb-urgent" dir="auto">{}</p>', ails) if ails else None
    return html(_PLAIN_ROW, style, _current(row), row.id, row.name, urgent, health)


def _standing(row: Row, party: Party) -> tuple[str, Html, str]:
    """What ails someone, their HP, and their row's class. Of a foe, players know one word."""
    if row.foe:
        return "", html("<b>{}</b>", row.health), f"wb-is-{row.health} wb-foe"
    member = party.member(row.id)
    who = member.character
    if who.dead:
        return "", Html("<b>dead</b>"), "wb-dead"
    if member.unplayable:
        return "", _NOTHING, ""
    hp = html(
        '<strong>{}</strong> / {}<span class="wb-unseen"> HP</span>', number(who.hp), who.max_hp
    )
    card = who.rules.glance(who)
    words = plight(member, who, card)
    return " · ".join(words), hp, row_style(member, card, words)


# A screen to watch


def _watching(table: LiveTable) -> Html:
    party, view, id_ = table.tracker.storage.party, table.current().view(), table.tracker.id
    rows = [_large_row(row, party) for row in _dead_last(view)]
    leave = None if table.role == GM else button("Leave the table", "leave_table", style="wb-quiet")
    return html(
        '<div class="wb-watch">{}{}{}<footer>{}{}{}</footer></div>',
        slot(
            f"{id_}-round", f"Round {view.round}" if view.round else own_words(party.name), "", "h2"
        ),
        slot(f"{id_}-order", rows, 'class="wb-large" aria-label="Order of turns"', "ol"),
        slot(f"{id_}-wound", _last_wound(party), 'class="wb-last" role="status"'),
        slot(
            f"{id_}-watched",
            html(
                '<p class="wb-status" data-status="{}">{}</p>', table.status.kind, table.status.text
            ),
        ),
        _awake(table),
        buttons(button("Stop watching", "stop_watching", style="wb-quiet"), leave),
    )


def _large_row(row: Row, party: Party) -> Html:
    ails, health, _ = _standing(row, party)
    return html(
        '<li class="{}"{}><span>{}<small dir="auto">{}</small></span><span>{}</span></li>',
        _marks(row),
        _current(row),
        own_words(row.name),
        ails,
        health,
    )


def _last_wound(party: Party) -> Any:
    for entry in party.timeline.entries[-_EVENTS_SEARCHED:][::-1]:
        harmed = [it.id for it in party.members if not it.foe and _harms(entry, it.id)]
        reports = told(entry, party.timeline).reports if harmed else []
        for report in reports:
            if report.member in harmed and not report.is_struck:
                markup = "<h3>The last wound</h3><p><b>{}</b>: {}</p>"
                return html(markup, own_words(report.name), own_words(report.headline))
    return None


def _harms(entry: Entry, member_id: str) -> bool:
    if member_id not in entry.outcomes:
        return False
    # A blow that was rolled after it was entered shows only as a new line of their history.
    part, before = entry.part(member_id), entry.outcomes[member_id].before or {}
    return bool(part.get("harms") or (part["do"] == HIT and "history" in before))
