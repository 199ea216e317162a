"""The player's notes on a board, and the first guess of each trial."""

from collections.abc import Mapping

from game.play.game import SOME_PIECE
from game.rules.marks import UNDECIDED
from game.ui.board.pen import Pen
from game.ui.board.tiles import piece
from game.ui.graphics import sprites
from game.ui.graphics.theme import Colour

_CORNERS = {"1": (1, -1), "2": (-1, -1), "3": (-1, 1), "4": (1, 1)}


def draw_note_signs(pen: Pen, cell: int, note: str, colour: Colour) -> None:
    """Each candidate is small, and lies in the corner that it would blacken."""
    x, y = pen.view.rect(cell).center
    if note == SOME_PIECE:
        pen.some_triangle(cell, colour)
        return
    for mark in note:
        centre = x + _CORNERS[mark][0] * pen.size * 0.23, y + _CORNERS[mark][1] * pen.size * 0.23
        sprites.blit_centred(pen.surface, piece(mark, False, max(2, round(pen.size * 0.36)), colour), centre)


def draw_notes(pen: Pen, notes: Mapping[int, str], marks: str) -> None:
    for cell, note in notes.items():
        if marks[cell] == UNDECIDED and pen.visible >> cell & 1:
            draw_note_signs(pen, cell, note, pen.theme.trial)


def draw_guesses(pen: Pen, guesses: Mapping[int, int]) -> None:
    for depth, cell in guesses.items():
        if pen.visible >> cell & 1:
            pen.badge(
                pen.view.rect(cell).inflate(-pen.size // 3, -pen.size // 3).topright, str(depth), pen.theme.ink, 0.36
            )
