"""Learning and climbing: lessons, practice boards and the levels."""
