"""Opposite sides of a rectangle are equally long, and all inside a closed outline is empty."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.hints.engine.deduction import FEW_CELLS, Deduction, Reason, cells_of, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import SlantedLine, Tone
from game.hints.explaining.wording import Wording, word_step
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.corners import ENDS_OF, SideEnd
from game.hints.triangles.drawings import outline_of
from game.hints.triangles.rectangles import Rectangle, smallest_with
from game.rules.grid import Cell, CellSet, cell_set, first_cell
from game.rules.kinds import Family
from game.rules.marks import EMPTY, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _

Side = list[Cell]


class Outline(NamedTuple):
    sides: list[Side]  # In the order in which they join.
    is_closed: bool


def _walk(board: TriangleBoard, cell: Cell, end: SideEnd) -> tuple[Side, Cell | None]:
    """Returns a slanted side from a cell to one end, and the cell in which it is known to turn there."""
    side = [cell]
    while True:
        point = board.points.of_cell[side[-1]][end.position]
        cells = board.points.cells[point]
        if board.marks[cells[end.across]] != end.triangle:
            beside = cells[end.beside]
            return side, beside if board.marks[beside] == end.turn else None
        side.append(cells[end.across])


def _outline_through(board: TriangleBoard, cell: Cell) -> Outline:
    """Walks from a triangle round its rectangle, first one way and then the other."""
    backward_end, forward_end = ENDS_OF[board.marks[cell]]
    sides: list[Side] = []
    for first_end in (forward_end, backward_end):
        is_forward = first_end is forward_end
        first_side, turn = _walk(board, cell, first_end)
        if is_forward:
            sides.append(first_side)
        else:
            sides[0] = first_side[:0:-1] + sides[0]
        end = first_end
        while turn is not None:
            if len(sides) == 4 and board.marks[turn] == board.marks[cell]:
                fifth_side, _next_turn = _walk(board, turn, first_end)
                if cell in fifth_side:  # It is the first side again, and now whole.
                    return Outline([fifth_side, *sides[1:]], is_closed=True)
                sides[0] = first_side
            if len(sides) > 4:
                return Outline(sides, is_closed=False)
            end = next(other for other in ENDS_OF[end.turn] if other.position != end.beside)
            side, turn = _walk(board, turn, end)
            if is_forward:
                sides.append(side)
            else:
                sides.insert(0, side[::-1])
    return Outline(sides, is_closed=False)


def outlines(board: TriangleBoard, among: CellSet) -> Iterator[Outline]:
    """Yields each outline that has a triangle among these cells."""
    unvisited = among & board.placed
    while unvisited:
        start = first_cell(unvisited)
        outline = _outline_through(board, start)
        unvisited &= ~(1 << start) & ~cell_set(cell for side in outline.sides for cell in side)
        yield outline


_SIDES_CLOCKWISE = "1432"  # The triangles of a rectangle's sides, from its top corner on.
_OPPOSITE_TRIANGLE = {"1": "3", "2": "4", "3": "1", "4": "2"}


@dataclass(slots=True)
class MatchingSides(Reason):
    rectangle: Rectangle
    models: str  # The sides to copy, each named by its triangle.
    is_whole: bool  # Whether the rectangle can grow no further.


@dataclass(slots=True)
class Inside(Reason):
    rectangle: Rectangle


def _rectangle_through(board: TriangleBoard, cells: Iterable[Cell]) -> Rectangle | None:
    return smallest_with(board.grid, ((cell, board.marks[cell]) for cell in cells))


def _inside(board: TriangleBoard, rectangle: Rectangle, sides: list[Side], known: list[Cell]) -> Iterator[Deduction]:
    """A large rectangle is cleared corner by corner, from the stretch of its outline that is enough for each."""
    half = FEW_CELLS // 2
    round_corners = [one[-half:] + other[:half] for one, other in pairwise([*sides, sides[0]])]
    for stretch in [known] if len(known) <= FEW_CELLS else round_corners:
        part = _rectangle_through(board, stretch)
        # The empty cells are the first layer of its marks.
        if part and (cells := part.marks & board.undecided):
            yield decide(CLOSED_RECTANGLE.id, Inside(rectangle), cells, EMPTY, cell_set(stretch))


def matching_sides(board: TriangleBoard) -> Iterator[Deduction]:
    grid = board.grid
    among = grid.around(board.undecided) if board.fresh == grid.everything else board.fresh
    for sides, is_closed in outlines(board, among):
        match sides:
            case [before, first, second, after, *_]:  # A side is finished once it turns at both ends.
                models = [first, second]
                known = [before[-1], *first, *second, after[0]]
                wanted_marks = TRIANGLES
            case [one, middle, other] if len(one) != len(other):
                shorter, longer = sorted((one, other), key=len)
                models = [longer]
                known = [*shorter, *middle, *longer]
                wanted_marks = board.marks[shorter[0]]
            case _:
                continue
        rectangle = _rectangle_through(board, known)
        if rectangle is None:
            continue
        fills = rectangle.fills(grid, board.undecided)
        if missing := tuple((cells, mark) for cells, mark in fills if mark in wanted_marks):
            model_marks = "".join(board.marks[side[0]] for side in models)
            reason = MatchingSides(rectangle, model_marks, is_whole=len(models) == 2)
            yield Deduction(MATCHING_SIDES.id, reason, missing, cells_of(missing), cell_set(known))
        elif is_closed and fills:
            yield from _inside(board, rectangle, sides, known)


def _side_of(rectangle: Rectangle, mark: str, tone: Tone) -> SlantedLine:
    corners = rectangle.bounds.corners
    start = _SIDES_CLOCKWISE.index(mark)
    return SlantedLine(rectangle.cells, tone, (corners[start], corners[(start + 1) % 4]))


@word_step.register
def _word_matching(reason: MatchingSides, step: Deduction, puzzle: Puzzle) -> Wording:
    models = [_side_of(reason.rectangle, mark, Tone.EVIDENCE) for mark in reason.models]
    copies = [_side_of(reason.rectangle, _OPPOSITE_TRIANGLE[mark], Tone.RESULT) for mark in reason.models]
    if reason.is_whole:
        sentence = _("Two sides of this rectangle are finished and their opposites match, so {result}.")
    else:
        sentence = _("Opposite sides of a rectangle are equally long, so the shorter one runs on through {cells}.")
    return Wording(sentence, (*models, *copies), _("matching sides run through {cells}"))


@word_step.register
def _word_inside(reason: Inside, step: Deduction, puzzle: Puzzle) -> Wording:
    return Wording(
        _("This rectangle is closed, so {result}."),
        (outline_of(reason.rectangle, Tone.EVIDENCE),),
        _("a closed rectangle leaves {cells} empty"),
    )


_SEARCHES = (Search(matching_sides, STARTER, effort=1),)
MATCHING_SIDES = Technique(
    id=TechniqueId("matching-sides"),
    code="Alg_14",
    title=_("Matching sides"),
    lesson=_(
        "Opposite sides of a rectangle are equally long. Once one side is finished, the two that leave it run equally "
        "far and turn together."
    ),
    rank=-1,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
)
CLOSED_RECTANGLE = Technique(
    id=TechniqueId("closed-rectangle"),
    code="Alg_22",
    title=_("Closed rectangle"),
    lesson=_("Once the outline of a tilted rectangle is closed, every cell inside it is empty."),
    rank=0,
    searches=_SEARCHES,
    family=Family.TRIANGLES,
    is_obvious=True,
)
