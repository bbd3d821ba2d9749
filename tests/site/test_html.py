"""Filling a template."""

import pytest

from site_assets.widgets.ui.html import html


@pytest.mark.parametrize("values", [["a"], ["a", "b", "c"]])
def test_a_template_takes_one_value_for_each_gap(values):
    with pytest.raises(IndexError):
        html("<p>{}</p><b>{}</b>", *values)
