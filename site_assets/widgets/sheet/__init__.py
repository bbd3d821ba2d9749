"""What a printed sheet needs besides its text."""
