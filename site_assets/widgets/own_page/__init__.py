"""The page for a group's own tables: pasting, playing and keeping them."""
