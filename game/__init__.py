"""Shakawake. This package is internal: the public surface is the command line, formats and saves."""

__version__ = "1.0.0"
