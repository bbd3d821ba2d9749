"""Sharing a link or a text."""
