"""Characters as text for a chat app or a notebook."""

from woundlib.core.card_text import card_lines, hp_text
from woundlib.core.compat import Sequence
from woundlib.core.defusing import defused
from woundlib.core.text import sentence
from woundlib.party.state.member import Member
from woundlib.party.state.roster import Roster
from woundlib.party.telling.differences import troubles

UNHURT, HURT, DOWN = "unhurt", "hurt", "down"


def party_text(roster: Roster) -> str:
    """The cards of a whole party, but for any hidden foe's."""
    cards = [member_text(member) for member in roster.members if not member.hidden]
    return "\n\n".join([defused(roster.name)] + cards)


def member_text(member: Member) -> str:
    """A member's card. Only their note can hold a working address."""
    who = member.character
    lines = [f"{member.name} ({who.rules.name})"] + card_lines(who)
    lines += [f"Temporary HP {member.temp_hp}."] if member.temp_hp else []
    lines += [sentence(str(ailment)) for ailment in member.ailments]
    note = defused(f"\nNote: {member.note}", keep_addresses=True) if member.note else ""
    return defused("\n".join(lines)) + note


def health_of(member: Member) -> str:
    """All that players are told of how a foe is."""
    who = member.character
    if member.is_out() or who.hp <= 0:
        return DOWN
    return HURT if who.hp < who.max_hp or who.wounds else UNHURT


def order_text(roster: Roster, round_: int, rows: Sequence[tuple[str, str, str, bool]]) -> str:
    """A round, from the id, name, any foe's health, and whether it is their turn, of each in it."""
    lines = [f"{roster.name}, round {round_}" if round_ else roster.name]
    for id_, name, health, is_up in rows:
        member = None if health else roster.by_id[id_]
        how = [hp_text(member.character) + "."] + troubles(member) if member else [health + "."]
        lines.append(f"{'▶' if is_up else '•'} {name}{' (up now)' * is_up}: {' '.join(how)}")
    return defused("\n".join(lines))
