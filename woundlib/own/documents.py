"""Makes, checks and opens rule documents of either kind."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.faults import Faults
from woundlib.core.ruleset import RuleSet
from woundlib.own import lineage
from woundlib.own.format import checking
from woundlib.own.format.heading import digest, with_format, without_format, without_lineage
from woundlib.own.house import changes as house
from woundlib.own.play.rules import OwnRules
from woundlib.own.starters import starter


def check_document(document: Any) -> Values:
    """A document as clean JSON, or an InputError with every fault and where it is."""
    body = without_format(document)
    faults = Faults({}, most=100)
    more = {"lineage": lineage.check(faults, body["lineage"])} if "lineage" in body else {}
    check = house.check if "rules" in body else checking.check
    clean = faults.attempt("", check, without_lineage(body))
    faults.finish()
    # A document of version 1 is written out again as it came.
    return with_format(clean | (more or {"version": document["version"]}))


def house_rules(rules: str, **parts: Any) -> Values:
    """A document that changes a rule set: `house_rules("grot", numbers={...}, name="Ours")`."""
    return check_document(with_format(parts | {"rules": rules}))


def own_tables(tables: Sequence[Values], **parts: Any) -> Values:
    """A document of tables. Its `trigger` rolls the first."""
    return check_document(with_format(parts | {"tables": tables}))


def open_game(key: str) -> RuleSet:
    """The rule set for a game that comes with the site. Its document is stored checked."""
    return OwnRules(starter(key), key)


def open_document(document: Any) -> RuleSet:
    """The rule set that plays a document. Its key comes from the document's content."""
    clean = check_document(document)
    opened = house.rule_set(clean) if "rules" in clean else OwnRules(clean)
    opened.document = clean
    opened.key = f"{opened.base}-{digest(clean)}"
    return opened
