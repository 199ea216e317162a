"""Programs that make the game's data, measure it and build it."""
