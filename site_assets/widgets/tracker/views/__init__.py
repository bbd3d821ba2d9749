"""The party as HTML: its rows, its cards and the frame around them."""
