"""What ships with the game: the level packs and the Journey's chapters."""
