"""The player's own puzzles, and sharing."""
