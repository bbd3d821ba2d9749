"""The live table: its relay, and the screens of the GM, a player and a watcher."""
