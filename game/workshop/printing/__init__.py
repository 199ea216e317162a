"""Puzzles on paper: vector PDF."""
