"""Draws boards and turns gestures on them into moves."""
