"""The sentence and the picture of each reason of Shakashaka."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.hints.engine.deduction import SOME_TRIANGLE, Cases, Deduction, Failure, Way, cells_of
from game.hints.explaining.figures import (
    Angle,
    CellOutline,
    CountLabel,
    Cross,
    Dots,
    Figure,
    Ghost,
    Point,
    SlantedLine,
    Spokes,
    Tone,
    Walls,
)
from game.hints.hint import SmallBoard
from game.hints.telling import Fails, Names, Telling, Told, what_is_left
from game.hints.triangles import reasons as why
from game.hints.triangles.basics import walls_of
from game.hints.triangles.rectangles import Rectangle
from game.rules.grid import Grid, cells_in, first_cell
from game.rules.marks import EMPTY, TRIANGLES, Change
from game.rules.puzzle import Puzzle
from game.rules.triangles import BLACK_SIDES, STEPS
from game.words import Words, _, ngettext

_SHOWN = Tone.EVIDENCE
_RED = Tone.FAULT
_SIDES_CLOCKWISE = "1432"  # A rectangle's sides from its top corner on.
_OPPOSITE = dict(zip("1234", "3412"))
# Where a triangle's white half meets a wall at 45 degrees: the corner of its cell, and the wedge there.
_WEDGES = {
    ("1", "W"): (0, 0, 5), ("1", "S"): (1, 1, 0), ("2", "E"): (0, 1, 6), ("2", "S"): (1, 0, 3),
    ("3", "N"): (0, 0, 4), ("3", "E"): (1, 1, 1), ("4", "N"): (0, 1, 7), ("4", "W"): (1, 0, 2),
}  # fmt: skip
_HITS_BLACK = _("rectangle hits black")


def _slant(grid: Grid, triangle: Change) -> tuple[Point, Point]:
    row, col = grid.place(triangle[0])
    return ((row, col), (row + 1, col + 1)) if triangle[1] in "13" else ((row + 1, col), (row, col + 1))


def _far_end(grid: Grid, triangle: Change, point: Point) -> Point:
    one, other = _slant(grid, triangle)
    return other if one == point else one


def _side_onwards(grid: Grid, source: Change, point: Point, target: Change) -> SlantedLine:
    points = _far_end(grid, source, point), point, _far_end(grid, target, point)
    return SlantedLine(1 << source[0] | 1 << target[0], _SHOWN, points, has_arrow=True)


def _outline(rectangle: Rectangle, tone: Tone) -> SlantedLine:
    corners = rectangle.bounds.corners
    return SlantedLine(rectangle.cells, tone, (*corners, corners[0]))


def _side(rectangle: Rectangle, mark: str, tone: Tone) -> SlantedLine:
    corners = rectangle.bounds.corners
    at = _SIDES_CLOCKWISE.index(mark)
    return SlantedLine(rectangle.cells, tone, (corners[at], corners[(at + 1) % 4]))


def _spokes(clue: int, cells: int, tone: Tone = _SHOWN) -> Spokes:
    return Spokes(cells | 1 << clue, tone, clue)


def _smallest_rectangle(grid: Grid, centre: Point, obstacle: int) -> tuple[SlantedLine, ...]:
    """The tilted one round a point, with its quarter in red that lies on the obstacle."""
    row, col = centre
    cells = grid.box(centre[0] - 1, centre[1] - 1, 2, 2)
    corners = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)
    top, left = grid.place(first_cell(obstacle))
    quarter = centre, (2 * top + 1 - row, col), (row, 2 * left + 1 - col), centre
    return SlantedLine(cells, Tone.SUPPOSED, corners), SlantedLine(obstacle, _RED, quarter)


def _white_corner(grid: Grid, triangle: Change) -> Point:
    row, col = grid.place(triangle[0])
    sides = BLACK_SIDES[triangle[1]]
    return row + ("N" in sides), col + ("W" in sides)


def _wedge(grid: Grid, triangle: Change, walls: str = "") -> Angle | None:
    """The sharp corner of a triangle whose white half lies against the edge, or against one of `walls`."""
    cell, mark = triangle
    row, col = grid.place(triangle[0])
    for wall, (down, right) in STEPS.items():
        if wall not in BLACK_SIDES[mark] and (wall in walls or grid.cell_at(row + down, col + right) is None):
            down, right, start = _WEDGES[mark, wall]
            return Angle(1 << cell, _RED, (row + down, col + right), start, 1)
    return None


def _misfits(
    grid: Grid, cell: int, walls: str = "", black: Mapping[Point, int] | None = None
) -> tuple[SmallBoard, ...]:
    """The four triangles in a cell that lies between two `walls`, or has a `black` neighbour at each corner."""
    boards = []
    for mark in TRIANGLES:
        ghost = Ghost(1 << cell, _SHOWN, mark)
        centre = _white_corner(grid, (cell, mark))
        if wedge := _wedge(grid, (cell, mark), walls):
            boards.append(SmallBoard((ghost, wedge), True, _("{degrees}° corner", degrees=45)))
        elif black:
            boards.append(SmallBoard((ghost, *_smallest_rectangle(grid, centre, black[centre])), True, _HITS_BLACK))
    return tuple(boards)


def _one_is_cramped(reason: why.CellWays) -> bool:
    return any(way.failure and isinstance(way.failure.reason, why.Cramped) for way in reason.ways)


def _clue_met(step: Deduction, reason: why.ClueMet, puzzle: Puzzle) -> Told:
    if number := puzzle.number_at[reason.clue]:
        sentence = ngettext(
            "This {number} already has its {triangles}, so {cells} is {mark}.",
            "This {number} already has its {triangles}, so {cells} are {mark}.",
            0, number=number, triangles=ngettext("triangle", "{count} triangles", number),
        )  # fmt: skip
    else:
        sentence = ngettext(
            "This 0 allows no triangle beside it, so {cells} is {mark}.",
            "This 0 allows no triangle beside it, so {cells} are {mark}.", 0,
        )  # fmt: skip
    return Told(sentence, (_spokes(reason.clue, reason.triangles or step.cells),))


def _side_goes_on(step: Deduction, reason: why.SideGoesOn, grid: Grid) -> Told:
    path = _side_onwards(grid, reason.source, reason.point, next(step.moves))
    figures = (replace(path, cells=path.cells | reason.obstacle),)
    if not reason.turns:
        sentence = _("This slanted side has no room to turn, so it runs straight on through {cells}.")
    elif step.technique == "edge-partner":
        sentence = _("This slanted side runs into the edge, so it turns by 90° through {cells}.")
    elif step.technique == "bounce":
        sentence = _("This slanted side cannot run straight on, so it turns by 90° through {cells}.")
    else:
        sentence = _("This slanted side meets black at 135°, so a triangle in {cells} must make it 90°.")
    return Told(sentence, figures, (reason.if_empty,))


def _matching(reason: why.MatchingSides) -> Told:
    rectangle = reason.rectangle
    models = [_side(rectangle, mark, _SHOWN) for mark in reason.models]
    copies = [_side(rectangle, _OPPOSITE[mark], Tone.RESULT) for mark in reason.models]
    if reason.is_whole:
        sentence = ngettext(
            "Two sides of this rectangle are finished and the opposite ones match, so {cells} is {mark}.",
            "Two sides of this rectangle are finished and their opposites match, so {cells} are triangles.", 0,
        )  # fmt: skip
    else:
        sentence = _("Opposite sides of a rectangle are equally long, so the shorter one runs on through {cells}.")
    return Told(sentence, (*models, *copies))


def _cell_ways(step: Deduction, reason: why.CellWays, names: Names) -> Iterator[Told]:
    numbers = names.puzzle.number_at
    own = 1 << reason.cell
    if any(way.length for way in reason.ways):
        yield Told(
            _("Try each mark in {cell}, one after the other.", cell=names.cells(own)), (CellOutline(own, _SHOWN),)
        )
        yield Told(what_is_left(1, len(reason.ways)))
    elif (need := reason.needed_by) and reason.partner is not None:
        sentence = _(
            "This {number} needs a triangle on every free side, and only one fits between the two numbers.",
            number=numbers[need.clue],
        )  # fmt: skip
        yield Told(sentence, (_spokes(need.clue, need.places),))
    elif need:
        sentence = _(
            "This {number} needs a triangle on every free side, and only one triangle fits in {cells}.",
            number=numbers[need.clue],
        )
        yield Told(sentence, (_spokes(need.clue, need.places),))
    elif reason.three_whites:
        sentence = _("Black at the dot would make an L, and the other choice fails, so {cells} is {mark}.")
        block = reason.three_whites | own
        top, left, *_size = names.puzzle.grid.bounds(block)
        yield Told(sentence, (CellOutline(block, _SHOWN), Dots(block, _SHOWN, ((top + 1, left + 1),))))
    elif _one_is_cramped(reason) and step.pieces and len(reason.ways) == len(TRIANGLES):
        yield Told(_("Only one triangle in {cells} avoids bad corners and blocked rectangles."))
    elif _one_is_cramped(reason) and not step.pieces:
        yield Told(_("Every triangle gives a bad corner or blocked rectangle, so {cells} is {mark}."))
    elif not step.pieces:
        yield Told(_("All four triangles clash with the neighbours, so {cells} is {mark}."))
    elif len(reason.ways) == len(TRIANGLES):
        yield Told(_("Only one of the four triangles fits in {cells}."))
    else:
        yield Told(_("Of the five marks, only this triangle fits in {cells}."))


def _rectangle_ways(reason: why.RectangleWays, names: Names) -> Iterator[Told]:
    fitting = reason.ways[: reason.fitting]
    own = 1 << reason.cell
    left = [rectangle for rectangle, way in zip(reason.rectangles, reason.ways) if not way.failure]
    figures = (_outline(left[0], _SHOWN),) if len(left) == 1 else ()
    if not fitting:
        yield Told(_("Every tilted rectangle with a side through {cells} runs into something, so it is {mark}."))
        return
    if any(way.length for way in fitting) or (left and len(left) < len(fitting)):
        sentence = ngettext(
            "Only one tilted rectangle has room for a side through {cell}.",
            "Only {count} tilted rectangles have room for a side through {cell}.", len(fitting), cell=names.cells(own),
        )  # fmt: skip
        yield Told(
            sentence,
            (_outline(reason.rectangles[0], Tone.SUPPOSED) if len(fitting) == 1 else CellOutline(own, _SHOWN),),
        )
    if not left:
        yield Told(_("Every tilted rectangle with a side through {cells} breaks a rule, so it is {mark}."))
    elif len(left) < len(fitting):
        yield Told(what_is_left(len(left), len(fitting)), figures)
    elif len(left) == 1:
        sentence = ngettext(
            "Only this rectangle has room for a side through {cell}, so {cells} is {mark}.",
            "Only this rectangle has room for a side through {cell}, so {cells} are {mark}.", 0, cell=names.cells(own),
        )  # fmt: skip
        yield Told(sentence, figures)
    else:
        sentence = ngettext(
            "Only {ways} rectangles can have a side through {cell}, and in each {cells} is {mark}.",
            "Only {ways} rectangles can have a side through {cell}, and in each {cells} are {mark}.",
            0, ways=len(left), cell=names.cells(own),
        )  # fmt: skip
        yield Told(sentence)


def _clue_ways(reason: why.ClueWays, puzzle: Puzzle) -> Iterator[Told]:
    figures = (_spokes(reason.clue, cells_of(reason.ways[0].fills)),)
    ways = len(reason.ways)
    number = puzzle.number_at[reason.clue]
    yield Told(
        _("There are {ways} ways to choose which sides of this {number} get a triangle.", ways=ways, number=number),
        figures,
    )
    yield Told(what_is_left(sum(not way.failure for way in reason.ways), ways), figures)


def _one_page(step: Deduction, names: Names) -> Told:
    puzzle = names.puzzle
    grid = names.puzzle.grid
    match step.reason:
        case why.ClueMet() as reason:
            return _clue_met(step, reason, puzzle)
        case why.ClueNeeds(clue, places):
            nooks = (Walls(1 << cell, _SHOWN, walls_of(puzzle, cell)) for cell in cells_in(step.decided))
            sentence = ngettext(
                "This {number} needs a triangle on every free side, so {cells} is {mark}.",
                "This {number} needs a triangle on every free side, so {cells} are {mark}.",
                0, number=puzzle.number_at[clue],
            )  # fmt: skip
            return Told(sentence, (_spokes(clue, places), *nooks))
        case why.Corridor(walls):
            sentence = _("No triangle fits between opposite black sides, so {cells} is {mark}.")
            if not step.uses:
                sentence = _("No triangle fits between opposite walls, so {cells} is {mark}.")
            return Told(
                sentence, (Walls(step.cells, _SHOWN, walls),), (), _misfits(grid, first_cell(step.cells), walls)
            )
        case why.BlackCorners(black):
            sentence = _("No triangle in {cells} has room for its tilted rectangle, so it is {mark}.")
            return Told(
                sentence, (CellOutline(step.cells, _SHOWN),), (), _misfits(grid, first_cell(step.cells), black=black)
            )
        case why.SideGoesOn() as reason:
            return _side_goes_on(step, reason, grid)
        case why.SideWays(ways, source, point):
            if ways[0].failure:
                sentence = _("A turn does not fit here, so this slanted side runs straight on through {cells}.")
            else:
                sentence = _("Running straight on does not fit, so this slanted side turns through {cells}.")
            return Told(sentence, (_side_onwards(grid, source, point, next(step.moves)),))
        case why.NoBend((row, col), whites, others):
            sentence = _("White may not bend round a black corner in an L, so {cells} is {mark}.")
            corner = Dots(grid.box(row - 1, col - 1, 2, 2), _SHOWN, ((row, col),))
            return Told(sentence, (CellOutline(whites | step.cells, _SHOWN), corner), others)
        case why.MatchingSides() as reason:
            return _matching(reason)
        case why.Inside(rectangle):
            sentence = ngettext(
                "This rectangle is closed, so {cells} inside it is {mark}.",
                "This rectangle is closed, so {cells} inside it are {mark}.", 0,
            )  # fmt: skip
            return Told(sentence, (_outline(rectangle, _SHOWN),))
        case why.PairTakesIt(both_empty, clue):
            pair = cells_of(both_empty.fills)
            first, second = map(names.letter, cells_in(pair))
            sentence = ngettext(
                "So {first} or {second} holds the last triangle of this {number}, and {cells} is {mark}.",
                "So {first} or {second} holds the last triangle of this {number}, and {cells} are {mark}.",
                0, first=first, second=second, number=puzzle.number_at[clue],
            )  # fmt: skip
            return Told(sentence, (_spokes(clue, pair),), (both_empty,))
    raise TypeError(step.reason)


def _step(step: Deduction, names: Names) -> Iterator[Told]:
    match step.reason:
        case why.CellWays() as reason:
            yield from _cell_ways(step, reason, names)
        case why.RectangleWays() as reason:
            yield from _rectangle_ways(reason, names)
        case why.ClueWays() as reason:
            yield from _clue_ways(reason, names.puzzle)
        case _:
            yield _one_page(step, names)


def _bad_angle(reason: why.BadAngle) -> Fails:
    arc = Angle(reason.cells, _RED, reason.point, reason.start, reason.span)
    degrees = 45 * reason.span
    if reason.span == 6 and reason.whites.bit_count() == 3:
        return Fails(
            _("But then the white forms an L, so {cells} is {mark}."),
            _("That fails, as the white forms an L."),
            _("an L"), (CellOutline(reason.whites, _RED), arc),
        )  # fmt: skip
    return Fails(
        _("But no rectangle has this white corner of {degrees}°, so {cells} is {mark}.", degrees=degrees),
        _("That fails, as no rectangle has this white corner of {degrees}°.", degrees=degrees),
        _("{degrees}° corner", degrees=degrees), (arc,),
    )  # fmt: skip


def _miscount(clue: int, cells: int, sign: str, puzzle: Puzzle) -> tuple[Figure, ...]:
    tally = CountLabel(1 << clue, _RED, f"{cells.bit_count()} {sign} {puzzle.number_at[clue]}")
    return _spokes(clue, cells, _RED), CellOutline(1 << clue, _RED), tally


def _failure(failure: Failure, names: Names) -> Fails:
    puzzle = names.puzzle
    match failure.reason:
        case why.BadAngle() as reason:
            return _bad_angle(reason)
        case why.Cramped(_point, triangle) if wedge := _wedge(puzzle.grid, triangle):
            return _bad_angle(why.BadAngle(wedge.point, wedge.start, wedge.span, wedge.cells, 0))
        case why.Cramped(point, _triangle, obstacle):
            return Fails(
                _("But even this triangle's smallest tilted rectangle hits black, so {cells} is {mark}."),
                _("That fails, as even this triangle's smallest tilted rectangle hits black."),
                _HITS_BLACK,
                _smallest_rectangle(puzzle.grid, point, obstacle),
            )
        case why.Blocked(cell):
            return Fails(
                _("But then the rectangle runs into the crossed cell, so {cells} is {mark}."),
                _("That fails, as the rectangle runs into the crossed cell."),
                _("no room"),
                (Cross(1 << cell, _RED),),
            )
        case why.ClueOver(clue, triangles):
            number = puzzle.number_at[clue]
            return Fails(
                _("But then this {number} has too many triangles, so {cells} is {mark}.", number=number),
                _("That fails, as this {number} has too many triangles.", number=number),
                _("too many"),
                _miscount(clue, triangles, ">", puzzle),
            )
        case why.ClueShort(clue, places):
            number = puzzle.number_at[clue]
            return Fails(
                _("But then this {number} has too few sides left for triangles, so {cells} is {mark}.", number=number),
                _("That fails, as this {number} has too few sides left for triangles.", number=number),
                _("too few"),
                _miscount(clue, places, "<", puzzle),
            )
        case why.CellWays(_ways, cell):
            name = names.letter(cell)
            return Fails(
                _("But then nothing fits in {cell}, so {cells} is {mark}.", cell=name),
                _("That fails, as nothing fits in {cell}.", cell=name),
                _("nothing fits"),
                (CellOutline(1 << cell, _RED),),
            )
        case why.RectangleWays(_ways, cell):
            name = names.letter(cell)
            return Fails(
                _("But then no rectangle has room for a side through {cell}, so {cells} is {mark}.", cell=name),
                _("That fails, as no rectangle has room for a side through {cell}.", cell=name),
                _("no rectangle"),
                (CellOutline(1 << cell, _RED),),
            )
    raise TypeError(failure.reason)  # fmt: skip


def _attempt(way: Way, names: Names) -> Words:
    ((cells, mark),) = way.fills
    if cells.bit_count() > 1:
        first = names.letter(first_cell(cells))
        second = names.letter(cells.bit_length() - 1)
        return _("Try leaving both {first} and {second} empty.", first=first, second=second)
    assert mark in (EMPTY, SOME_TRIANGLE)
    if mark == EMPTY:
        return _("Try leaving {cell} empty.", cell=names.cells(cells))
    return _("Try a triangle in {cell}, whichever way it lies.", cell=names.cells(cells))


def _attempt_with(way: Way, step: Deduction, names: Names) -> Words | None:
    ((cell, mark),) = way.fills
    if cell.bit_count() > 1:
        return None
    match step.reason:
        case why.CellWays() if step.cells == cell and step.reason.length == 1:
            return _("Try the only triangle that fits in {cells}.")
        case why.ClueMet(clue) if mark != EMPTY:
            number = names.puzzle.number_at[clue]
            return _(
                "Try a triangle in {cell}: that completes this {number} and leaves {cells} empty.",
                cell=names.cells(cell),
                number=number,
            )
        case why.ClueNeeds(clue) if mark == EMPTY:
            number = names.puzzle.number_at[clue]
            return _(
                "Try leaving {cell} empty: this {number} then needs a triangle in {cells}.",
                cell=names.cells(cell),
                number=number,
            )
        case why.SideGoesOn() if mark == EMPTY:
            return _(
                "Try leaving {cell} empty: this slanted side must then go on through {cells}.", cell=names.cells(cell)
            )
        case why.NoBend() if mark == EMPTY:
            return _(
                "Try leaving {cell} empty: only this triangle in {cells} avoids a bad corner at the dot.",
                cell=names.cells(cell),
            )
    return None


def _dead_end(step: Deduction, failure: Failure, names: Names) -> Fails | None:
    """The one triangle that could mend a corner spoils the next."""
    if not isinstance(failure.reason, why.BadAngle) or not failure.uses & step.cells:
        return None
    if isinstance(step.reason, why.SideGoesOn) and step.reason.turns:
        concluding = _("But this side must turn through {cell}, making a {degrees}° corner, so {cells} is {mark}.")
        alone = _("This slanted side must turn through {cell}, but that makes a {degrees}° corner.")
    elif isinstance(step.reason, why.SideGoesOn):
        concluding = _("But this side must go on through {cell}, making a {degrees}° corner, so {cells} is {mark}.")
        alone = _("This slanted side must go on through {cell}, but that makes a {degrees}° corner.")
    elif isinstance(step.reason, why.NoBend):
        concluding = _(
            "But avoiding a white L takes triangle {cell}, making a {degrees}° corner, so {cells} is {mark}."
        )
        alone = _("To avoid an L of white, {cell} must be this triangle, but that makes a {degrees}° corner.")
    else:
        return None
    blanks = {"cell": names.letter(first_cell(step.cells)), "degrees": 45 * failure.reason.span}
    return _failure(failure, names)._replace(concluding=concluding.filled(**blanks), alone=alone.filled(**blanks))


def _way(reason: Cases, at: int) -> tuple[Figure, ...]:
    if isinstance(reason, why.ClueWays):
        return (_spokes(reason.clue, reason.ways[at].fills[0][0], Tone.SUPPOSED),)
    return (_outline(reason.rectangles[at], Tone.SUPPOSED),) if isinstance(reason, why.RectangleWays) else ()


TRIANGLE_TELLING = Telling(
    _step,
    {
        frozenset((why.ClueMet,)): _("Each of these numbers already has its triangles, so {cells} are {mark}."),
        frozenset((why.ClueNeeds,)): _("These numbers need a triangle on every free side, so {cells} are {mark}."),
        frozenset((why.Corridor,)): _("No triangle fits between opposite black sides, so {cells} are {mark}."),
        frozenset((why.SideGoesOn,)): _(
            "Each of these slanted sides has just one way on, which leads through {cells}."
        ),
        frozenset((why.NoBend,)): _("White may not bend round these black corners, so {cells} are {mark}."),
        frozenset((why.ClueMet, why.ClueNeeds)): _("These numbers now settle their free sides, so {cells} are {mark}."),
        frozenset((why.SideGoesOn, why.NoBend)): _("Anything else leaves an L or a bad corner, so {cells} are {mark}."),
        **dict.fromkeys(
            (
                frozenset((why.ClueMet, why.Corridor)),
                frozenset((why.ClueMet, why.BlackCorners)),
                frozenset((why.ClueMet, why.Corridor, why.BlackCorners)),
            ),
            _("Numbers that are met leave {by_clues} empty; no triangle fits in {others}."),
        ),
        **dict.fromkeys(
            (frozenset((why.BlackCorners,)), frozenset((why.BlackCorners, why.Corridor))),
            _("No triangle in {cells} has room for its tilted rectangle, so they are {mark}."),
        ),
    },
    _failure,
    _dead_end,
    _attempt,
    _attempt_with,
    _way,
)
