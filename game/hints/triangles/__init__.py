"""Reasoning about Shakashaka."""
