"""The help book."""
