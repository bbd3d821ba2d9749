"""The widgets: they turn woundlib's results into HTML, and taps into its actions.

They hold no rule and know no rule set by name. Only `browser` touches the browser, so the rest
also runs at build time and in tests.

A widget reaches the browser through `Host`, which the builder and the tests replace. `Page`
repaints the slots whose HTML has changed, and restores focus. Collecting garbage, writing the
address and working out odds wait until the result shows. House rules remake the rollers, and
refill each element that has `data-number`, `data-table` or `data-odds`.

To add a kind of widget, give it a folder, a place in the import contract in `pyproject.toml`, a
`:::` line in `builder/markdown/blocks.py`, and a branch in `kinds.py`.
"""
