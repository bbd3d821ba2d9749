"""A rule page's rollers, and the switches and character that they share."""
