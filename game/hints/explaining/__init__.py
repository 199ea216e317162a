"""This package turns a deduction into pages, each with one sentence and one picture."""
