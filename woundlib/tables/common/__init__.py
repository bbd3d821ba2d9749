"""Ranges, dice and limits, which both the formats and the languages need."""
