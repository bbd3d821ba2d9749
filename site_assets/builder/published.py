"""A group's rule documents that a host publishes, read from their files."""

from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

from markdown.extensions.toc import slugify_unicode

from site_assets.builder.errors import BuildError
from woundlib import RuleSet, WoundError, rule_set
from woundlib.cli.tables import read_file
from woundlib.own.format.heading import LONGEST_NAME
from woundlib.tables import document_of
from woundlib.tables.arranging import UNTITLED

FOLDER = "rules"
_LONGEST_SLUG = 80


@dataclass(frozen=True)
class Published:
    """A document's rule set, and the file that it came from. `notes` are for the host to read."""

    file: Path
    rules: RuleSet
    notes: tuple[str, ...] = ()

    @property
    def address(self) -> str:
        """Its page's address, from the file's name so that a change to the rules keeps it."""
        slug = slugify_unicode(self.file.stem.replace(".", "-"), "-")[:_LONGEST_SLUG]
        return f"{FOLDER}/{slug or 'ours'}"

    @property
    def source(self) -> str:
        """The path of its page among the site's Markdown files."""
        return f"{self.address}/index.md"


def read_all(files: list[Path]) -> list[Published]:
    """Each file's document. No two may have the same rules, or the same address."""
    found: list[Published] = []
    for new in [_with_lineage(_read(file)) for file in files]:
        for old in found:
            if old.rules.key == new.rules.key:
                raise BuildError(f"{old.file} and {new.file} hold the same rules: leave one out.")
            if old.address == new.address:
                raise BuildError(
                    f"{old.file} and {new.file} would both be at {new.address}/: rename one."
                )
        found.append(new)
    return found


def _with_lineage(published: Published) -> Published:
    """Whatever a host publishes at one address is a version of the same rules."""
    lineage = {"id": f"site{crc32(published.address.encode()):x}", "number": 1}
    document = {"lineage": lineage} | (published.rules.document or {})
    return replace(published, rules=rule_set(document))


def _read(file: Path) -> Published:
    try:
        reading = read_file(str(file))
        if reading.document:
            return Published(file, rule_set(reading.document))
        notes = [warning["text"] for table in reading.tables for warning in table["warnings"]]
        notes.append("Its effects are read from its wording: check them with `woundlib tables`.")
        name = file.stem[:LONGEST_NAME] if reading.tables[0]["title"] == UNTITLED else ""
        return Published(file, rule_set(document_of(reading.tables, name)), tuple(notes))
    except WoundError as error:
        raise BuildError(str(error) if str(file) in str(error) else f"{file}: {error}") from error
