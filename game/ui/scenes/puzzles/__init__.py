"""Where a puzzle is chosen."""
