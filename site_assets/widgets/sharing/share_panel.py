"""The panel that shares a link: by the share sheet, the clipboard or a QR code."""

from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.page.page import Widget
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, slot
from woundlib.core.compat import Any, Callable
from woundlib.core.defusing import defused, defused_json

LONGEST_IN_CHAT = 2000
# On Android it cuts a longer message, and the link in it, until Read more is tapped.
LONGEST_IN_SIGNAL = 1000
# Past this a code is too fine for one phone to read from another's screen.
LONGEST_IN_QR_CODE = 900


def text_to_select(id_: str, label: str, text: str, rows: int) -> Html:
    """Text in a box, to copy by hand."""
    return html(
        '<div class="wb-field"><label for="{}-shared">{}</label>'
        '<textarea id="{}-shared" rows="{}" readonly>{}</textarea></div>',
        id_,
        label,
        id_,
        rows,
        text,
    )


def copy_message(worked: bool) -> str:
    """What came of putting text on the clipboard."""
    return "Copied." if worked else "This browser will not copy it. Select it below."


def chat_messages(text: str) -> list[str]:
    """Text in parts that each fit a chat message, broken between paragraphs or lines."""
    parts = []
    while len(text) > LONGEST_IN_CHAT:
        head = text[:LONGEST_IN_CHAT]
        breaks = [at for at in (head.rfind("\n\n"), head.rfind("\n")) if at > 0]
        end = (breaks + [LONGEST_IN_CHAT])[0]
        parts.append(text[:end])
        text = text[end:].lstrip("\n")
    return parts + [text]


def _parts_view(text: str) -> Html | None:
    count = len(chat_messages(text))
    if count == 1:
        return None
    parts = [button(f"Copy part {at + 1}", "share", str(at)) for at in range(count)]
    why = f"At {len(text):,} characters, this text is too long for one chat message."
    return notice(why, "", buttons(parts))


class Sharing:
    """Shares one link and its text, for a widget that passes on the taps named `share`.

    `link` is empty if there is too much for one. `file` is a button that offers a file instead.
    The text is defused here, whoever wrote it.
    """

    def __init__(self, widget: Widget, title: str, link: str, text: str, file: Any = None) -> None:
        self._widget = widget
        self._title = title
        self._link = link
        self._text = text
        self._file = file
        # Makes the link for a QR code, which may be shorter: it need not open for ever.
        self.code_link: Callable[[], str] = lambda: link
        self._message = ""
        self._shown: Html | None = None

    def view(self) -> Html:
        """The panel."""
        host, link, id_ = self._widget.page.host, self._link, self._widget.id
        shown = self._shown or (text_to_select(id_, "Link", link, 3) if link else None)
        return html(
            '<div class="wb-share">{}{}{}{}</div>',
            self._too_long(),
            buttons(
                button("Send…", "share", "sheet") if link and host.can_share else None,
                button("Copy link", "share", "link") if link else None,
                button("QR code", "share", "qr") if link else None,
                button("Copy as text", "share", "text"),
            ),
            # A slot, since a live region that is redrawn along with its text says nothing.
            slot(f"{id_}-copied", self._message, 'class="wb-hint" aria-live="polite"', "p"),
            slot(f"{id_}-offer", shown),
        )

    def fits_chat(self) -> bool:
        """Whether there is a link, and a chat message can hold it."""
        return 0 < len(self._link) <= LONGEST_IN_CHAT

    def _too_long(self) -> Html | None:
        if not self._link:
            return notice("This is too much for a link. Send it as a file.", "", self._file)
        if len(self._link) > LONGEST_IN_CHAT:
            text = f"At {len(self._link):,} characters, this link is too long for a chat message."
            return notice(text + " Send it as a file.", "", self._file)
        if len(self._link) > LONGEST_IN_SIGNAL:
            return notice("In Signal, whoever gets this link must tap Read more before opening it.")
        return None

    def _safe_text(self) -> str:
        text = self._text
        is_file = text.startswith("{") and text.rstrip().endswith("}")
        return defused_json(text) if is_file else defused(text, keep_addresses=True)

    def handle(self, tap: Tap) -> None:
        """Act on one of the panel's buttons."""
        host = self._widget.page.host
        self._message, self._shown = "", None
        if tap.value == "sheet":
            host.share(self._title, self._link)
        elif tap.value == "link":
            host.copy(self._link, self._copied)
        elif tap.value == "text":
            text = self._safe_text()
            self.copy("Text", text)
            self._shown = html("{}{}", _parts_view(text), self._shown)
        elif tap.value.isdigit():
            text = self._safe_text()
            self.copy(f"Part {int(tap.value) + 1}", chat_messages(text)[int(tap.value)])
            self._shown = html("{}{}", _parts_view(text), self._shown)
        else:
            self._show_code(self.code_link())

    def _show_code(self, link: str) -> None:
        if len(link) > LONGEST_IN_QR_CODE:
            text = "This is too long for a QR code. Send it as a file."
            self._shown = notice(text, "", self._file)
        else:
            self._widget.page.host.qr_code(link, self._drawn)

    def copy(self, label: str, text: str) -> None:
        """Put text on the clipboard, and show it in case that is refused."""
        self._shown = text_to_select(self._widget.id, label, text, 6)
        self._widget.page.host.copy(text, self._copied)

    def _copied(self, worked: bool) -> None:
        self._message = copy_message(worked)
        self._widget.page.reveal = f"{self._widget.id}-copied"
        self._widget.page.draw(self._widget)

    def _drawn(self, svg: str | None) -> None:
        page, id_ = self._widget.page, f"{self._widget.id}-qr"
        if svg is None:
            self._message = LOAD_FAILED.format("The QR code")
        else:
            markup = (
                '<div class="wb-qr" id="{}" role="img" aria-label="QR code of the link">{}</div>'
            )
            self._shown, page.reveal = html(markup, id_, Html(svg)), id_
        page.draw(self._widget)
