"""Party members, as stand-ins for a roller's sample character."""

from site_assets.widgets.page.page import Page
from woundlib.core.compat import Any, Callable, Sequence


def offer_members(page: Page, profiles: Sequence[Any], then: Callable[[], None]) -> None:
    """Fetch the party, if there is one, and let each profile roll for its members."""
    host = page.host

    def attach(loaded: bool) -> None:
        if loaded:
            from site_assets.widgets.tracker.saving.members import Members
            from site_assets.widgets.tracker.saving.storage import PartyStorage

            storage = PartyStorage(page)
            for profile in profiles:
                profile.members = Members(storage, profile.rules)
                # Once somebody has rolled or typed, whom they roll for must not change under them.
                if not (page.is_used or profile.is_mid_roll()):
                    profile.prefer_member()
        then()

    if [key for key in host.store.keys() if key.startswith("party.")]:  # noqa: SIM118
        host.load(["tracker"] + [f"rules-{key}" for key in host.rules], attach)
    elif [profile for profile in profiles if profile.member_id]:
        then()
