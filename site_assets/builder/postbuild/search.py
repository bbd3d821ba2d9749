"""Improves Material's search index: rows and terms, names, other spellings, and rules first."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

from site_assets.builder.markdown.landmarks import Entry

INDEX = "search/search_index.json"
MANUAL = "manual/"
# Low enough that the manual comes after a mention in the rules, unless a heading is typed whole.
MANUAL_BOOST = 1e-5
# These sections of a rule page mention every rule, and state none.
COMMENTARY = ("rulings", "example", "using-this-with")
COMMENTARY_BOOST = 0.1
# Each pair is a pattern in the site's British English, and how else a player may type it.
SPELLINGS = [
    (r"(\w{3,})is(e|es|ed|ing|ation)\b", r"\1iz\2"),
    (r"(\w{3,})ys(e|es|ed|ing)\b", r"\1yz\2"),
    (r"(\w{3,})our(s|ed|ing)?\b", r"\1or\2"),
    (r"(def|off|lic)ence", r"\1ense"),
    (r"\bhaem(\w+)", r"hem\1"),
    (r"\bgrey", "gray"),
    (r"\bpeg[- ]leg", "pegleg"),
    (r"\bpegleg", "peg leg"),
    (r"\bdeathclock", "death clock"),
]
# Material shows only the title, the text and the tags, and searches any field that is listed.
SPELLING_FIELDS = {"title": "title_spellings", "text": "text_spellings"}
# Material parts words only at spaces and hyphens, so "(DR)" and "torso," would not be found.
PUNCTUATION = r"[,.?!()/]+"


def other_spellings(text: str) -> str:
    """The words of `text` that can be spelled another way, spelled that way."""
    found = [
        word.expand(other)
        for pattern, other in SPELLINGS
        for word in re.finditer(pattern, text, re.IGNORECASE)
    ]
    return " ".join(found)


def improve(site: Path, entries: dict[str, list[Entry]]) -> None:
    """Rewrite a built site's index, with the `entries` that are listed by their page's URL."""
    file = site / INDEX
    if not file.exists():
        return
    index = json.loads(file.read_text("utf-8"))
    documents = {document["location"]: document for document in index["docs"]}
    for url, places in entries.items():
        if url in documents:
            for entry in places:
                _add(documents, url, entry)
    index["docs"] = list(documents.values())
    index["config"]["separator"] += "|" + PUNCTUATION
    fields = index["config"]["fields"]
    fields["names"] = fields["title"]
    for field, spelled in SPELLING_FIELDS.items():
        fields[spelled] = fields[field]
    for document in documents.values():
        _polish(document)
    file.write_text(json.dumps(index, separators=(",", ":")), "utf-8")


def _add(documents: dict[str, dict[str, Any]], url: str, entry: Entry) -> None:
    location = f"{url}#{entry.anchor}" if entry.anchor else url
    if entry.text is not None:
        document = documents.setdefault(location, {"location": location})
        document |= {"title": escape(entry.title), "text": escape(entry.text)}
    if location in documents:
        names = [name.lower() for name in entry.names or [entry.title]]
        names += [re.sub(pattern, other, name) for name in names for pattern, other in SPELLINGS]
        documents[location]["names"] = escape(" | ".join(dict.fromkeys(names)), quote=False)


def _polish(document: dict[str, Any]) -> None:
    location = document["location"]
    # As paragraphs, a list's items are cut short in a result like any other text.
    document["text"] = re.sub(r"</?[ou]l>", "", document["text"]).replace("li>", "p>")
    if location.startswith(MANUAL):
        document.setdefault("boost", MANUAL_BOOST)
    elif location.partition("#")[2] in COMMENTARY:
        document.setdefault("boost", COMMENTARY_BOOST)
    for field, spelled in SPELLING_FIELDS.items():
        if words := other_spellings(document[field]):
            document[spelled] = words
