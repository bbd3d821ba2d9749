"""Keeps a row's effects in step with its words. What the GM added, changed or removed stands."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.tables.common.limits import MOST_EFFECTS
from woundlib.tables.effects.weighing import sort_of
from woundlib.tables.english import likely_effects, suggestions
from woundlib.tables.formats.found import whole_text

_MEASURES = ("kind", "name", "score", "table", "dice", "amount", "after", "unit")


def reworded(before: Values, row: Values, titles: Sequence[str]) -> Values:
    """A row whose words have changed since `before`, with the effects of the old ones following."""
    old_text, text = _text(before), _text(row)
    old, new = suggestions(old_text, titles), suggestions(text, titles)
    pairs, fresh = _paired(old["effects"], new["effects"])
    effects = []
    for effect in before.get("effects", ()):
        sources = [pair for pair in pairs if _came_from(effect, pair[0])]
        alike = [pair for pair in sources if sort_of(pair[0]) == sort_of(effect)]
        was, now = (alike or sources or [(None, None)])[0]
        if was and now:
            effects.append(_following(effect, was, now))
        elif not was and (_is_stale(effect, old_text) or not _is_stale(effect, text)):
            effects.append(effect)
    row = row | {"effects": _joined(effects, fresh, text)}
    if "low" in row or "high" in row:
        _follow_worse(row, before.get("worse"), old.get("worse"), new.get("worse"))
        # A sentence that has been looked at is not asked about again.
        seen = [words for words in old.get("unread", ()) if words not in before.get("unread", ())]
        row = with_unread(row, [words for words in new.get("unread", ()) if words not in seen])
    return row


def with_unread(row: Values, sentences: Sequence[str] = ()) -> Values:
    """A row with only these sentences left to look at."""
    rest = {name: value for name, value in row.items() if name != "unread"}
    return rest | {"unread": list(sentences)} if sentences else rest


def offers(row: Values, titles: Sequence[str]) -> list[Values]:
    """The likeliest effects of a row's unread sentences, but for those that it has."""
    had = [sort_of(effect) for effect in row.get("effects", ())]
    unread = " ".join(row.get("unread", ()))
    likely = likely_effects(_text(row), titles)
    return [it for it in likely if sort_of(it) not in had and it["words"] in unread]


def with_offer(row: Values, effect: Values) -> Values:
    """A row with one of its offers taken, which settles the sentences that it came from."""
    sources = [effect] + effect.get("fail", []) + effect.get("pass", [])
    left = [said for said in row["unread"] if not [it for it in sources if it["words"] in said]]
    return with_unread(row | {"effects": row.get("effects", []) + [effect]}, left)


def without_unread(table: Values) -> Values:
    """A table without the notes for its preview, which no document keeps."""
    return table | {"rows": [with_unread(it) if "unread" in it else it for it in table["rows"]]}


def with_suggestions(row: Values, titles: Sequence[str]) -> list[Values]:
    """A row's effects with those that its words suggest, and none that misreads them."""
    text, had = _text(row), row.get("effects", [])
    found = suggestions(text, titles)["effects"]
    kinds = [effect["kind"] for effect in found]
    had = [it for it in had if it["kind"] in kinds or "words" not in it or _is_stale(it, text)]
    return _joined(
        had, [new for new in found if not [it for it in had if _came_from(it, new)]], text
    )


def _text(row: Values) -> str:
    return whole_text({"text": ""} | row)


def _paired(old: list[Values], new: list[Values]) -> tuple[list[Any], list[Values]]:
    """Each old suggestion with the new one in its place or None, and the new ones left over."""
    pairs: list[Any] = [[one, None] for one in old]
    left = new[:]
    likenesses: Any = (sort_of, lambda effect: effect["kind"])
    for likeness in likenesses:
        for pair in [pair for pair in pairs if pair[1] is None]:
            alike = [one for one in left if likeness(one) == likeness(pair[0])]
            if alike:
                pair[1] = alike[0]
                left.remove(alike[0])
    return pairs, left


def _came_from(effect: Values, suggested: Values) -> bool:
    """Whether an effect is a suggestion, perhaps since corrected, or says by hand what it says."""
    if "words" in effect:
        return bool(effect["kind"] == suggested["kind"] and effect["words"] == suggested["words"])
    is_equal = all(str(effect.get(k)).lower() == str(suggested.get(k)).lower() for k in _MEASURES)
    said = suggested["words"] + " " + suggested.get("to", "")
    return is_equal and effect.get("to", "").lower() in said.lower()


def _following(effect: Values, was: Values, now: Values) -> Values:
    """An effect with whatever changed between two suggestions."""
    changed = [name for name in was | now if was.get(name) != now.get(name)]
    followed = {name: value for name, value in effect.items() if name not in changed}
    taken = {name: now[name] for name in changed if name in now}
    if "words" not in effect:
        taken.pop("words", None)
    if "after" in changed or "unit" in changed:
        # A length is one fact, and half of it is none.
        followed = {name: it for name, it in followed.items() if name not in ("after", "unit")}
        taken.update({name: now[name] for name in ("after", "unit") if name in now})
    return followed | taken


def _is_stale(effect: Values, text: str) -> bool:
    return effect.get("words", "") not in text


def _joined(had: list[Values], new: list[Values], text: str) -> list[Values]:
    """One effect of each sort. A new one takes the place of one whose words are gone."""
    effects = had[:]
    for effect in new:
        alike = [at for at, other in enumerate(effects) if sort_of(other) == sort_of(effect)]
        if not alike:
            effects.append(effect)
        elif _is_stale(effects[alike[0]], text):
            effects[alike[0]] = effect
    return effects[:MOST_EFFECTS]


def _follow_worse(row: Values, had: Any, was: Any, now: Any) -> None:
    """A worse form follows too, unless the GM wrote, reworded or removed it."""
    texts = [form and form.get("text", "") for form in (had, was, now)]
    if texts[0] != texts[1]:
        return
    if now and had:
        row["worse"] = reworded(had, had | {"text": now["text"]}, ())
    elif now:
        row["worse"] = now
    else:
        row.pop("worse", None)
