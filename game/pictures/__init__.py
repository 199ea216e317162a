"""Reads a puzzle from a screenshot, a scan or a photo. See docs/pictures.md."""
