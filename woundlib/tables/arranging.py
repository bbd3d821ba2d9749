"""How the tables of one page stand to each other: their titles, and which of them a hit rolls."""

from woundlib.core.compat import Values
from woundlib.core.text import as_key
from woundlib.tables.common.letters import DAMAGE_KINDS, words_in
from woundlib.tables.common.limits import LONGEST_NAME
from woundlib.tables.english import ENGLISH

UNTITLED = "Wounds"
_AROUND_A_KIND = words_in(
    "damage weapon weapons table injury injuries wound wounds critical criticals hit hits lingering"
)
_OF_WOUNDS = ("wound", "injur", "dismember", "death", "dying", "maim", "scar", "critical")
_ROWS_SAMPLED = 20


def as_kinds_of_damage(tables: list[Values]) -> None:
    """Put tables headed `Acid`, `Fire` and so on under one title, unless rows lead to them."""
    headed = [(table, _kind(table["title"])) for table in tables if not table.get("damage")]
    kinds = [kind for _, kind in headed if kind]
    if len(set(kinds)) < 2:
        return
    rows = [row["text"] for table, kind in headed if not kind for row in table["rows"]]
    if len([text for text in rows if _leads_to(text, kinds)]) < 2:
        for table, kind in [pair for pair in headed if pair[1]]:
            table.update({"title": "", "damage": kind})


def _kind(title: str) -> str:
    words = [word for word in title.split() if word.lower().strip(":") not in _AROUND_A_KIND]
    keys = set(as_key(" ".join(words).replace(",", " ").replace("/", " ")).split("_"))
    return " ".join(words)[:LONGEST_NAME] if keys - {"and", "or"} <= DAMAGE_KINDS else ""


def _leads_to(text: str, kinds: list[str]) -> bool:
    words = text.lower().rstrip(".").split()
    is_a_link = len(words) < 3 or bool(ENGLISH.words("LEADS_ON") & set(words))
    return is_a_link and any(kind.lower() in words for kind in kinds)


def give_titles(tables: list[Values]) -> list[str]:
    """Give each table a title of its own, but for those that differ by kind of damage."""
    kinds: dict[str, list[str]] = {}
    for table in tables:
        base = title = table["title"] or UNTITLED
        kind, count = as_key(table.get("damage", "")), 1
        while title in kinds and (not kind or kind in kinds[title] or "" in kinds[title]):
            count += 1
            title = f"{base} {count}"
        table["title"] = title
        kinds.setdefault(title, []).append(kind)
    return sorted(kinds)


def wounds_first(tables: list[Values], headings: list[str]) -> list[Values]:
    """A page may open with a table of weather. The first that is of wounds goes before it."""
    if not tables[1:]:
        return tables
    scores = [_likelihood(table, heading) for table, heading in zip(tables, headings)]
    title = next(it["title"] for it, score in zip(tables, scores) if 2 * score >= max(scores))
    if title in [effect.get("table") for row in tables[0]["rows"] for effect in row["effects"]]:
        return tables
    first = [table for table in tables if table["title"] == title]
    return first + [table for table in tables if table["title"] != title]


def _likelihood(table: Values, heading: str) -> int:
    """Up to 100 for rows that speak of harm, and 50 for a heading that does."""
    rows, injuries = table["rows"][:_ROWS_SAMPLED], ENGLISH.words("INJURY")
    harmful = [
        row
        for row in rows
        if [effect for effect in row["effects"] if effect["kind"] not in ("penalty", "heals")]
        or injuries & set((row.get("name", "") + " " + row["text"]).lower().split())
    ]
    return 100 * len(harmful) // len(rows) + 50 * any(it in heading.lower() for it in _OF_WOUNDS)
