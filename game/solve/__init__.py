"""Solution counting: the only place that knows the SAT solver."""
