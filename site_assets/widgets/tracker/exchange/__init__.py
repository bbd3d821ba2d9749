"""What comes from another device or goes to one: links, backups, merges and rules."""
