"""The forms and menus for playing. One is open at a time."""
