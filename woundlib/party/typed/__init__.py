"""Reads foes and characters as people type and paste them."""
