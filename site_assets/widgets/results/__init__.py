"""A result and a question, as the rollers and the tracker both show them."""
