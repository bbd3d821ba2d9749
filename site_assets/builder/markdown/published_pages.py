"""The Markdown for a published document: its own pages, and its place on the home page."""

import re
from pathlib import Path

from site_assets.builder.errors import BuildError
from site_assets.builder.published import Published
from woundlib import RuleSet, rule_set
from woundlib.own.format.steps import trigger_words
from woundlib.own.play.rules import BASE as OWN

# From a document's page to the top of the Markdown files.
_UP = "../../"
_FRONT_MATTER_AND_TITLE = re.compile(
    r"(?:\A---\n(?P<front>.*?\n)---\n)?\s*(?:# [^\n]*)?", re.DOTALL
)
_NAMING = re.compile(r"^(?:title|description):.*\n(?:[ \t].*\n)*", re.MULTILINE)
_RELATIVE_LINK = re.compile(r"(?<=\]\()(?![#/]|\w+:)[^)]+")


def as_text(words: str) -> str:
    """Somebody's words, with no letter left that means anything to Markdown, HTML or YAML."""
    return re.sub(r"[^\w ,]|_", lambda found: f"&#{ord(found[0])};", " ".join(words.split()))


def pages(published: Published, docs: Path) -> dict[str, str]:
    """A document's pages, by their paths among the site's Markdown files."""
    rules = published.rules
    if rules.base == OWN:
        tables = "".join(f"::: table {rules.key} {table.key}\n\n" for table in rules.tables)
        steps = f"## How it plays\n\n::: steps {rules.key}\n\n"
        body = f"::: roller {rules.key} wound\n\n::: about {rules.key}\n\n{steps}{tables}"
        return {published.source: _titled(rules, f"---\nlook: {OWN}\nhide: [toc]\n---\n{body}")}
    # House rules retell their rule set's own pages.
    page, sheet = f"{rules.base}.md", f"{rules.base}/sheet.md"
    if not (docs / page).is_file():
        raise BuildError(f"{published.file} changes {rules.base}, and there is no {page}.")
    text = _RELATIVE_LINK.sub(
        lambda link: "sheet.md" if link[0] == sheet else _UP + link[0],
        (docs / page).read_text("utf-8"),
    )
    written = f"[{as_text(rule_set(rules.base).name)}]({_UP}{page})"
    changes = f"## Our changes {{ #our-changes }}\n\nFrom {written}:\n\n::: about {rules.key}\n\n"
    # Under the roller, which a long list would push off the screen.
    top, start, sections = text.partition("\n## ")
    made = {published.source: _titled(rules, f"{top}\n{changes}{start}{sections}")}
    if (docs / sheet).is_file():
        text = (docs / sheet).read_text("utf-8")
        made[f"{published.address}/sheet.md"] = _titled(rules, text, ", to print")
    return made


def choice(published: Published, up: str) -> list[str]:
    """An item for a list of rule sets, on a page that reaches the top by `up`."""
    rules = published.rules
    return [
        f"- [{as_text(rules.name)}]({up}{published.source}) {as_text(_summary(rules))}",
        f'  {{ data-look="{rules.base}" }}',
    ]


def _summary(rules: RuleSet) -> str:
    if rules.base == OWN:
        return trigger_words((rules.document or {}).get("trigger", {}))
    return f"House rules for {rule_set(rules.base).name}."


def _titled(rules: RuleSet, page: str, purpose: str = "") -> str:
    """A page with the document's name in place of any title that it had."""
    top = _FRONT_MATTER_AND_TITLE.match(page)
    assert top  # Every part of it is optional.
    name = as_text(rules.name)
    return (
        f'---\ntitle: "{name}{purpose}"\n'
        f'description: "{name}{purpose}. {as_text(_summary(rules))}"\n'
        f"{_NAMING.sub('', top['front'] or '')}---\n\n# {name}\n{page[top.end() :]}"
    )
