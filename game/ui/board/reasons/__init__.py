"""The pictures of hints: a page over the board, its ways side by side, and all pages on one sheet."""

from game.ui.board.reasons.page import draw_next_move, draw_question, draw_reason
from game.ui.board.reasons.png import hint_png
from game.ui.board.reasons.ways import ways_picture

__all__ = ["draw_next_move", "draw_question", "draw_reason", "hint_png", "ways_picture"]
