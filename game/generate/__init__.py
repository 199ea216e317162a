"""This package makes unique puzzles of a wanted size and tier."""
