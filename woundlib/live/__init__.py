"""The live table: what a phone sends to the others, when, and how it catches up.

Nothing here seals a message, reaches a relay or reads a clock. The page does those.
"""

from woundlib.live.invite import Invite
from woundlib.live.letter import GM, PLAYER, WATCHER
from woundlib.live.session import Session
from woundlib.live.view import round_text

__all__ = ["GM", "PLAYER", "WATCHER", "Invite", "Session", "round_text"]
