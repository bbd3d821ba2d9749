"""Characters as text for a chat app or a notebook."""

from woundlib.core.card_text import card_lines
from woundlib.core.defusing import defused
from woundlib.core.reading import of_kind
from woundlib.core.text import sentence
from woundlib.party.member import Member
from woundlib.party.party import Party

__all__ = ["as_text", "defused"]


def as_text(thing: Member | Party) -> str:
    """A member's card, or those of a whole party. Only a note can hold a working address."""
    of_kind("thing", thing, (Member, Party), "a Member or a Party")
    if isinstance(thing, Party):
        return "\n\n".join([defused(thing.name)] + [as_text(member) for member in thing.members])
    who = thing.character
    lines = [f"{thing.name} ({who.rules.name})"] + card_lines(who)
    lines += [f"Temporary HP {thing.temp_hp}."] if thing.temp_hp else []
    lines += [sentence(str(ailment)) for ailment in thing.ailments]
    note = defused(f"\nNote: {thing.note}", keep_addresses=True) if thing.note else ""
    return defused("\n".join(lines)) + note
