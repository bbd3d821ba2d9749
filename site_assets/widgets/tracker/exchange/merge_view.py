"""What a merge would change, and the choices between two versions that it leaves to the reader."""

from site_assets.widgets.tracker.views.last_event import headlines
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words, slot
from woundlib.core.compat import Any, Sequence
from woundlib.core.text import counted
from woundlib.party import Conflict
from woundlib.party.sync.conflict import OURS, THEIRS
from woundlib.party.sync.merge import Merge
from woundlib.party.telling.log import log_of

_UPDATING = "Updating your copy would change this:"
_MOST_ARRIVALS = 12
_VERSION = (
    '<div class="wb-version"><button type="button" class="wb-button" id="{}" data-do="{}" '
    'data-value="{}"{} aria-label="{}: {}">{}</button>{}</div>'
)


def changes_view(changes: Sequence[tuple[str, list[str]]]) -> Html:
    """Changes as a list, by name."""
    item = "<li><b>{}:</b> {}</li>"
    return html("<ul>{}</ul>", [html(item, own_words(n), " ".join(lines)) for n, lines in changes])


def versions_view(
    id_: str, conflict: Conflict, do: str, prefix: str = "", chosen: str | None = None
) -> Html:
    """Both sides of a conflict. Each taps `do` with the `prefix`, its side and the item.

    With `chosen`, even an empty one, they are a switch that shows which is chosen.
    """
    name, sides = conflict.name, []
    for side, label, lines in (
        (OURS, "Keep mine", conflict.ours),
        (THEIRS, "Use theirs", conflict.theirs),
    ):
        pressed = html(' aria-pressed="{}"', "true" if side == chosen else "false")
        sides.append(
            html(
                _VERSION,
                f"{id_}-{side}",
                do,
                f"{prefix}{side} {conflict.item}",
                None if chosen is None else pressed,
                label,
                name,
                label,
                [html('<p dir="auto">{}</p>', line) for line in lines],
            )
        )
    return html("<h5>{}</h5>{}", own_words(name), sides)


def _arrivals_view(plan: Merge) -> Html | None:
    """The events that the log would gain. Only the latest are put into words."""
    arrivals = plan.arrivals()
    entries = log_of(arrivals[-_MOST_ARRIVALS:], plan.timeline)
    items = [html("<li><b>{}.</b> {}</li>", own_words(it.title), headlines(it)) for it in entries]
    earlier = len(arrivals) - _MOST_ARRIVALS
    first = html("<li>{}.</li>", counted(earlier, "earlier event")) if earlier > 0 else None
    return html("<h4>What arrives</h4><ul>{}{}</ul>", first, items) if items or first else None


class MergeView:
    """Shows a `plan` that was made with no choices, and gathers the reader's `choices`.

    Its buttons tap `choose`, with its `key` and then a value for its method of that name.
    """

    def __init__(self, id_: str, key: str, plan: Merge, choices: dict[str, str]) -> None:
        self.plan = plan
        self.choices = choices
        self._id = f"{id_}-{key}"
        self._key = key
        self._arrivals = _arrivals_view(plan)
        self._drawn: dict[str, tuple[Any, Html]] = {}

    def has_news(self) -> bool:
        """Whether the copy has anything that ours has not seen, or the reader wants some of it."""
        news = self.plan.changes() or self._arrivals or self.plan.disputed
        return bool(news or THEIRS in self.choices.values())

    def choose(self, value: str) -> None:
        """Take a choice: a side, and then an item, or nothing for all that are disputed."""
        side, _, item = value.partition(" ")
        for each in [item] if item else [conflict.item for conflict in self.plan.disputed]:
            self.choices[each] = side

    def go_back(self) -> None:
        """Choose the copy's version of everything."""
        for conflict in self.plan.disputed + self.plan.behind:
            self.choices[conflict.item] = THEIRS

    def view(
        self, more: Sequence[tuple[str, list[str]]] = (), heading: str = _UPDATING
    ) -> list[Any]:
        """`more` is what else would change, and `heading` leads the list."""
        plan = self.plan
        changes = plan.changes() + list(more)
        has_news = changes or self._arrivals or plan.disputed
        return [
            notice(not (has_news or plan.behind) and "Your copy is the same as this one."),
            notice(changes and heading, "", changes_view(changes)),
            self._disputed() if plan.disputed else None,
            self._arrivals,
            self._behind(is_all=not has_news) if plan.behind else None,
        ]

    def _disputed(self) -> Html:
        disputed = self.plan.disputed
        for_all = buttons(
            button("Keep all of mine", "choose", f"{self._key} {OURS}", "wb-quiet"),
            button("Use all of theirs", "choose", f"{self._key} {THEIRS}", "wb-quiet"),
        )
        return html(
            "<h4>{} to make</h4><p>Either may be the newer. Until you choose, yours stays.</p>{}{}",
            counted(len(disputed), "choice"),
            for_all if disputed[2:] else None,
            self._pairs("both", disputed, ""),
        )

    def _behind(self, *, is_all: bool) -> Any:
        behind = self.plan.behind
        pairs = self._pairs("older", behind, OURS)
        if is_all:
            return [notice("This copy is older than yours, so it changes nothing unasked."), pairs]
        return forms.fold(f"Where yours is newer ({len(behind)})", pairs)

    def _pairs(self, kind: str, conflicts: Sequence[Conflict], default: str) -> list[Html]:
        # Slots, so that a choice redraws only its own pair, and leaves the fold open.
        return [
            self._pair(f"{self._id}-{kind}-{at}", it, self.choices.get(it.item, default))
            for at, it in enumerate(conflicts)
        ]

    def _pair(self, id_: str, conflict: Conflict, chosen: str) -> Html:
        if id_ not in self._drawn or self._drawn[id_][0] != chosen:
            pair = versions_view(id_, conflict, "choose", f"{self._key} ", chosen)
            self._drawn[id_] = (chosen, slot(id_, pair, 'class="wb-versions"'))
        return self._drawn[id_][1]
