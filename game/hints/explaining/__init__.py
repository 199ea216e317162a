"""This package turns a deduction into a short animation on the board, with one sentence for each step."""
