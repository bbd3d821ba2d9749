"""A party as text that is safe to post in a chat."""

from woundlib.core.reading import of_kind
from woundlib.party.party import Party
from woundlib.party.state.member import Member
from woundlib.party.telling.chat import health_of, member_text, order_text, party_text
from woundlib.party.telling.recap import recap_of


def as_text(thing: Member | Party) -> str:
    """A member's card, or those of a whole party."""
    of_kind("thing", thing, (Member, Party), "a Member or a Party")
    return party_text(thing.roster) if isinstance(thing, Party) else member_text(thing)


def round_text(party: Party) -> str:
    """The order, who is up and the wounds, as players may know them: foes have no numbers."""
    fight = of_kind("party", party, Party, "a Party").fight
    up = [member.id for member in fight.acting(party.members)]
    shown = [member for member in party.order if not member.hidden]
    rows = [(it.id, it.name, health_of(it) if it.foe else "", it.id in up) for it in shown]
    return order_text(party.roster, max(1, fight.round) if fight.is_on else 0, rows)


def recap(party: Party) -> str:
    """The story since `mark_recapped`, and how each character stands."""
    return recap_of(of_kind("party", party, Party, "a Party").timeline)
