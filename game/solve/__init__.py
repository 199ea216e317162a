"""Solution counting: the only place that knows clingo."""
