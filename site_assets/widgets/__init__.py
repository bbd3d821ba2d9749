"""The widgets: they turn woundlib's results into HTML, and taps into its actions.

They hold no rule and know no rule set by name. Only `browser` touches the browser, so the rest
also runs at build time and in tests.
"""
