"""The preview of a pasted table, which is also its editor."""
