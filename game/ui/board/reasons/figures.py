"""Draws the figures of a page."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.hints.engine.deduction import SOME_TRIANGLE
from game.hints.explaining import figures as shape
from game.hints.explaining.figures import Annotation, Dots, GridPoint, Letter, StepNumber, Tone, cells_under
from game.rules.grid import Cell, CellSet, cells_in, first_cell, has_cell, last_cell
from game.rules.marks import EMPTY, SHADED
from game.rules.triangles import STEPS
from game.ui.board.pen import Pen
from game.ui.board.reasons import strokes
from game.ui.board.tiles import border_width
from game.ui.graphics import sprites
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

    def __init__(self, pen: Pen, figures: Iterable[Annotation], asked: CellSet) -> None:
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


_PIECE_ALPHA = 215
_SMALLEST_WITH_TWO_OUTLINES = 22  # The side of a cell, in pixels.
_ARC_SEGMENTS = 18
_OVERLAP_SHARE = 0.68  # A rim of the black is left in view.


def colour_of(pen: Pen, tone: Tone) -> Colour:
    theme = pen.theme
    return {
        Tone.EVIDENCE: theme.evidence,
        Tone.SUPPOSED: theme.trial,
        Tone.RESULT: theme.hint,
        Tone.FAULT: theme.error,
    }[tone]


def _centre(pen: Pen, cell: Cell) -> Vector2:
    return Vector2(pen.view.rect(cell).topleft) + Vector2(pen.size / 2)


def _at(pen: Pen, point: GridPoint) -> Vector2:
    row, col = point
    return Vector2(pen.view.rect(0).topleft) + Vector2(col, row) * pen.size


def _to_the_side(pen: Pen, step: tuple[int, int]) -> Vector2:
    """Returns the way from a cell's centre to the middle of the side that this step crosses."""
    down, right = step
    return Vector2(right, down) * pen.size / 2


def _badge(pen: Pen, at: Vector2, text: str, colour: Colour, share: float) -> None:
    pen.badge((at.x, at.y), text, colour, share)


def _ghost(pen: Pen, ghost: shape.Ghost, colour: Colour) -> None:
    for cell in cells_in(ghost.cells & pen.visible):
        if ghost.mark == SOME_TRIANGLE:
            pen.some_triangle(cell, colour)
        else:
            pen.ghost(cell, ghost.mark, colour, 255 if ghost.mark == EMPTY else _PIECE_ALPHA)


def _wiped(pen: Pen, wiped: shape.Wiped, _colour: Colour) -> None:
    for _cell, rect in pen.view.rects(wiped.cells & pen.visible):
        inside_the_grid_lines = rect.inflate(-1, -1).move_to(bottomright=rect.bottomright)
        sprites.fill(pen.surface, pen.theme.paper, inside_the_grid_lines)
    pen.thick_borders(wiped.cells | pen.puzzle.grid.beside(wiped.cells))
    pen.clues(wiped.cells, pen.theme.ink)


def _hatch(pen: Pen, hatch: shape.Hatch, colour: Colour) -> None:
    pen.hatch(hatch.cells, colour, rises=True)


def _outline(pen: Pen, outline: shape.CellOutline, colour: Colour) -> None:
    """An outline runs inside its cells, clear of the thick borders. A result's lies inside any other."""
    grid = pen.puzzle.grid
    size = pen.size
    width = max(2, round(size / 18))
    gap = 0
    if pen.puzzle.rooms:
        width = min(width, max(3, round(size / 36)))  # Two outlines must pass outside a room's number.
        gap = border_width(size) + 1
        if outline.tone in (Tone.RESULT, Tone.SUPPOSED) and size >= _SMALLEST_WITH_TWO_OUTLINES:
            gap += width

    def holds(row: int, col: int) -> bool:
        cell = grid.cell_at(row, col)
        return cell is not None and has_cell(outline.cells, cell)

    def overhang(row: int, col: int, down: int, right: int) -> int:
        """Returns how far a side's line reaches into the next cell along it, to meet the line that follows."""
        if not holds(row, col):
            return -gap
        turns_outwards = holds(row + down, col + right)
        return gap + width if turns_outwards else 0

    for cell, rect in pen.view.rects(outline.cells & pen.visible):
        row, col = grid.place(cell)
        for down, right in STEPS.values():
            if holds(row + down, col + right):
                continue
            before = overhang(row - abs(right), col - abs(down), down, right)
            after = overhang(row + abs(right), col + abs(down), down, right)
            length = before + size + after
            across = gap if down + right < 0 else size - gap - width
            side = Rect(-before, across, length, width) if down else Rect(across, -before, width, length)
            sprites.fill(pen.surface, colour, side.move(rect.topleft))


def _walls(pen: Pen, walls: shape.Walls, colour: Colour) -> None:
    centre = _centre(pen, first_cell(walls.cells))
    for side in walls.sides:
        out = _to_the_side(pen, STEPS[side])
        along = out.rotate(90) * 0.9
        strokes.line(pen.surface, colour, [centre + out - along, centre + out + along], 2 * pen.stroke)


def _run(pen: Pen, run: shape.Run, colour: Colour) -> None:
    cells = list(cells_in(run.cells))
    start, end = _centre(pen, cells[0]), _centre(pen, cells[-1])
    way = (end - start).normalize() * pen.size
    pairs = (pair for pair in pairwise(cells) if pen.puzzle.has_border(*pair))
    crossings = [(_centre(pen, one) + _centre(pen, other)) / 2 for one, other in pairs]
    for at in crossings:
        half = way.rotate(90) * 0.44
        strokes.line(pen.surface, pen.theme.ink, [at - half, at + half], 2 * border_width(pen.size) + pen.stroke)
    strokes.line(pen.surface, colour, [start - way * 0.25, end + way * 0.34], pen.stroke, head=pen.size * 0.26)
    for at in crossings:
        strokes.dot(pen.surface, colour, at, pen.size * 0.22)


def _fence(pen: Pen, fence: shape.Fence, colour: Colour) -> None:
    grid = pen.puzzle.grid
    for cell in cells_in(fence.cells):
        centre = _centre(pen, cell)
        row, col = grid.place(cell)
        ends = [_centre(pen, other) for other in cells_in(grid.diagonal(1 << cell) & fence.cells) if other > cell]
        for down, right in STEPS.values():
            if grid.cell_at(row + down, col + right) is None:
                ends.append(centre + _to_the_side(pen, (down, right)))
        for end in ends:
            strokes.line(pen.surface, colour, [centre, end], pen.stroke * 1.3)
    for cell in cells_in(fence.cells):
        strokes.dot(pen.surface, colour, _centre(pen, cell), pen.size * 0.24)


def _spokes(pen: Pen, spokes: shape.Spokes, colour: Colour) -> None:
    hub = _centre(pen, spokes.hub)
    for cell in cells_in(spokes.cells & ~(1 << spokes.hub)):
        way = _centre(pen, cell) - hub
        strokes.line(pen.surface, colour, [hub + way * 0.36, hub + way * 0.74], pen.stroke * 0.8, head=pen.size * 0.2)


def _opposites(pen: Pen, pair: shape.Opposites, colour: Colour) -> None:
    one, other = _centre(pen, first_cell(pair.cells)), _centre(pen, last_cell(pair.cells))
    middle = (one + other) / 2
    for end in (one, other):
        tip = end.move_towards(middle, pen.size * 0.1)
        strokes.line(pen.surface, colour, [middle, tip], pen.stroke, head=pen.size * 0.22)
    strokes.dot(pen.surface, colour, middle, pen.size * 0.2)


def _angle(pen: Pen, angle: shape.Angle, colour: Colour) -> None:
    point = _at(pen, angle.point)
    first = Vector2(-pen.size, 0).rotate(45 * angle.start)
    radius = 0.8 if angle.span == 1 else 0.48
    arc = [point + first.rotate(45 * angle.span * at / _ARC_SEGMENTS) * radius for at in range(_ARC_SEGMENTS + 1)]
    strokes.tint(pen.surface, colour, 150, [point, *arc])
    arms = [point + first * 0.9, point, point + first.rotate(45 * angle.span) * 0.9]
    strokes.line(pen.surface, colour, arms, pen.stroke * 0.8)


def _path(pen: Pen, path: shape.SlantedLine, colour: Colour) -> None:
    points = [_at(pen, point) for point in path.points]
    if points[0] == points[-1]:
        strokes.tint(pen.surface, colour, 90 if path.tone is Tone.FAULT else 36, points)
    strokes.line(pen.surface, colour, points, pen.stroke * 1.1, head=pen.size * 0.3 if path.has_arrow else 0)


def _dots(pen: Pen, dots: shape.Dots, colour: Colour) -> None:
    for point in dots.points:
        strokes.dot(pen.surface, colour, _at(pen, point), pen.size * (0.34 if dots.tone is Tone.RESULT else 0.24))


def _cross(pen: Pen, cross: shape.Cross, colour: Colour) -> None:
    centre = (_centre(pen, first_cell(cross.cells)) + _centre(pen, last_cell(cross.cells))) / 2
    for side in cross.towards:
        centre += _to_the_side(pen, STEPS[side]) * 0.42
    reach = pen.size / (7 if cross.towards else 4)
    for arm in (Vector2(1, 1), Vector2(1, -1)):
        strokes.line(pen.surface, colour, [centre - arm * reach, centre + arm * reach], pen.stroke * 1.2)


def _overlap(pen: Pen, overlap: shape.Overlap, colour: Colour) -> None:
    centre = _centre(pen, first_cell(overlap.cells))
    outs = [_to_the_side(pen, STEPS[side]) for side in overlap.sides]
    middle = centre + sum(outs, Vector2()) * 2 / 3 / len(outs)
    for out in outs:
        quarter = centre, centre + out + out.rotate(90), centre + out - out.rotate(90)
        strokes.solid(pen.surface, colour, [middle.lerp(corner, _OVERLAP_SHARE) for corner in quarter])


def _count_label(pen: Pen, label: shape.CountLabel, colour: Colour) -> None:
    grid = pen.puzzle.grid
    last_row, _ = grid.place(last_cell(label.cells))
    bottom_left = first_cell(label.cells & grid.row_masks[last_row])
    at = _centre(pen, bottom_left) + Vector2(-0.1, 0.44) * pen.size
    if pen.visible >> bottom_left & 1:  # A small board has no margin to hang over.
        at.y = min(at.y, pen.surface.height - 0.24 * pen.size)
    _badge(pen, at, label.text, colour, 0.36)


# From the bottom up. The thick borders are drawn again between the two layers.
_Layer = dict[type[Annotation], Callable[[Pen, Any, Colour], None]]
_UNDER_BORDERS: _Layer = {shape.Wiped: _wiped, shape.Ghost: _ghost, shape.Hatch: _hatch, shape.CellOutline: _outline}
_OVER_BORDERS: _Layer = {
    shape.Walls: _walls, shape.Overlap: _overlap, shape.SlantedLine: _path, shape.Angle: _angle,
    shape.Spokes: _spokes, shape.Run: _run, shape.Fence: _fence, shape.Opposites: _opposites, shape.Dots: _dots,
    shape.Cross: _cross, shape.CountLabel: _count_label,
}  # fmt: skip
DRAWN_FIGURES = (*_UNDER_BORDERS, *_OVER_BORDERS, shape.StepNumber, shape.Letter)


def _draw_layer(pen: Pen, layer: _Layer, figures: list[Annotation]) -> None:
    for figure_type, draw in layer.items():
        for figure in figures:
            if type(figure) is figure_type:
                draw(pen, figure, colour_of(pen, figure.tone))


def draw_figures(pen: Pen, figures: Iterable[Annotation], asked: CellSet = 0) -> None:
    """A cell that is `asked` gets a question mark in a corner."""
    figures = list(figures)
    _draw_layer(pen, _UNDER_BORDERS, figures)
    pen.thick_borders(cells_under(figures))
    if not pen.puzzle.stars:  # A star leaves its cell's clue in view.
        shaded = (each for each in figures if isinstance(each, shape.Ghost) and each.mark == SHADED)
        pen.clues(cells_under(shaded), pen.theme.paper)
    badges = Badges(pen, figures, asked)
    _draw_layer(pen, _OVER_BORDERS, figures)
    badges.draw()
