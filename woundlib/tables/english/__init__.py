"""Suggests effects from English wording. Another language needs one more `phrases.py`."""

from woundlib.core.compat import Sequence, Values
from woundlib.tables.effects.language import Language
from woundlib.tables.effects.rows import RowReading
from woundlib.tables.english import phrases

ENGLISH = Language(phrases.WORDS, phrases.VALUES, phrases.PHRASES)


def suggestions(text: str, titles: Sequence[str] = ()) -> Values:
    """A row's `effects`, with its `worse` form and its `unread` sentences if it has any.

    `titles` are the tables that it may lead to.
    """
    return RowReading(text, titles, ENGLISH).suggestions()


def likely_effects(text: str, titles: Sequence[str] = ()) -> list[Values]:
    """What a row's unread sentences may mean, for a person to choose from."""
    return RowReading(text, titles, ENGLISH).likely_effects()
