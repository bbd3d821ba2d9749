"""Lists of rows, effects and warnings, as the overview and the panels show them."""

from site_assets.widgets.editor.facts import Facts
from site_assets.widgets.editor.parts import path_text
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, when
from woundlib.core.compat import Any, Values
from woundlib.core.ranges import band
from woundlib.core.text import MINUS
from woundlib.own.format.names import name_and_text
from woundlib.own.format.walking import effects_in
from woundlib.own.format.words import effect_words
from woundlib.tables.common.mending import faces_of

PAGE = 100
_MOST_WARNINGS = 5
_FATAL = ("death", "countdown")


def opener(path: list[Any], content: Any, style: str = "") -> Html:
    """A button as wide as its list, that opens a part."""
    value = path_text(path)
    return html(
        '<button type="button" class="wb-part {}" id="own-part-{}" data-do="open" data-value="{}">'
        "{}</button>",
        style,
        value,
        value,
        content,
    )


def effect_view(effect: Values) -> Html:
    """An effect, beside the words that it came from."""
    is_fatal = [inner for inner in effects_in(effect) if inner["kind"] in _FATAL]
    meaning, source = effect_words(effect), effect.get("words", "")
    is_repeated = meaning.replace(MINUS, "-").lower() == source.replace(MINUS, "-").lower()
    return html(
        '<span class="wb-effect"><b{}>{}</b> {}</span> ',
        when(is_fatal, ' class="wb-fatal"'),
        meaning,
        html('<q dir="auto">{}</q>', source) if source and not is_repeated else None,
    )


def rows_view(table: Values, path: list[Any], facts: Facts, page: int) -> Html:
    """One page of a table's rows. They have no chances while a gap or an overlap is unmended."""
    rows = table["rows"]
    is_sound = all(warning["kind"] == "unreached" for warning in facts.warnings(table, path))
    start = min(page, (len(rows) - 1) // PAGE) * PAGE
    items = []
    for at in range(start, min(start + PAGE, len(rows))):
        chance = facts.chance(table, rows[at]) if is_sound else None
        items.append(
            html("<li>{}</li>", opener(path + ["rows", at], _row(rows[at], chance), "wb-line"))
        )
    return html(
        '{}<ul class="wb-parts">{}</ul>{}',
        _pages(rows, path, start) if rows[PAGE:] else None,
        items,
        _page_turns(rows, path, start),
    )


def _row(row: Values, chance: Any) -> Html:
    name, text = name_and_text(row) if row.get("name") or row.get("text") else ("No words yet", "")
    worse = row.get("worse")
    return html(
        '<span class="wb-band">{}</span> <span>{} <strong dir="auto">{}</strong> '
        '<span dir="auto">{}</span> {}{}{}</span>',
        band(*faces_of(row)),
        None if chance is None else html('<span class="wb-chance">{}</span>', chance),
        name,
        text,
        [effect_view(effect) for effect in row.get("effects", ())],
        None
        if worse is None
        else Html('<span class="wb-effect"><b>Worse a second time</b></span>'),
        Html('<span class="wb-effect"><i>Needs a look</i></span>') if "unread" in row else None,
    )


def _pages(rows: list[Values], path: list[Any], start: int) -> Html:
    options = [
        html(
            '<option value="{}"{}>{}</option>',
            path_text(path + [at // PAGE]),
            when(at == start, " selected"),
            band(rows[at].get("low"), rows[at : at + PAGE][-1].get("high")),
        )
        for at in range(0, len(rows), PAGE)
    ]
    id_ = f"own-pages-{path_text(path)}"
    return html(
        '<div class="wb-field"><label for="{}">Rows shown</label>'
        '<select id="{}" name="page" data-change="page">{}</select></div>',
        id_,
        id_,
        options,
    )


def _page_turns(rows: list[Values], path: list[Any], start: int) -> Html:
    following = path_text(path + [start // PAGE + 1])
    return buttons(
        button("Next rows", "page", following) if start + PAGE < len(rows) else None,
        button("Add a row", "add_row", path_text(path)),
    )


def warnings_view(
    found: list[Values], path: list[Any], shown: Any = None, reach: Html | None = None
) -> list[Html | None]:
    """The first few warnings, each with a button that mends it.

    `shown` has the kinds to list. `reach` is a button for another way to mend rows that the dice
    cannot reach.
    """
    listed = [(at, it) for at, it in enumerate(found) if shown is None or it["kind"] in shown]
    notices = [
        notice(
            it["text"],
            "wb-warning",
            buttons(
                reach if it["kind"] == "unreached" else None,
                button(it["mend"]["label"], "mend", path_text(path + [at])),
            ),
        )
        for at, it in listed[:_MOST_WARNINGS]
    ]
    more = len(listed) - _MOST_WARNINGS
    return notices + [notice(more > 0 and f"And {more:,} more, which show as these are mended.")]
