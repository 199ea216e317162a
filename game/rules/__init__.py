"""Puzzles, marks, each rule once, and the six kinds as lists of rules."""
