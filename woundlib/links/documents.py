"""A rule document as a link or a file."""

from woundlib.core.compat import Any, Callable, Values, json_text
from woundlib.core.errors import InputError
from woundlib.core.ruleset import RuleSet
from woundlib.links import envelope
from woundlib.own.starters import starters
from woundlib.rules import rule_set

KIND = "d"
_LONGEST_STEM = 60
_NOT_HERE = "This names rules that are not on this device or this site. Ask for a link or a file."


def fragment(rules: RuleSet) -> str:
    """The fragment for a rule set's document, or an InputError if it is too much for a link."""
    return envelope.write(KIND, _document(rules))


def starter(key: str, name: str = "") -> RuleSet | None:
    """The starter that has a key. Its `name` saves opening the others."""
    found = [rule_set(it) for it in starters().values() if name in ("", it["name"])]
    return next((rules for rules in found if rules.key == key), None)


def opened(value: Any, find: Callable[[str], RuleSet | None] = starter) -> RuleSet:
    """The rule set that plays the document in a link. If the link only names one, `find` it."""
    if isinstance(value, str) and "-" in value:
        rules = find(value)
        if rules is None:
            raise InputError(_NOT_HERE)
        return rules
    if not isinstance(value, dict):
        raise InputError(envelope.DAMAGED)
    try:
        return rule_set(value)
    except InputError as error:
        raise InputError(*error.at("link")) from None


def file_text(rules: RuleSet) -> str:
    """A rule set's document as the text of a JSON file."""
    return json_text(_document(rules)) + "\n"


def file_name(title: str, ending: str = ".woundbook.json") -> str:
    """A name for a file that any system will take."""
    words = "".join([c if c.isalpha() or c.isdigit() or c > "\xbf" else " " for c in title]).split()
    return ("-".join(words).lower()[:_LONGEST_STEM] or "rules") + ending


def _document(rules: RuleSet) -> Values:
    if rules.document is None:
        raise InputError(f"{rules.name} is built in, and has no document. Link to its page.")
    return rules.document
