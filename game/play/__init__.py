"""One game in progress: moves, history, clock, and hint and check state."""
