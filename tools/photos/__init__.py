"""Draws pictures of puzzles in many styles, to train the digit model and to measure the reader."""
