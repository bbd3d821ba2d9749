"""Reads wound tables from whatever a group pastes or opens, and writes them for other tools.

A table is plain JSON, in the form that a rule document holds, with a list of `warnings`.
These names are for the site and the command line, and are not promised to other programs.
"""

from woundlib.tables.common.mending import mended, warnings
from woundlib.tables.common.ranges import read_range
from woundlib.tables.english import suggestions
from woundlib.tables.exports import FORMS, export, table_of
from woundlib.tables.formats.found import whole_text
from woundlib.tables.reader import Reading, document_of, read_tables

__all__ = [
    "FORMS",
    "Reading",
    "document_of",
    "export",
    "mended",
    "read_range",
    "read_tables",
    "suggestions",
    "table_of",
    "warnings",
    "whole_text",
]
