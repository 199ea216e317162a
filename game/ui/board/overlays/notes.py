"""The player's notes on a board, and the first guess of each trial."""

from collections.abc import Mapping

from game.play.game import SOME_PIECE
from game.rules.grid import Cell
from game.rules.marks import UNDECIDED
from game.ui.board.pen import Pen
from game.ui.board.tiles import BLACK_CORNERS, piece_sprite
from game.ui.graphics import sprites
from game.ui.graphics.theme import Colour

# Both are shares of a cell.
_CANDIDATE_SIZE = 0.36
_CANDIDATES_APART = 0.46


def draw_note_signs(pen: Pen, cell: Cell, note: str, colour: Colour) -> None:
    """Each candidate is small, and lies in the corner that it would blacken."""
    x, y = pen.view.rect(cell).center
    if note == SOME_PIECE:
        pen.some_triangle(cell, colour)
        return
    for mark in note:
        right, down = (side - 0.5 for side in BLACK_CORNERS[mark])
        centre = x + right * pen.size * _CANDIDATES_APART, y + down * pen.size * _CANDIDATES_APART
        sprite = piece_sprite(mark, False, max(2, round(pen.size * _CANDIDATE_SIZE)), colour)
        sprites.blit_centred(pen.surface, sprite, centre)


def draw_notes(pen: Pen, notes: Mapping[Cell, str], marks: str) -> None:
    for cell, note in notes.items():
        if marks[cell] == UNDECIDED and pen.is_visible(cell):
            draw_note_signs(pen, cell, note, pen.theme.trial)


def draw_guesses(pen: Pen, guesses: Mapping[int, Cell]) -> None:
    for depth, cell in guesses.items():
        if pen.is_visible(cell):
            pen.badge(pen.inner_rect(cell).topright, str(depth), pen.theme.ink, 0.36)
