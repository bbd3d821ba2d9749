"""The page that holds the widgets, and what it needs from a browser."""
