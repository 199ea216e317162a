"""Draws the annotations of an explanation, each as far as it has grown."""

from collections.abc import Callable, Container, Iterable, Mapping
from itertools import compress, pairwise
from typing import Any

from pygame import Rect, Vector2

from game.hints.engine.deduction import SOME_TRIANGLE
from game.hints.explaining import figures as shape
from game.hints.explaining.figures import Annotation, Spot, Tone, cells_under
from game.rules.grid import Cell, CellSet, cells_in, first_cell, has_cell, last_cell, only_first
from game.rules.marks import EMPTY, SHADED
from game.rules.triangles import BLACK_SIDES, STEPS
from game.ui.board.pen import Pen
from game.ui.board.reasons import strokes
from game.ui.board.tiles import border_width
from game.ui.graphics import sprites
from game.ui.graphics.theme import Colour, mix

_OFF_CENTRE = 0.3  # Of a number or a question mark, as a share of a cell.
_BADGE = 0.38
_PIECE_ALPHA = 240
_LEAST_GROWTH = 0.1  # A line of no length has no direction.
LARGEST_LIT_POCKET = 12
_SMALLEST_WITH_TWO_OUTLINES = 22  # The side of a cell, in pixels.
_ROOMY_CELL = 44
_ARC_SEGMENTS = 18


def colour_of(pen: Pen, tone: Tone) -> Colour:
    theme = pen.theme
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
    pairs = (pair for pair in pairwise(cells) if pen.puzzle.has_border(*pair))
    crossings = [(_centre(pen, one) + _centre(pen, other)) / 2 for one, other in pairs]
    for at in crossings:
        half = way.rotate(90) * 0.44
        strokes.line(pen.surface, pen.theme.ink, [at - half, at + half], 2 * border_width(pen.size) + pen.stroke)
    strokes.line(
        pen.surface,
        colour,
        [start - way * 0.25, start.lerp(end, growth) + way * 0.34],
        pen.stroke,
        head=pen.size * 0.26,
    )
    for at in crossings:
        strokes.dot(pen.surface, colour, at, pen.size * 0.22)


def _fence(pen: Pen, fence: shape.Fence, colour: Colour, growth: float) -> None:
    grid = pen.puzzle.grid
    for cell in cells_in(fence.cells):
        centre = _centre(pen, cell)
        row, col = grid.place(cell)
        ends = [_centre(pen, other) for other in cells_in(grid.diagonal(1 << cell) & fence.cells) if other > cell]
        for down, right in STEPS.values():
            if grid.cell_at(row + down, col + right) is None:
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
    strokes.tint(pen.surface, mix(pen.theme.paper, colour, 0.3), round(255 * growth), [point, *others])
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
        strokes.tint(pen.surface, colour, 76, points)
    strokes.line(pen.surface, colour, points, pen.stroke * 1.1, head=pen.size * 0.3 if path.has_arrow else 0)


def _dots(pen: Pen, dots: shape.Dots, colour: Colour, growth: float) -> None:
    for point in dots.points:
        strokes.dot(
            pen.surface, colour, _at(pen, point), growth * pen.size * (0.36 if dots.tone is Tone.RESULT else 0.2)
        )


def _cross(pen: Pen, cross: shape.Cross, colour: Colour, growth: float) -> None:
    centre = (_centre(pen, first_cell(cross.cells)) + _centre(pen, last_cell(cross.cells))) / 2
    reach = growth * pen.size / 4
    for arm in (Vector2(1, 1), Vector2(1, -1)):
        strokes.line(pen.surface, colour, [centre - arm * reach, centre + arm * reach], pen.stroke * 1.2)


def _blocked(pen: Pen, blocked: shape.Blocked, colour: Colour, growth: float) -> None:
    _badge(pen, _at(pen, blocked.spot), "×", colour, 0.34 * growth)


def _note(pen: Pen, note: shape.Note, colour: Colour, growth: float) -> None:
    """It stands just outside its cells, where it hides none of them."""
    box = pen.bounds(note.cells)
    is_below = box.top == pen.view.rect(0).top
    at = Vector2(box.midbottom if is_below else box.midtop) + Vector2(0, 0.27 if is_below else -0.27) * pen.size
    _badge(pen, at, str(note.text), colour, 0.43)


def _badge_spot(pen: Pen, cell: Cell, marks: Mapping[Cell, str], in_a_room: tuple[int, int]) -> Vector2:
    """A room's clue stands at the top left. In Shakashaka the reasons lie in the white, so a badge keeps to black."""
    mark = marks.get(cell, EMPTY)
    if pen.puzzle.rooms or mark == SOME_TRIANGLE:
        way = Vector2(in_a_room if pen.puzzle.rooms else (1, -1)) * _OFF_CENTRE * pen.size
    else:
        way = sum((_to_the_side(pen, STEPS[side]) for side in BLACK_SIDES[mark]), Vector2()) * 0.44
    return _centre(pen, cell) + way


def _draw_badges(pen: Pen, growths: Mapping[Annotation, float], asked: CellSet) -> None:
    """In Shakashaka a cell has one place for a badge, so each sort covers the one before."""
    marks = {cell: each.mark for each in growths if isinstance(each, shape.Ghost) for cell in cells_in(each.cells)}
    crosses = [_at(pen, each.spot) for each in growths if isinstance(each, shape.Blocked)]

    def draw(cell: Cell, sign: str, colour: Colour, corner: tuple[int, int], growth: float) -> None:
        spot = _badge_spot(pen, cell, marks, corner)
        if all(spot.distance_to(cross) > pen.size / 4 for cross in crosses):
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
_UNDER_BORDERS: _Layer = {shape.Wiped: _wiped, shape.Ghost: _ghost, shape.Hatch: _hatch, shape.CellOutline: _outline}
_OVER_BORDERS: _Layer = {
    shape.Walls: _walls, shape.SlantedLine: _path, shape.BadCorner: _bad_corner, shape.Spokes: _spokes,
    shape.Run: _run, shape.Fence: _fence, shape.Opposites: _opposites, shape.Dots: _dots, shape.Cross: _cross,
    shape.CountLabel: _count_label,
}  # fmt: skip
_OVER_BADGES: _Layer = {shape.Blocked: _blocked, shape.Note: _note}
DRAWN_FIGURES = (*_UNDER_BORDERS, *_OVER_BORDERS, shape.Refuted, shape.Tag, *_OVER_BADGES)


def _draw_layer(pen: Pen, layer: _Layer, growths: Mapping[Annotation, float]) -> None:
    for sort, draw in layer.items():
        for annotation, growth in growths.items():
            if type(annotation) is sort:
                draw(pen, annotation, colour_of(pen, annotation.tone), growth)


def draw_figures(
    pen: Pen, annotations: Iterable[Annotation], new: Container[Annotation] = (), growth: float = 1, asked: CellSet = 0
) -> None:
    """The `new` ones have grown only to this share. The `asked` cells get a question mark."""
    growths = {each: max(growth, _LEAST_GROWTH) if each in new else 1 for each in annotations}
    _draw_layer(pen, _UNDER_BORDERS, growths)
    pen.thick_borders(cells_under(growths))
    if not pen.puzzle.stars:  # A star leaves its cell's clue in view.
        shaded = (each for each in growths if isinstance(each, shape.Ghost) and each.mark == SHADED)
        pen.clues(cells_under(shaded), pen.theme.paper)
    _draw_layer(pen, _OVER_BORDERS, growths)
    _draw_badges(pen, growths, asked)
    _draw_layer(pen, _OVER_BADGES, growths)
