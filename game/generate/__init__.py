"""Makes unique puzzles of a wanted size and tier."""
