"""One folder for each area of the game. Areas do not import each other: they lead to each other by routes."""
