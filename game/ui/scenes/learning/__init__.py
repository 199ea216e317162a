"""What a player learns from their own solves: the review, the drills, and the sky of their techniques."""
