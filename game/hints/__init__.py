"""One reasoning engine serves the hint, the difficulty score and the generator."""
