"""The pictures of hints: a shot over the board, and all shots on one sheet."""

from game.ui.board.reasons.png import hint_png
from game.ui.board.reasons.shots import draw_next_move, draw_question, draw_shot

__all__ = ["draw_next_move", "draw_question", "draw_shot", "hint_png"]
