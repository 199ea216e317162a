"""One reasoning engine for the hint, the difficulty score and the generator."""
