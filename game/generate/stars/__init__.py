"""These modules draft the kinds with stars."""
