"""Makes words from events and states. Nothing reads those words back."""
