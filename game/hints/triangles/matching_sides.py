"""Opposite sides of a rectangle are equally long, and all inside a closed outline is empty."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from game.hints.engine.deduction import FEW_CELLS, Deduction, Reason, cells_of, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import COUNT_OF_MOVES, ExplainedStep, explain_step
from game.hints.explaining.figures import SlantedLine, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import outline_of
from game.hints.triangles.outlines import Side, outlines
from game.hints.triangles.rectangles import Rectangle, smallest_with
from game.rules.grid import Cell, cell_set
from game.rules.kinds import Family
from game.rules.marks import EMPTY, TRIANGLES
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _, ngettext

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


@explain_step.register
def _explain_matching(reason: MatchingSides, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    models = [_side_of(reason.rectangle, mark, Tone.EVIDENCE) for mark in reason.models]
    copies = [_side_of(reason.rectangle, _OPPOSITE_TRIANGLE[mark], Tone.RESULT) for mark in reason.models]
    if reason.is_whole:
        sentence = ngettext(
            "Two sides of this rectangle are finished and the opposite ones match, so {cells} is {mark}.",
            "Two sides of this rectangle are finished and their opposites match, so {cells} are triangles.",
            COUNT_OF_MOVES,
        )
    else:
        sentence = _("Opposite sides of a rectangle are equally long, so the shorter one runs on through {cells}.")
    yield ExplainedStep(sentence, (*models, *copies))


@explain_step.register
def _explain_inside(reason: Inside, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    sentence = ngettext(
        "This rectangle is closed, so {cells} inside it is {mark}.",
        "This rectangle is closed, so {cells} inside it are {mark}.",
        COUNT_OF_MOVES,
    )
    yield ExplainedStep(sentence, (outline_of(reason.rectangle, Tone.EVIDENCE),))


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
