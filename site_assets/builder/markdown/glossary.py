"""Reads the glossary's terms, so that a result can link each one to its meaning."""

import re
from collections.abc import Sequence
from pathlib import Path

_SECTION = re.compile(r'^## .*?(?:data-rules="(?P<rules>\w+)".*)?$')
_ENTRY = re.compile(r'^(?P<title>\w.*?) \{ #(?P<anchor>[\w-]+)(?: data-words="(?P<words>.*)")? \}$')
EVERY_RULE_SET = ""


def terms(glossary: Path, left_out: Sequence[str] = ()) -> dict[str, dict[str, str]]:
    """Each term's anchor, by the rule set whose section has it.

    An entry is found by its title, or by its `data-words` if it has any.
    """
    found: dict[str, dict[str, str]] = {}
    rules = EVERY_RULE_SET
    for line in glossary.read_text("utf-8").splitlines() if glossary.exists() else ():
        if section := _SECTION.match(line):
            rules = section["rules"] or EVERY_RULE_SET
        elif entry := _ENTRY.match(line):
            words = entry["title"].lower() if entry["words"] is None else entry["words"]
            listed = filter(None, words.split(", "))
            found.setdefault(rules, {}).update(dict.fromkeys(listed, entry["anchor"]))
    return {rules: anchors for rules, anchors in found.items() if rules not in left_out}
