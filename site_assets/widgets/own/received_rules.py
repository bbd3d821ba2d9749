"""Shows a rule document that somebody has sent, and asks before keeping it."""

from site_assets.widgets.library.labels import Label
from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words
from woundlib.core.compat import Any, Values
from woundlib.core.errors import WoundError
from woundlib.core.ruleset import RuleSet
from woundlib.links import documents
from woundlib.own.format.heading import source_address
from woundlib.own.format.steps import steps
from woundlib.own.lineage import changes


def steps_view(document: Values) -> Html:
    """A document's procedure, in numbered steps."""
    items = [
        html("<li><strong>{}.</strong> {}</li>", title, own_words(text))
        for title, text in steps(document)
    ]
    return html("<ol>{}</ol>", items)


def credit_view(rules: RuleSet) -> Html | None:
    """A document's author, source and licence. Only a web address is a link."""
    document = rules.document or {}
    address = source_address(document)
    link = address and html(
        '<a href="{}" rel="noopener noreferrer nofollow">{}</a>', address, address
    )
    parts = [
        html("<span>{} <bdi>{}</bdi></span> ", label, shown or document[name])
        for name, label, shown in (
            ("author", "By", ""),
            ("source", "From", link),
            ("licence", "Licence:", ""),
        )
        if name in document
    ]
    return html('<p class="wb-credit">{}</p>', parts) if parts else None


def received_view(rules: RuleSet, book: Rulebook, contents: Any = None) -> Html:
    """The offer, around any `contents`. Its buttons tap `keep_rules` and `decline_rules`."""
    sent, mine = Label.of(rules), book.in_use(rules.base)
    here = book.labels(rules.base)
    older = [label for label in here if sent.follows(label)]
    newer = [label for label in here if label.follows(sent)]
    if newer:
        words = html("This device has a later one: {}.", newer[0].version())
    elif older:
        words = html("This device has {}.", older[0].version())
        contents = [_changes_view(book, older[0], rules), contents]
    elif mine and mine != rules.key:
        words = html("Your own, {}, stays on this device too.", own_words(book.name(mine)))
    else:
        words = html("Keep them, and they work here with no signal.")
    return html(
        '<div class="wb-notice wb-received"><p>Someone sent you these rules: <b>{}</b>{}</p>'
        "{}{}<p>{}</p>{}</div>",
        own_words(rules.name),
        f", {sent.version()}" if sent.number > 1 else "",
        credit_view(rules),
        contents,
        words,
        buttons(
            button("Keep and use", "keep_rules", style="wb-strong"),
            button("No thanks", "decline_rules", style="wb-quiet"),
        ),
    )


def _changes_view(book: Rulebook, older: Label, rules: RuleSet) -> Html | None:
    try:
        lines = changes(book.open(older.key), rules)
    except WoundError:
        return None
    items = [html("<li>{}</li>", own_words(line)) for line in lines]
    return html("<p>What is new:</p><ul>{}</ul>", items) if items else None


def find_rules(book: Rulebook, key: str) -> RuleSet | None:
    """The rules that a link names, if the device or the site has them."""
    return book.open(key) if book.has(key) else documents.starter(key)


def site_has(book: Rulebook, rules: RuleSet) -> bool:
    """Whether every reader of this site has these rules, so that a QR code may just name them."""
    return book.is_published(rules.key) or bool(documents.starter(rules.key, rules.name))


def accept(rules: RuleSet, book: Rulebook) -> None:
    """Keep a document beside the reader's own, and put it in use."""
    book.keep(rules)
    book.use(rules.base, rules.key)
