"""The window, its loop and its input. Only this layer knows every scene."""
