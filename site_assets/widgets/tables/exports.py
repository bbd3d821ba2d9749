"""The panel that writes tables for other tools."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.page.page import Widget
from site_assets.widgets.sharing.share_panel import copy_message, text_to_select
from site_assets.widgets.ui.html import Html, button, html, own_words, slot
from woundlib.core.compat import Values
from woundlib.links.documents import file_name
from woundlib.own.format.names import full_title
from woundlib.tables.exports import FOR_EXCEL, export

_ENDINGS = {"markdown": ".md", "csv": ".csv", "foundry": ".json"}


class Exports:
    """Saves or copies tables, for a widget that passes on the taps named `share`."""

    def __init__(self, widget: Widget, name: str, tables: list[Values]) -> None:
        self._widget = widget
        # Each is a label, a form, a title and tables. Foundry imports one table from a file.
        self._files = [("Markdown, for Obsidian", "markdown", name, tables)]
        self._files.append(("CSV, for a spreadsheet", "csv", name, tables))
        for table in tables:
            label = f"Foundry: {full_title(table)}" if tables[1:] else "JSON, for Foundry"
            self._files.append((label, "foundry", full_title(table), [table]))
        self._message = ""
        self._shown: Html | None = None

    def view(self) -> Html:
        """The panel."""
        id_ = self._widget.id
        items = [
            html(
                "<li>{}{}{}</li>",
                own_words(file[0]),
                button("Save", "share", f"save {at}", name=f"Save {file[0]}"),
                button("Copy", "share", f"copy {at}", "wb-quiet", f"Copy {file[0]}"),
            )
            for at, file in enumerate(self._files)
        ]
        return html(
            '<ul class="wb-shelf">{}</ul><p class="wb-hint">{}</p>{}{}',
            items,
            "These keep the ranges and the words. Only Woundbook's own file keeps the effects.",
            slot(f"{id_}-exported", self._message, 'class="wb-hint" aria-live="polite"', "p"),
            slot(f"{id_}-export-text", self._shown),
        )

    def handle(self, tap: Tap) -> None:
        """Act on one of the panel's buttons."""
        verb, at = tap.value.split()
        _, form, title, tables = self._files[int(at)]
        host, text = self._widget.page.host, export(tables, form)
        self._shown = None
        if verb == "save":
            name = file_name(title, _ENDINGS[form])
            host.download(name, text)
            self._message = f"Saved as {name}. If no file arrived, use Copy."
        else:
            text = text.replace(FOR_EXCEL, "")
            host.copy(text, lambda worked: self._copied(text, worked))

    def _copied(self, text: str, worked: bool) -> None:
        self._message = copy_message(worked)
        self._shown = None if worked else text_to_select(self._widget.id, "Export", text, 6)
        self._widget.page.draw(self._widget)
