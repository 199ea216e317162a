"""The player's notes on a board, and the first guess of each trial."""

from collections.abc import Mapping

import pygame

from game.play.notes import SOME_PIECE, Notes, links
from game.rules.grid import Cell
from game.rules.kinds import kind_of
from game.rules.marks import SHADED, UNDECIDED
from game.ui.board.pen import Pen
from game.ui.board.tiles import BLACK_CORNERS, piece_sprite
from game.ui.graphics import sprites
from game.ui.graphics.theme import Colour, mix

# These are shares of a cell.
_CANDIDATE_SIZE = 0.36
_CANDIDATES_APART = 0.46
_LINK_END = 0.24


def _draw_link(pen: Pen, ends: tuple[Cell, Cell], colour: Colour) -> None:
    start, end = (pen.view.rect(cell).center for cell in ends)
    pygame.draw.line(pen.surface, colour, start, end, pen.stroke)
    size = max(6, round(pen.size * _LINK_END))
    for centre in (start, end):
        sprites.blit_centred(pen.surface, sprites.disc(size, colour), centre)


def draw_note_signs(pen: Pen, cell: Cell, note: str, colour: Colour) -> None:
    """Each candidate is small, and lies in the corner that it would blacken."""
    x, y = pen.view.rect(cell).center
    if not kind_of(pen.puzzle).piece.has_corners:
        if SOME_PIECE in note:
            small = piece_sprite(SHADED, pen.puzzle.stars > 0, pen.size, colour, share=0.5)
            sprites.blit_centred(pen.surface, small, (x, y))
        return
    if note == SOME_PIECE:
        pen.some_triangle(cell, colour)
        return
    for mark in note:
        right, down = (side - 0.5 for side in BLACK_CORNERS[mark])
        centre = x + right * pen.size * _CANDIDATES_APART, y + down * pen.size * _CANDIDATES_APART
        sprite = piece_sprite(mark, False, max(2, round(pen.size * _CANDIDATE_SIZE)), colour)
        sprites.blit_centred(pen.surface, sprite, centre)


def draw_notes(pen: Pen, notes: Notes, marks: str) -> None:
    """In the room kinds they are pencil grey, as blue squares would look like a trial's."""
    theme = pen.theme
    colour = theme.trial if kind_of(pen.puzzle).piece.has_corners else mix(theme.piece, theme.paper, 0.45)
    for one, other in links(pen.puzzle.grid, notes):
        # A link stays when one end is empty, as it then says the most.
        is_open = UNDECIDED in (marks[one], marks[other]) and SHADED not in (marks[one], marks[other])
        if is_open and (pen.is_visible(one) or pen.is_visible(other)):
            _draw_link(pen, (one, other), colour)
    for cell, note in notes.items():
        if marks[cell] == UNDECIDED and pen.is_visible(cell):
            draw_note_signs(pen, cell, note, colour)


def draw_guesses(pen: Pen, guesses: Mapping[int, Cell]) -> None:
    for depth, cell in guesses.items():
        if pen.is_visible(cell):
            pen.badge(pen.inner_rect(cell).topright, str(depth), pen.theme.ink, 0.36)
