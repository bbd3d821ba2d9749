"""Saves and backups, in every version of their format."""
