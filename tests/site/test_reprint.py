import pytest

from site_assets.builder.errors import BuildError
from site_assets.builder.markdown.reprint import reprinted

PAGE = """# Title

Credit.

## Hits { #hits }

Lose [HP](glossary.md#hp). *ruling*{.mark}

Try it:
{ .on-screen }

::: roller grot hit

!!! example

    Mungo is hit.

::: table grot wound

## Rulings {#rulings}

### Fine points {#fine}

Small print.

## Rest {#rest}

Sleep {{ grot.care_bonus }}.
"""


def test_a_reprint_keeps_the_rules_and_tables_of_the_sections_that_are_wanted():
    assert reprinted(PAGE, ["rulings"]).split("\n\n") == [
        "## Hits { #hits }",
        "Lose HP.",
        "::: table grot wound",
        "## Rest {#rest}",
        "Sleep {{ grot.care_bonus }}.\n",
    ]


def test_a_section_that_has_been_renamed_fails_the_build():
    with pytest.raises(BuildError, match="#example"):
        reprinted(PAGE, ["example"])
