"""The one quiet line that says how a phone stands with its table."""

from woundlib.core.text import counted

IN_STEP, UNSENT, BEHIND, JOINING = "in_step", "unsent", "behind", "joining"
OFFLINE, REFUSING, TOO_LARGE = "offline", "refusing", "too_large"
NEWER, APART, DIFFERENT, ENDED = "newer", "apart", "different", "ended"
_WORDS = {
    IN_STEP: "In step.",
    UNSENT: "",
    BEHIND: "Catching up.",
    JOINING: "Waiting for a phone that has the party.",
    OFFLINE: "The relay cannot be reached.",
    REFUSING: "The relay is refusing.",
    TOO_LARGE: "This party is too large for the relay. Send it as a file.",
    NEWER: "Someone here has a newer Woundbook. Update to see their changes.",
    APART: "Two phones differ. Choose a version.",
    DIFFERENT: "Another phone played a rule differently. Update both, and then send a link.",
    ENDED: "This table has ended. The party stays on this phone.",
}
_ALONE = "Nothing to send. No other phone has been heard this evening."


class Status:
    """Its `kind`, how many changes are `unsent`, and how many messages the table has `used` today.

    The table `is_slow` when it sends less often, to stay within its `allowance`. A phone that
    `is_alone` has heard no other this evening, and cannot know what the relay has forgotten.
    """

    def __init__(
        self, kind: str, unsent: int, used: int, allowance: int, *, is_slow: bool, is_alone: bool
    ) -> None:
        self.kind = kind
        self.unsent = unsent
        self.used = used
        self.allowance = allowance
        self.is_slow = is_slow
        self.is_alone = is_alone
        self.needs_link = kind in (REFUSING, TOO_LARGE, DIFFERENT) or (
            kind == OFFLINE and unsent > 0
        )
        waiting = f" {counted(unsent, 'change')} not sent yet." if unsent and kind != ENDED else ""
        self.text = _ALONE if is_alone and kind == IN_STEP else (_WORDS[kind] + waiting).strip()


class Peer:
    """Another phone, last heard so many seconds `ago`. No phone says that it is still there."""

    def __init__(self, role: str, member: str, real_dice: bool, ago: float) -> None:
        self.role = role
        self.member = member
        self.real_dice = real_dice
        self.ago = ago
