"""A saved board on screen: its toolbar, its side panel, the pause and the win."""
