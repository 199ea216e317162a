"""Reasoning about the room kinds."""
