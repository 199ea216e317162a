"""The night run in the window. These scenes only show what `game.night` decides."""
