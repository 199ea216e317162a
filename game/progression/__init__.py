"""What the player has achieved, and what follows from it: the Journey, the next level and the rewards."""
