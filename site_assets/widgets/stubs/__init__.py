"""Small stand-ins for house rules, exports and the party, which fetch the rest when needed."""
