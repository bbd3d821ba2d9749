"""Where a row leads on to, in words: the rows within it, and the tables that it names."""

from woundlib.core.compat import Sequence, Values
from woundlib.core.ranges import band
from woundlib.core.text import trimmed


def leads_in_words(row: Values) -> str:
    """Sentences for each roll that a row's effects go on to, unless its own words say so."""
    said = f"{row.get('name', '')}. {row.get('text', '')}".lower()
    return " ".join(_leads(row.get("effects", ()), said))


def _leads(effects: Sequence[Values], said: str) -> list[str]:
    sentences = []
    for effect in effects:
        title, source = effect.get("table", ""), trimmed(effect.get("words", ""), "….")
        if title.lower() not in said and not (source and source.lower() in said):
            sentences.append(f"Roll on {title}.")
        rows = [(row, _inner_words(row)) for row in effect.get("rows", ())]
        if any(words.lower() not in said for _, words in rows):
            listed = [f"{band(row.get('low'), row.get('high'))}: {words}" for row, words in rows]
            sentences.append(f"Roll {effect['dice']}. {'; '.join(listed)}.")
        for verdict in ("fail", "pass"):
            leads = _leads(effect.get(verdict, ()), said)
            sentences += [f"On a {verdict}: {lead}" for lead in leads]
    return sentences


def _inner_words(row: Values) -> str:
    parts = [row.get("name", ""), row.get("text", ""), leads_in_words(row)]
    return ". ".join([part.rstrip(".") for part in parts if part]) or "nothing"
