"""Turns a page's Markdown into content, and notes what that content needs."""
