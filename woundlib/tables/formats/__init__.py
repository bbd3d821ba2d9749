"""Finds the rows of a table in Markdown, HTML, plain text, CSV and Foundry's JSON."""
