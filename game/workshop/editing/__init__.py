"""Setting puzzles: changes to a draft, and what the engine can tell of it."""
