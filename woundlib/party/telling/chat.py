"""Characters as text for a chat app or a notebook."""

from woundlib.core.card_text import card_lines
from woundlib.core.defusing import defused
from woundlib.core.text import sentence
from woundlib.party.state.member import Member
from woundlib.party.state.roster import Roster


def party_text(roster: Roster) -> str:
    """The cards of a whole party."""
    return "\n\n".join([defused(roster.name)] + [member_text(it) for it in roster.members])


def member_text(member: Member) -> str:
    """A member's card. Only their note can hold a working address."""
    who = member.character
    lines = [f"{member.name} ({who.rules.name})"] + card_lines(who)
    lines += [f"Temporary HP {member.temp_hp}."] if member.temp_hp else []
    lines += [sentence(str(ailment)) for ailment in member.ailments]
    note = defused(f"\nNote: {member.note}", keep_addresses=True) if member.note else ""
    return defused("\n".join(lines)) + note
