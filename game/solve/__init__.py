"""This package counts solutions. It is the only place that knows clingo."""
