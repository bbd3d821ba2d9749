"""The comparison of rule sets on the odds page."""
