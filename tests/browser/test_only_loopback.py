"""No test browser can reach a server by its name, so none can reach the public relay."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error


@pytest.mark.causes_faults
def test_chromium_looks_up_no_name(page, site_url):
    # By itself, Chromium takes any name under .localhost for loopback.
    with pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(f"http://relay.localhost:{urlsplit(site_url).port}/")
