"""Exporting tables. It is fetched with `woundlib.tables`."""
