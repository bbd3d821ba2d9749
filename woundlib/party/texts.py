"""A party as text that is safe to post in a chat."""

from woundlib.core.reading import of_kind
from woundlib.party.party import Party
from woundlib.party.state.member import Member
from woundlib.party.telling.chat import member_text, party_text
from woundlib.party.telling.recap import recap_of


def as_text(thing: Member | Party) -> str:
    """A member's card, or those of a whole party."""
    of_kind("thing", thing, (Member, Party), "a Member or a Party")
    return party_text(thing.roster) if isinstance(thing, Party) else member_text(thing)


def recap(party: Party) -> str:
    """The story since `mark_recapped`, and how each character stands."""
    return recap_of(of_kind("party", party, Party, "a Party").timeline)
