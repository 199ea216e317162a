"""The game's world: the districts, their skies and houses, and the guide."""
