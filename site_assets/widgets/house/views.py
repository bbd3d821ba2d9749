"""House rules in words: what they change, and whom they leave behind."""

from site_assets.widgets.page.page import Page
from site_assets.widgets.printed.changes import as_written, marked, marked_text
from site_assets.widgets.ui.html import Html, button, html, notice, own_words
from woundlib.core.compat import Sequence
from woundlib.core.ruleset import RuleSet
from woundlib.own.house.changes import Difference, differences


def changes_of(rules: RuleSet) -> list[Difference]:
    """What house rules change."""
    return differences(as_written(rules), rules)


def changes_view(changes: Sequence[Difference], *, undoable: bool = False) -> Html:
    """Each change beside the author's value, and perhaps a button that taps `put_back`."""
    items = []
    for change in changes:
        is_long = change.place[0] == "rows" and change.place[-1] != "name"
        shown = (marked_text if is_long else marked)(change.now, change.written)
        back = put_back_button(change.label, change.place) if undoable else None
        items.append(html("<li><span>{}: {}</span>{}</li>", own_words(change.label), shown, back))
    if not items:
        return html('<p class="wb-hint">Nothing differs from the rules as written.</p>')
    return html('<ul class="wb-changes">{}</ul>', items)


def put_back_button(label: str, place: Sequence[str]) -> Html:
    """The button that returns one value to the author's."""
    return button("Put back", "put_back", " ".join(place), "wb-quiet", f"Put back: {label}")


def rolled_under(rules: RuleSet) -> Html:
    """Whose rules a linked roll was made under, when the page is showing others."""
    if not rules.document:
        return html("Rolled under the rules as written, and not your house rules. ")
    numbers = [f"{change}. " for change in changes_of(rules) if change.place[0] != "rows"]
    words = "Rolled under <b>{}</b>, which this page is not showing. {}"
    return html(words, own_words(rules.name), numbers)


def party_notices(page: Page, rules: RuleSet) -> list[Html | None]:
    """Points to the tracker, for each party that plays another version of these rules."""
    profile = page.shared.get(rules.key)
    parties = profile.members.parties_under_others() if profile and profile.members else []
    return [
        notice(
            html("{} is not playing these yet.", own_words(party.name)),
            "",
            html(
                '<p><a href="{}party/#rules-{}">Change the party’s rules</a></p>',
                page.host.root,
                party.id,
            ),
        )
        for party in parties
    ]
