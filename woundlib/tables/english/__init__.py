"""Suggests effects from English wording."""
