"""The events of a party: recording them, ordering them and playing them again."""
