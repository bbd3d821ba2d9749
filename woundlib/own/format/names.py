"""What a document's tables and rows are called."""

from woundlib.core.compat import Values

_LONGEST_LEAD = 60


def name_and_text(words: Values) -> tuple[str, str]:
    """A row's name and the rest. One with no name takes its first few words."""
    name, text = words.get("name", ""), words.get("text", "")
    if name:
        return name, text
    # The stop in `Save vs. Death` ends no name.
    lead = text[:_LONGEST_LEAD]
    for short in (" vs", " Vs", " VS", " v"):
        lead = lead.replace(short + ". ", short + "  ")
    ends = [lead.find(mark, 1) for mark in (". ", ": ", "! ", " – ", " — ", " - ")]
    if max(ends) > 0:
        end = min([end for end in ends if end > 0])
        return text[:end], text[end + 2 :].strip()
    if len(text) <= _LONGEST_LEAD:
        return text.rstrip(".") or "No effect", ""
    return text[:_LONGEST_LEAD].rsplit(" ", 1)[0] + "…", text


def full_title(table: Values) -> str:
    """A table's title, with its kind of damage if it is for one."""
    return str(table.get("title", "")) + (f" ({table['damage']})" if table.get("damage") else "")
