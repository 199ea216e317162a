"""Pictured cards that lead somewhere: to a board, or to a way to play."""
