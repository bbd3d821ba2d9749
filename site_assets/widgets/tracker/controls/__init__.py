"""The keyboard, Back and the wake lock."""
