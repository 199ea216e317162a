"""These modules draft the kinds in which cells are shaded."""
