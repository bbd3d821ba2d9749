"""A member's row in the list: their name, HP, what is urgent, and the button for a hit."""

from site_assets.widgets.ui.html import Html, button, escape
from woundlib.core.card import Card, Offer
from woundlib.core.character import Character
from woundlib.core.compat import json_text
from woundlib.core.text import MINUS, counted, number
from woundlib.party import Member
from woundlib.party.typed.stat_blocks import armour_class

_DEAD = '<p class="wb-hp"><strong>Dead</strong></p>'


class MemberRow:
    """The row for a member in one state. It is made once, and kept until that state changes.

    A round redraws every row, so each is one template, filled with what is already escaped.
    """

    def __init__(
        self, member: Member, who: Character, temp_hp: int, earlier: "MemberRow | None"
    ) -> None:
        self.member = member
        self.who = who
        self.temp_hp = temp_hp
        # What its button offers, and the markup, which usually outlasts a change of HP.
        self._offer: tuple[object, str] = earlier._offer if earlier else (None, "")
        self._drawn: tuple[object, Html] = (None, Html())
        self.head_id, self.side_id = f"m-{member.id}-head", f"m-{member.id}-side"
        self._name = escape(member.name)
        self._style, self._urgent, self._rest = "wb-dead", "", _DEAD
        if member.unplayable:
            self._style, self._rest = "", ""
            self._urgent = f'<p class="wb-why">Cannot be played. {escape(member.unplayable)}</p>'
        elif not who.dead:
            self._describe_living(who.rules.glance(who))
        elif member.character.dead and not member.foe:
            name = f"Replace with…: {member.name}"
            self._rest += button("Replace with…", "successor", member.id, "wb-offer", name).text

    def _describe_living(self, card: Card) -> None:
        member, who = self.member, self.who
        words = plight(member, who, card)
        self._style = row_style(member, card, words)
        words += [ac for ac in [member.foe and armour_class(member.note)] if ac]
        words = ["Hidden"] + words if member.hidden else words
        if words:
            self._urgent = f'<p class="wb-urgent" dir="auto">{escape(" · ".join(words))}</p>'
        offer = urgent_offer(who, card)
        offered = offer and (member.name, offer.label, offer.action, offer.arguments)
        if offered != self._offer[0]:
            self._offer = (offered, offer_button(member, offer, "wb-offer").text if offer else "")
        temp_hp = f" <em>+{self.temp_hp} temp</em>" if self.temp_hp else ""
        self._rest = (
            f'{self._offer[1]}<p class="wb-hp"><strong>{number(who.hp)}</strong>'
            f'<span> / {who.max_hp}<span class="wb-unseen"> HP</span></span>{temp_hp}'
            f'<progress max="{who.max_hp}" value="{max(0, who.hp)}" aria-hidden="true"></progress>'
            f'</p><button type="button" class="wb-button wb-hit" data-do="damage" '
            f'data-value="{member.id}" aria-label="Take damage: {self._name}">Take damage</button>'
        )

    def view(self, initiative: float | None, told: str, *, is_open: bool, has_turn: bool) -> Html:
        """The row, with what the last event `told` of them."""
        state = (initiative, told, is_open, has_turn)
        if state != self._drawn[0]:
            id_, foe = self.member.id, " wb-foe" if self.member.foe else ""
            turn = ' aria-current="true"' if has_turn else ""
            news = f'<p class="wb-told">{escape(told)}</p>' if told else ""
            row = (
                f'<header class="wb-member {self._style}{foe}"{turn}>'
                f'{_place_in_order(initiative, has_turn=has_turn)}<div class="wb-who"><h2>'
                f'<button type="button" id="m-{id_}-name" data-do="card" data-value="{id_}" '
                f'aria-expanded="{"true" if is_open else "false"}"><bdi id="m-{id_}-called">'
                f"{self._name}</bdi></button></h2>{self._urgent}</div>{self._rest}{news}</header>"
            )
            self._drawn = (state, Html(row))
        return self._drawn[1]


def plight(member: Member, who: Character, card: Card) -> list[str]:
    """What ails them in a few words each, the most pressing first. The card has the rest."""
    words = [note.text.partition(":")[0] for note in card.conditions]
    if card.danger and not words:
        words.append(card.danger.text.rstrip("."))
    words += [ailment.title() for ailment in member.ailments if not ailment.permanent]
    if who.wounds:
        words.append(counted(len(who.wounds), "wound") if who.wounds[1:] else who.wounds[0].title())
    return words


def row_style(member: Member, card: Card, words: list[str]) -> str:
    """The class that marks a row, from the `words` of their plight."""
    if member.is_out():
        return "wb-dead"
    return "wb-in-danger" if card.danger else "wb-wounded" if words else ""


def urgent_offer(who: Character, card: Card) -> Offer | None:
    """The one action that earns a button in the row. Rest and healing are in the card."""
    if not (card.danger or card.conditions or who.wounds):
        return None
    later = list(who.rules.moves.values()) + [who.rules.healing[0]]
    offers = [offer for offer in card.offers if offer.action not in later]
    return offers[0] if offers else None


def _place_in_order(initiative: float | None, *, has_turn: bool) -> str:
    if initiative is None and not has_turn:
        return ""
    said = "Their turn. Initiative" if has_turn else "Initiative"
    shown = "–" if initiative is None else str(initiative).replace("-", MINUS)
    return f'<p class="wb-order"><span class="wb-unseen">{said} </span>{shown}</p>'


def offer_button(member: Member, offer: Offer, style: str = "") -> Html:
    """A button for an action that the rules suggest."""
    value = f"{member.id} {offer.action} {json_text(offer.arguments)}"
    return button(offer.label, "act", value, style, f"{offer.label}: {member.name}")
