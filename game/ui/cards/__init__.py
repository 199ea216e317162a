"""The cards and tiles from which the player picks a board or a place to go."""
