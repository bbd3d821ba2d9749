"""The card that a member's row opens into: how they are, and what they can do about it."""

from site_assets.widgets.page.page import Page
from site_assets.widgets.results.result_view import row_id
from site_assets.widgets.tracker.views.body import body_view
from site_assets.widgets.tracker.views.row import offer_button, urgent_offer
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words, slot
from woundlib.core.card import Card, Note, Offer, WoundNote
from woundlib.core.character import Character
from woundlib.core.compat import Any
from woundlib.core.errors import WoundError
from woundlib.core.result import Call
from woundlib.party import Member
from woundlib.party.state.ailment import Ailment
from woundlib.plain_hp import PLAIN


class MemberCard:
    """The card for a member in one state. It is made once, and kept until that state changes.

    Its lower part is the `detail`, which is empty until `fill_in` is called.
    """

    def __init__(self, member: Member, who: Character, page: Page) -> None:
        self.member = member
        self.who = who
        self._page = (
            "" if who.rules is PLAIN or member.unplayable else page.links.rule_address(who.rules)
        )
        self._terms = page.terms(who.rules)
        card = self._card = who.rules.card(who)
        self._offers = [] if who.dead else card.offers
        self._odds: list[tuple[str, str, Any]] | None = None
        self._head = html("{}{}", None if who.dead else self._state(card), self._buttons(card))
        self.detail = Html()
        self._is_filled_in = False
        # These fill in a moment later. In a slot of their own, a redraw does not empty them.
        self._odds_places = html(
            "{}",
            [
                html('<div class="wb-odds" id="m-{}-odds-{}"></div>', member.id, position)
                for position in range(len(self._offers) + 1)
            ],
        )

    def fill_in(self) -> None:
        """Make the `detail`: penalties, wounds, the note and scores."""
        if self._is_filled_in:
            return
        card, note, self._is_filled_in = self._card, self.member.note, True
        self.detail = html(
            "{}{}{}{}",
            None if self.who.dead else self._notes(card),
            self._wounds(card),
            html('<p class="wb-note" dir="auto">{}</p>', note) if note else None,
            self._scores(card),
        )

    def view(self) -> Html:
        """The card. Its row has the name and HP."""
        id_ = f"m-{self.member.id}"
        return html(
            "{}{}{}",
            slot(f"{id_}-state", self._head),
            slot(f"{id_}-odds", self._odds_places),
            slot(f"{id_}-detail", self.detail),
        )

    def _state(self, card: Card) -> Html:
        chips = [html("<li>{}</li>", self._condition(note)) for note in card.conditions]
        return html(
            "{}{}",
            html('<ul class="wb-chips">{}</ul>', chips) if chips else None,
            html('<p class="wb-danger">{}</p>', self._note(card.danger)) if card.danger else None,
        )

    def _scores(self, card: Card) -> Html:
        return html(
            '<p class="wb-scores"><i>{}</i> {}</p>',
            self.who.rules.name,
            [html("<span>{} <b>{}</b></span> ", label, value) for label, value in card.scores],
        )

    def _wounds(self, card: Card) -> Html | None:
        if not (card.wounds or card.lasting or self.member.ailments):
            return None
        items = [self._wound(note, "wound", n) for n, note in enumerate(card.wounds)]
        items += [self._wound(note, "scar", n) for n, note in enumerate(card.lasting)]
        body = body_view(self.who) if items else None
        items += [self._ailment(ailment, n) for n, ailment in enumerate(self.member.ailments)]
        return html('<div class="wb-hurt">{}<ul>{}</ul></div>', body, items)

    def _ailment(self, ailment: Ailment, position: int) -> Html:
        value = f"{self.member.id} {position}"
        return html(
            '<li>{}<b>{}</b> <small>{}</small><p dir="auto">{}</p></li>',
            button("Edit", "ailment", value, "wb-quiet", f"Edit {ailment.text}"),
            own_words(ailment.text),
            "" if self.who.dead else ailment.time(),
            ailment.penalty,
        )

    def _wound(self, note: WoundNote, kind: str, position: int) -> Html:
        title, time = note.wound.title(), ("Scar, " if kind == "scar" else "") + note.time
        return html(
            '<li class="wb-{}">{}{}<p>{}</p></li>',
            kind,
            button("Edit", kind, f"{self.member.id} {position}", "wb-quiet", f"Edit {title}"),
            self._link(note, html("<b>{}</b> <small>{}</small>", title, time)),
            self._terms.linked(note.text),
        )

    def _notes(self, card: Card) -> Html | None:
        items = [html('<li class="wb-penalty">{}</li>', self._note(n)) for n in card.penalties]
        items += [html("<li>{}</li>", self._note(note)) for note in card.reminders]
        return html('<ul class="wb-notes">{}</ul>', items) if items else None

    def _condition(self, note: Note) -> Html:
        """A condition opens its meaning in place, or else leads to its rule."""
        meaning = self._terms.address(note.text.partition(":")[0])
        link = '<a class="wb-rule" href="{}"{}><span>{}</span></a>'
        return (
            html(link, meaning, self._terms.attribute, note.text) if meaning else self._link(note)
        )

    def _note(self, note: Note) -> Html:
        """A note's terms open in place, and an arrow leads to its rule."""
        link = '<a class="wb-rule" href="{}{}" aria-label="The rule: {}"></a>'
        return html(
            '<span class="wb-note-line"><span>{}</span>{}</span>',
            self._terms.linked(note.text),
            html(link, self._page, note.anchor, note.text) if self._page else None,
        )

    def _link(self, note: Note, label: Html | None = None) -> Html:
        if not self._page:
            return html('<div class="wb-rule"><span>{}</span></div>', label or note.text)
        link = '<a class="wb-rule" href="{}{}"><span>{}</span></a>'
        return html(link, self._page, note.anchor or self._row_of(note), label or note.text)

    def _row_of(self, note: Note) -> str:
        """The id of the row of a group's own table that gave a wound."""
        origin = getattr(note.wound, "origin", "") if isinstance(note, WoundNote) else ""
        for table in self.who.rules.tables if origin else ():
            for row in table.rows:
                if getattr(row, "origin", "") == origin:
                    return row_id(table.key, row.key)
        return ""

    def _buttons(self, card: Card) -> Html:
        member, in_row = self.member, urgent_offer(self.who, card)
        offers = [
            offer_button(member, offer)
            for offer in self._offers
            if offer is not in_row and offer.action != self.who.rules.healing[0]
        ]
        heal = button("Heal", "healing", member.id, "", f"Heal: {member.name}")
        more = button("More", "menu", member.id, "", f"More: {member.name}")
        history = button("History", "history", member.id, "", f"History: {member.name}")
        return buttons(
            offers, None if self.who.dead else heal, history if member.history else None, more
        )

    def wanted_odds(self) -> list[tuple[str, str, Any]]:
        """The gambles on offer, and what the next round may bring."""
        if self._odds is None:
            self._odds, rules = [], self.who.rules
            for position, offer in enumerate(
                [Offer(rules.moves.get("round", ""), "")] + self._offers
            ):
                try:
                    call = Call(self.who, rules.action(offer.action), offer.arguments)
                except WoundError:
                    continue
                self._odds.append((f"m-{self.member.id}-odds-{position}", "choice", call))
        return self._odds
