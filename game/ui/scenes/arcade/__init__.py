"""Generated puzzles: the daily ones, Endless and Rush."""
