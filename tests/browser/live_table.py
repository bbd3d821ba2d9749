"""A GM and their players, each on a phone of their own."""

from playwright.sync_api import expect

from tests.browser.tracker import Tracker


def go_live(gm):
    """Go live, and return the invite."""
    gm.tap("Share", "Go live")
    expect(gm.panel).to_contain_text("cannot read them")
    gm.tap("Go live")
    link = gm.field("Invite link").input_value()
    gm.tap("Close")
    return link


def join(page, site_url, link, name, seed):
    phone = Tracker(page, site_url, seed).open(fragment=link[link.index("#") :])
    phone.tap("Join", name)
    return phone


def status(phone):
    return phone.root.locator(".wb-status")


def in_step(*phones):
    for phone in phones:
        expect(status(phone)).to_have_text("In step.")
        expect(phone.page.locator("html")).to_have_attribute("data-live", "")


def topic_of(phone):
    (key,) = [key for key in phone.stored() if key.startswith("live.")]
    return key.removeprefix("live.")


def posts_of(context):
    """A list that gains the body of each POST from any tab of a browser."""
    posts = []
    context.on("request", lambda it: it.method == "POST" and posts.append(it.post_data))
    return posts
