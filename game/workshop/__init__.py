"""The wing for the player's own puzzles: bringing them in, setting them and printing them."""
