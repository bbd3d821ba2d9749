"""What a `{{ RULES.NAME }}` in a page's prose turns into: a named number, or a chance."""

import re

from site_assets.widgets.printed.changes import as_written, marked
from site_assets.widgets.printed.mentions import quoting
from site_assets.widgets.ui.html import html, own_words
from woundlib import RuleSet
from woundlib.core.slices import finished

MENTION = re.compile(r"\{\{ *(?P<rules>\w+)\.(?P<name>\w+)(?::(?P<form>[\w+^]+))? *\}\}")
# A die's `d`, a sign or a percent sign is part of the value when house rules mark it.
WHOLE_MENTION = re.compile(rf"(?P<before>\bd|[−×])?{MENTION.pattern}(?P<after>%)?")


def mention_markup(rules: RuleSet, mention: re.Match[str]) -> str:
    """A `WHOLE_MENTION`, in an element that says where it came from. `name` is the rule set's."""
    name = mention["name"]
    if name == "name":
        return own_words(rules.name).whole()
    form, before, after = (mention[part] or "" for part in ("form", "before", "after"))
    source = " ".join([rules.key, name, form, before, after]).rstrip()
    texts = [before + mention_text(it, name, form) + after for it in (rules, as_written(rules))]
    return html('<span data-number="{}">{}</span>', source, marked(*texts)).whole()


def mention_text(rules: RuleSet, name: str, form: str) -> str:
    """A number or a chance in print."""
    return str(finished(quoting(rules, name, form)))
