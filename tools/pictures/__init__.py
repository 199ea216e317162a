"""These modules check drawings, and set puzzles on them."""
