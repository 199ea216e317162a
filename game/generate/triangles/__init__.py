"""These modules draft Shakashaka."""
