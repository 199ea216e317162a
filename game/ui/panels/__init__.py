"""The parts round a board: the toolbar, and what the side panel shows."""
