"""Who is in a party at one moment, and how they stand. None of it changes in place."""
