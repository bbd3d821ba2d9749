"""Shows what house rules have changed, with the author's version beside it."""

from site_assets.widgets.ui.html import Html, html
from woundlib.core.compat import Any
from woundlib.core.ruleset import RuleSet
from woundlib.rules import rule_set

# Past one word in this many, a sentence reads better whole than marked word by word.
_WORDS_FOR_A_CHANGE = 3
_PUNCTUATION = ".,:;"


def as_written(rules: RuleSet) -> RuleSet:
    """The rule set that house rules change. Any other rule set is returned as it is."""
    return rule_set(rules.base) if rules.is_house_rules() else rules


def marked(now: Any, written: Any) -> Html:
    """A short value, and the author's if that differs."""
    if now == written:
        return html("{}", now)
    return html('<ins><bdi>{}</bdi></ins> <span class="wb-was">(was {})</span>', now, written)


def marked_text(now: str, written: str) -> Html:
    """Some sentences, marked word by word if few words differ, and otherwise as a whole."""
    if now == written:
        return html("{}", now)
    ours, theirs = now.split(" "), written.split(" ")
    pairs = list(zip(ours, theirs))
    changed = len([1 for one, other in pairs if one != other])
    if len(ours) == len(theirs) and changed * _WORDS_FOR_A_CHANGE <= len(ours):
        return html("{}", [[_marked_word(*pair), " "] for pair in pairs])
    was = html("As written: {}", written) if written else "Added"
    return html('<ins><bdi>{}</bdi></ins> <span class="wb-was wb-whole">{}</span>', now, was)


def _marked_word(now: str, written: str) -> Html:
    end = now[-1:] if now[-1:] in _PUNCTUATION and now[-1:] == written[-1:] else ""
    return html("{}{}", marked(now[: len(now) - len(end)], written[: len(written) - len(end)]), end)
