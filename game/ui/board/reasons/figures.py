"""Draws the annotations of an explanation, each as far as it has grown."""

from collections.abc import Callable, Container, Iterable, Mapping
from itertools import compress, pairwise
from typing import Any

from pygame import SRCALPHA, Rect, Surface, Vector2

from game.hints.engine.deduction import SOME_TRIANGLE
from game.hints.explaining import figures as shape
from game.hints.explaining.figures import Annotation, Spot, Tone, cells_under
from game.rules.grid import Cell, CellSet, cells_in, first_cell, has_cell, last_cell, only_first
from game.rules.marks import EMPTY, SHADED, TRIANGLES
from game.rules.triangles import BLACK_SIDES, STEPS
from game.ui.board.pen import Pen
from game.ui.board.reasons import strokes
from game.ui.board.tiles import border_width
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import WHITE, Colour, Theme, mix

_OFF_CENTRE = 0.3  # Of a number or a question mark, as a share of a cell.
_BADGE = 0.38
_PIECE_ALPHA = 240
_LEAST_GROWTH = 0.1  # A line of no length has no direction.
LARGEST_LIT_POCKET = 12
_SMALLEST_WITH_TWO_OUTLINES = 22  # The side of a cell, in pixels.
_ROOMY_CELL = 44
_ARC_SEGMENTS = 18
_TINT = 0.3
_CORNERS = (1, -1), (-1, -1), (1, 1), (-1, 1)


def colour_of(theme: Theme, tone: Tone) -> Colour:
    return {
        Tone.EVIDENCE: theme.evidence,
        Tone.SUPPOSED: theme.trial,
        Tone.INNER: theme.inner_trials[1],
        Tone.RESULT: theme.hint,
        Tone.FAULT: theme.error,
    }[tone]


def _centre(pen: Pen, cell: Cell) -> Vector2:
    return Vector2(pen.view.rect(cell).topleft) + Vector2(pen.size / 2)


def _at(pen: Pen, point: Spot) -> Vector2:
    row, col = point
    return Vector2(pen.view.rect(0).topleft) + Vector2(col, row) * pen.size


def _to_the_side(pen: Pen, step: tuple[int, int]) -> Vector2:
    """Returns the way from a cell's centre to the middle of the side that this step crosses."""
    down, right = step
    return Vector2(right, down) * pen.size / 2


def _badge(pen: Pen, at: Vector2, text: str, colour: Colour, share: float) -> None:
    """On a large cell it takes a smaller share, and so hides less."""
    pen.badge((at.x, at.y), text, colour, share * min(1, (_ROOMY_CELL / pen.size) ** 0.5))


def _ghost(pen: Pen, ghost: shape.Ghost, colour: Colour, growth: float) -> None:
    """A piece inside a second guess is striped, so that it differs without colour."""
    for cell in cells_in(ghost.cells & pen.visible):
        if ghost.mark == SOME_TRIANGLE:
            pen.some_triangle(cell, colour)
        else:
            pen.ghost(cell, ghost.mark, colour, round(growth * (255 if ghost.mark == EMPTY else _PIECE_ALPHA)))
    if ghost.tone is Tone.INNER and ghost.mark != EMPTY:
        pen.hatch(ghost.cells, pen.theme.paper, rises=False)


def _tried(pen: Pen, tried: shape.Tried, colour: Colour, growth: float) -> None:
    pen.ghost(first_cell(tried.cells), SHADED, mix(pen.theme.paper, colour, 0.55), round(growth * 255))
    pen.clues(tried.cells, pen.theme.ink)


def _wiped(pen: Pen, wiped: shape.Wiped, _colour: Colour, growth: float) -> None:
    for _cell, rect in pen.view.rects(wiped.cells & pen.visible):
        inside_the_grid_lines = rect.inflate(-1, -1).move_to(bottomright=rect.bottomright)
        sprites.fill(pen.surface, pen.theme.paper, inside_the_grid_lines)
    pen.thick_borders(wiped.cells | pen.puzzle.grid.beside(wiped.cells))
    pen.clues(wiped.cells, pen.theme.ink)


def _hatch(pen: Pen, hatch: shape.Hatch, colour: Colour, growth: float) -> None:
    """It floods its cells from the first."""
    fronts = [only_first(hatch.cells)]
    while growth < 1 and (wider := fronts[-1] | (pen.puzzle.grid.beside(fronts[-1]) & hatch.cells)) != fronts[-1]:
        fronts.append(wider)
    flooded = fronts[int(growth * len(fronts))] if growth < 1 else hatch.cells
    if hatch.cells.bit_count() <= LARGEST_LIT_POCKET:
        pen.wash(flooded, colour, 40)
    pen.hatch(flooded, colour, rises=True)


def _outline(pen: Pen, outline: shape.CellOutline, colour: Colour, growth: float) -> None:
    """An outline runs inside its cells, clear of the thick borders. A result's lies inside any other."""
    grid = pen.puzzle.grid
    size = pen.size
    width = max(2, round(size / 18))
    gap = 0
    if pen.puzzle.rooms:
        width = min(width, max(3, round(size / 36)))  # Two outlines must pass outside a room's number.
        gap = border_width(size) + 1
        if outline.tone in (Tone.RESULT, Tone.SUPPOSED, Tone.INNER) and size >= _SMALLEST_WITH_TWO_OUTLINES:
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


def _walls(pen: Pen, walls: shape.Walls, colour: Colour, growth: float) -> None:
    centre = _centre(pen, first_cell(walls.cells))
    for side in walls.sides:
        out = _to_the_side(pen, STEPS[side])
        along = out.rotate(90) * 0.9
        strokes.line(pen.surface, colour, [centre + out - along, centre + out + along], 2 * pen.stroke)


def _run(pen: Pen, run: shape.Run, colour: Colour, growth: float) -> None:
    cells = list(cells_in(run.cells))
    start, end = _centre(pen, cells[0]), _centre(pen, cells[-1])
    way = (end - start).normalize() * pen.size
    arrow = [start - way * 0.25, start.lerp(end, growth) + way * 0.34]
    strokes.line(pen.surface, colour, arrow, pen.stroke, head=pen.size * 0.26)
    for one, other in pairwise(cells):
        if pen.puzzle.has_border(one, other):
            strokes.dot(pen.surface, colour, (_centre(pen, one) + _centre(pen, other)) / 2, pen.size * 0.22)


def _fence(pen: Pen, fence: shape.Fence, colour: Colour, growth: float) -> None:
    grid = pen.puzzle.grid
    for cell in cells_in(fence.cells):
        centre = _centre(pen, cell)
        row, col = grid.place(cell)
        ends = [_centre(pen, other) for other in cells_in(grid.diagonal(1 << cell) & fence.cells) if other > cell]
        for down, right in STEPS.values():
            if grid.cell_at(row + down, col + right) is None and not has_cell(grid.diagonal_twice(fence.cells), cell):
                ends.append(centre + _to_the_side(pen, (down, right)))
        for end in ends:
            strokes.line(pen.surface, colour, [centre, centre.lerp(end, growth)], pen.stroke * 1.3)
    for cell in cells_in(fence.cells):
        strokes.dot(pen.surface, colour, _centre(pen, cell), pen.size * 0.24)


def _spokes(pen: Pen, spokes: shape.Spokes, colour: Colour, growth: float) -> None:
    hub = _centre(pen, spokes.hub)
    for cell in cells_in(spokes.cells & ~(1 << spokes.hub)):
        way = _centre(pen, cell) - hub
        strokes.line(pen.surface, colour, [hub + way * 0.36, hub + way * 0.74], pen.stroke * 0.8, head=pen.size * 0.2)


def _opposites(pen: Pen, pair: shape.Opposites, colour: Colour, growth: float) -> None:
    one, other = _centre(pen, first_cell(pair.cells)), _centre(pen, last_cell(pair.cells))
    middle = (one + other) / 2
    for end in (one, other):
        tip = end.move_towards(middle, pen.size * 0.1)
        strokes.line(pen.surface, colour, [middle, tip], pen.stroke, head=pen.size * 0.22)
    strokes.dot(pen.surface, colour, middle, pen.size * 0.2)


def _bad_corner(pen: Pen, corner: shape.BadCorner, colour: Colour, growth: float) -> None:
    """The area is opaque, so that it reads as one shape whatever marks its cells have."""
    point, *others = (_at(pen, each) for each in corner.outline)
    first, *_between, last = others
    strokes.solid(pen.surface, mix(pen.theme.paper, colour, _TINT * growth), [point, *others])
    for cell in cells_in(corner.empty & corner.cells):
        sprites.blit_centred(pen.surface, sprites.disc(round(pen.size / 6), pen.theme.ink), pen.view.rect(cell).center)
    arm = (first - point).normalize() * pen.size
    span = arm.angle_to(last - point) % 360
    radius = growth * (0.55 if span < 90 else 0.33)
    arc = [point + arm.rotate(span * at / _ARC_SEGMENTS) * radius for at in range(_ARC_SEGMENTS + 1)]
    for end in compress((first, last), corner.black_ends):
        strokes.line(pen.surface, colour, [point, end], pen.stroke * 1.2)
    strokes.solid(pen.surface, colour, [point, *arc])


def _path(pen: Pen, path: shape.SlantedLine, colour: Colour, growth: float) -> None:
    points = [_at(pen, point) for point in path.points]
    is_closed = points[0] == points[-1]
    origin = (points[0] + points[2]) / 2 if is_closed else points[0]
    origin = _at(pen, path.grows_from) if path.grows_from else origin
    points = [origin.lerp(point, growth) for point in points]
    if is_closed and path.tone is Tone.FAULT:
        strokes.tint(pen.surface, mix(pen.theme.paper, colour, _TINT), points, pen.theme.paper)
    width = pen.stroke * (2.2 if len(points) == 2 and path.tone is not Tone.FAULT else 1)  # A lone side stands out.
    strokes.line(pen.surface, colour, points, width, head=pen.size * 0.3 if path.has_arrow else 0)


def _dots(pen: Pen, dots: shape.Dots, colour: Colour, growth: float) -> None:
    side = growth * pen.size * (0.36 if dots.tone is Tone.RESULT else 0.2)
    for point in dots.points:
        strokes.dot(pen.surface, colour, _at(pen, point), side)


def _cross(pen: Pen, cross: shape.Cross, colour: Colour, growth: float) -> None:
    centre = (_centre(pen, first_cell(cross.cells)) + _centre(pen, last_cell(cross.cells))) / 2
    reach = growth * pen.size / 4
    for arm in (Vector2(1, 1), Vector2(1, -1)):
        strokes.line(pen.surface, colour, [centre - arm * reach, centre + arm * reach], pen.stroke * 1.2)


def _blocked(pen: Pen, blocked: shape.Blocked, colour: Colour, growth: float) -> None:
    _badge(pen, _at(pen, blocked.spot), "×", colour, 0.34 * growth)


def notes_sprite(annotations: Iterable[Annotation], theme: Theme, height: int) -> Surface:
    """Sets the notes among the annotations in pills, one below the other."""
    notes = [each for each in annotations if isinstance(each, shape.Note)]
    labels = [lettering.text(str(note.text), round(height * 0.68), WHITE, bold=True) for note in notes]
    sheet = Surface((max((label.width + height for label in labels), default=0), len(notes) * (height + 2)), SRCALPHA)
    for at, (note, label) in enumerate(zip(notes, labels)):
        pill = Rect(0, at * (height + 2), label.width + height, height).move_to(centerx=sheet.width // 2)
        sprites.rounded(sheet, pill, colour_of(theme, note.tone), height)
        sprites.blit_centred(sheet, label, pill.center)
    return sheet


def _draw_badges(pen: Pen, growths: Mapping[Annotation, float], asked: CellSet) -> None:
    """In Shakashaka a cell has one place for a badge, so each sort covers the one before."""
    marks = {cell: each.mark for each in growths if isinstance(each, shape.Ghost) for cell in cells_in(each.cells)}
    taken = [_at(pen, each.outline[0]) for each in growths if isinstance(each, shape.BadCorner)]
    taken += (_at(pen, each.spot) for each in growths if isinstance(each, shape.Blocked))
    taken += (_at(pen, point) for each in growths if isinstance(each, shape.SlantedLine) for point in each.points)

    def draw(cell: Cell, sign: str, colour: Colour, in_a_room: tuple[int, int], growth: float) -> None:
        """A room's clue stands at the top left. Shakashaka's reasons lie in the white, so there black comes first."""
        ways = [Vector2(corner) * _OFF_CENTRE * pen.size for corner in ([in_a_room] if pen.puzzle.rooms else _CORNERS)]
        if (mark := marks.get(cell, EMPTY)) in TRIANGLES:
            ways.insert(0, sum((_to_the_side(pen, STEPS[side]) for side in BLACK_SIDES[mark]), Vector2()) * 0.44)
        spots = (_centre(pen, cell) + way for way in ways)
        spot = min(spots, key=lambda spot: any(each.distance_to(spot) < pen.size / 3 for each in taken))
        _badge(pen, spot, sign, colour, _BADGE * growth)

    for cell in cells_in(asked):
        draw(cell, "?", pen.theme.hint, (1, 1), 1)
    for refuted in (each for each in growths if isinstance(each, shape.Refuted)):
        draw(first_cell(refuted.cells), "×", pen.theme.error, (-1, 1), growths[refuted])
    for tag in (each for each in growths if isinstance(each, shape.Tag)):
        for cell in cells_in(tag.cells & pen.visible):
            draw(cell, str(tag.number), pen.theme.ink, (1, -1), growths[tag])


def _count_label(pen: Pen, label: shape.CountLabel, colour: Colour, growth: float) -> None:
    grid = pen.puzzle.grid
    last_row, _ = grid.place(last_cell(label.cells))
    bottom_row = list(cells_in(label.cells & grid.row_masks[last_row]))
    at = _centre(pen, bottom_row[len(bottom_row) // 2]) + Vector2(0 if pen.puzzle.rooms else 0.5, 0.5) * pen.size
    _badge(pen, at, label.text, colour, 0.36)


# From the bottom up. The thick borders are drawn again between the two layers.
_Layer = dict[type[Annotation], Callable[[Pen, Any, Colour, float], None]]
_UNDER_BORDERS: _Layer = {
    shape.Wiped: _wiped, shape.Ghost: _ghost, shape.Tried: _tried, shape.Hatch: _hatch, shape.CellOutline: _outline,
}  # fmt: skip
_OVER_BORDERS: _Layer = {
    shape.Walls: _walls, shape.SlantedLine: _path, shape.BadCorner: _bad_corner, shape.Spokes: _spokes,
    shape.Run: _run, shape.Fence: _fence, shape.Opposites: _opposites, shape.Dots: _dots, shape.Cross: _cross,
    shape.CountLabel: _count_label, shape.Blocked: _blocked,
}  # fmt: skip
DRAWN_FIGURES = (*_UNDER_BORDERS, *_OVER_BORDERS, shape.Refuted, shape.Tag, shape.Note)


def _draw_layer(pen: Pen, layer: _Layer, growths: Mapping[Annotation, float]) -> None:
    for sort, draw in layer.items():
        for annotation, growth in growths.items():
            if type(annotation) is sort:
                draw(pen, annotation, colour_of(pen.theme, annotation.tone), growth)


def draw_figures(
    pen: Pen, annotations: Iterable[Annotation], new: Container[Annotation] = (), growth: float = 1, asked: CellSet = 0
) -> None:
    """The `new` ones have grown only to this share. The `asked` cells get a question mark."""
    growths = {each: max(growth, _LEAST_GROWTH) if each in new else 1 for each in annotations}
    _draw_layer(pen, _UNDER_BORDERS, growths)
    covered = cells_under(growths)
    pen.thick_borders(covered | pen.puzzle.grid.beside(covered))
    if not pen.puzzle.stars:  # A star leaves its cell's clue in view.
        shaded = (each for each in growths if isinstance(each, shape.Ghost) and each.mark == SHADED)
        pen.clues(cells_under(shaded), pen.theme.paper)
    _draw_layer(pen, _OVER_BORDERS, growths)
    _draw_badges(pen, growths, asked)
