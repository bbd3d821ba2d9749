"""House rules: documents that change a built-in rule set."""
