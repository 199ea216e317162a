"""This package has puzzles, marks, each rule once, and the six kinds as lists of rules."""
