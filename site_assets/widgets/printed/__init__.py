"""The tables, numbers and figures that the builder prints, and house rules print again."""
