"""The mouse and the keyboard on a board, in play and in the editor."""
