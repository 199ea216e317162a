"""The window: its loop, scenes, widgets and board painters. Nothing outside it imports pygame."""
