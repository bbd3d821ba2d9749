"""The relay that a build names, and what its pages may then reach."""

import re

import pytest

from site_assets.builder.edition import read_edition
from site_assets.builder.errors import BuildError
from site_assets.builder.postbuild.policy import CHARSET, confine


@pytest.mark.parametrize(
    ("settings", "flag", "relay"),
    [
        (None, [], "https://ntfy.sh"),
        ({"relay": "https://relay.example.org/"}, [], "https://relay.example.org"),
        ({"relay": " HTTPS://Example.org:8443/Ntfy/ "}, [], "https://example.org:8443/Ntfy"),
        ({"relay": "https://example.org"}, ["http://127.0.0.1:2586"], "http://127.0.0.1:2586"),
        ({"relay": "https://example.org", "only": "grot"}, ["none"], ""),
        ({"relay": "None"}, [], ""),
        ({"relay": False}, [], ""),
    ],
)
def test_the_flag_overrules_the_file(tmp_path, settings, flag, relay):
    assert read_edition(tmp_path, settings, {"relay": flag}).relay == relay


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("example.org", "such as https://"),
        ("", "such as https://"),
        ("https://example.org; script-src *", "such as https://"),
        ('https://example.org/"><script>', "such as https://"),
        ("https://me:secret@example.org", "such as https://"),
        ("http://example.org", "needs https://"),
    ],
)
def test_what_could_not_be_a_relay_is_refused(tmp_path, given, cause):
    with pytest.raises(BuildError, match=cause):
        read_edition(tmp_path, {"relay": [given]})


@pytest.mark.parametrize(
    ("relay", "allowed"),
    [("", "'self' blob:"), ("https://example.org:8/ntfy", "'self' blob: https://example.org:8")],
)
def test_the_policy_allows_that_one_origin(relay, allowed):
    assert re.search("connect-src ([^;]*);", confine(CHARSET, relay))[1] == allowed
