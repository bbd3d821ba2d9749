"""A roll from a link, on tables that are not in use here. The link has only the rows it needs."""

from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.own.received_rules import credit_view
from site_assets.widgets.page.page import Page
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.roller.shown_roll import ShownRoll
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Values
from woundlib.links.rolls import ACTION, SharedRoll
from woundlib.own.play.rules import BASE
from woundlib.rules import rule_set

_ONLY_THE_ROLL = "This link holds only the roll. Its sender can send you the whole table."


def sent_roll_view(page: Page, shared: SharedRoll, excerpt: Values, book: Rulebook) -> Html:
    """The result, and buttons that tap `switch` and `decline_rules`."""
    rules, key, mine = rule_set(excerpt), shared.rules, book.in_use(BASE)
    shown = ShownRoll(Profile(page, rules), shared.result, shared.report(), "", shared.name)
    choices = buttons(
        button("Roll on it", "switch", key, "wb-strong") if book.has(key) else None,
        button("Back to my table", "decline_rules") if mine else None,
    )
    words = "Its tables are on this device." if book.has(key) else _ONLY_THE_ROLL
    return html(
        '<h2>{}</h2><div role="status">{}</div>{}{}{}',
        own_words(rules.name),
        shown.view(),
        notice(shown.circumstances()) if shared.way == ACTION else None,
        credit_view(rules),
        notice(words, "", choices),
    )
