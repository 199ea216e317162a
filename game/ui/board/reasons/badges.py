"""Letters, step numbers and the question mark go into those corners of their cells where they hide the least."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.hints.explaining.figures import Dots, Figure, Letter, StepNumber, cells_under
from game.rules.grid import Cell, CellSet, cells_in
from game.ui.board.pen import Pen
from game.ui.graphics.theme import Colour

Corner = tuple[int, int]  # Its direction from the cell's centre: right, and down.

_TOP_LEFT, _TOP_RIGHT, _BOTTOM_RIGHT, _BOTTOM_LEFT = (-1, -1), (1, -1), (1, 1), (-1, 1)
_OFF_CENTRE = 0.29  # As a share of a cell.
_SAME_COLOUR = (24, 24, 24, 255)


class _Badge(NamedTuple):
    text: str
    colour: Colour
    share: float
    corners: tuple[Corner, ...]  # It takes the first of those that are equally free.


class Badges:
    """They are made before the evidence is drawn and drawn after it, and so can tell where it lies."""

    def __init__(self, pen: Pen, figures: Iterable[Figure], asked: CellSet) -> None:
        self._pen = pen
        self._at: dict[Cell, list[_Badge]] = defaultdict(list)
        theme = pen.theme
        figures = list(figures)
        self._dots = {point for each in figures if isinstance(each, Dots) for point in each.points}
        letters = [each for each in figures if isinstance(each, Letter)]
        for letter in dict.fromkeys(letters):
            self._add(
                letter.cells,
                _Badge(letter.letter, theme.ink, 0.38, (_BOTTOM_LEFT, _BOTTOM_RIGHT, _TOP_RIGHT, _TOP_LEFT)),
            )
        self._add(asked, _Badge("?", theme.hint, 0.36, (_BOTTOM_RIGHT, _BOTTOM_LEFT, _TOP_RIGHT, _TOP_LEFT)))
        for number in (each for each in figures if isinstance(each, StepNumber)):
            badge = _Badge(str(number.number), theme.trial, 0.32, (_TOP_RIGHT, _TOP_LEFT, _BOTTOM_RIGHT, _BOTTOM_LEFT))
            self._add(number.cells & ~cells_under(letters), badge)  # A letter is name enough.
        self._before = {cell: self._snapshot(cell) for cell in self._at}

    def _add(self, cells: CellSet, badge: _Badge) -> None:
        for cell in cells_in(cells & self._pen.visible):
            self._at[cell].append(badge)

    def _snapshot(self, cell: Cell) -> Surface:
        rect = self._pen.view.rect(cell)
        snapshot = Surface(rect.size)
        snapshot.blit(self._pen.surface, (0, 0), rect)
        return snapshot

    def _clutter(self, cell: Cell) -> dict[Corner, int]:
        """Counts for each corner the pixels of evidence there. A dot or a room's clue counts for all its corner."""
        pen = self._pen
        drawn = pygame.mask.from_threshold(self._snapshot(cell), (0, 0, 0), _SAME_COLOUR, self._before[cell])
        drawn.invert()
        side = max(1, round(pen.size * 0.44))
        square = pygame.Mask((side, side), fill=True)
        row, col = pen.puzzle.grid.place(cell)
        clutter = {}
        for corner in (_TOP_LEFT, _TOP_RIGHT, _BOTTOM_RIGHT, _BOTTOM_LEFT):
            is_right, is_down = (way > 0 for way in corner)
            has_clue = corner == _TOP_LEFT and cell in pen.puzzle.clue_texts
            has_dot = (row + is_down, col + is_right) in self._dots
            offset = is_right * (pen.size - side), is_down * (pen.size - side)
            clutter[corner] = side * side if has_clue or has_dot else drawn.overlap_area(square, offset)
        return clutter

    def draw(self) -> None:
        pen = self._pen
        clutter_at = {cell: self._clutter(cell) for cell in self._at}
        for cell, badges in self._at.items():
            clutter = clutter_at[cell]
            for badge in badges[: len(clutter)]:
                corner = min((each for each in badge.corners if each in clutter), key=clutter.__getitem__)
                del clutter[corner]
                at = Vector2(pen.view.rect(cell).center) + Vector2(corner) * pen.size * _OFF_CENTRE
                pen.badge((at.x, at.y), badge.text, badge.colour, badge.share)
