"""A number counts the triangles beside it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Failure, Reason, Way, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import Annotation, CellOutline, CountLabel, Tone
from game.hints.explaining.wording import FailureWording, Wording, cases_of, word_failure, word_step
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import spokes
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _, ngettext


@dataclass(slots=True)
class ClueMet(Reason):
    clue: Cell
    triangles: CellSet


@dataclass(slots=True)
class ClueOver(Reason):
    clue: Cell
    triangles: CellSet


@dataclass(slots=True)
class ClueShort(Reason):
    clue: Cell
    places: CellSet  # Its sides that are not empty.


def clues_near(board: TriangleBoard, cells: CellSet) -> Iterator[tuple[Cell, CellSet, CellSet, int]]:
    """Yields each number at or beside these cells: its cell, its triangles, its blank sides, and how many it lacks."""
    grid = board.grid
    blank = board.blank
    for clue in cells_in((cells | grid.beside(cells)) & board.clue_cells):
        sides = grid.beside(1 << clue)
        triangles = sides & board.triangles
        yield clue, triangles, sides & blank, board.puzzle.number_at[clue] - triangles.bit_count()


def empties_beside(board: TriangleBoard, clue: Cell) -> CellSet:
    return board.grid.beside(1 << clue) & board.empty


def rest_is_empty(clue: Cell, triangles: CellSet, blank: CellSet) -> Deduction:
    return decide(CLUE_MET.id, ClueMet(clue, triangles), blank, EMPTY, triangles, 1 << clue)


def clue_met(board: TriangleBoard) -> Iterator[Deduction]:
    """A number that has all its triangles leaves its other sides empty."""
    for clue, triangles, blank, missing in clues_near(board, board.fresh):
        if blank and missing == 0:
            yield rest_is_empty(clue, triangles, blank)


@word_step.register
def _word_met(reason: ClueMet, step: Deduction, puzzle: Puzzle) -> Wording:
    number = puzzle.number_at[reason.clue]
    if number == 0:
        sentence = _("This 0 allows no triangle beside it, so {result}.")
    else:
        triangles = ngettext("triangle", "{count} triangles", number)
        sentence = _("This {number} already has its {triangles}, so {result}.", number=number, triangles=triangles)
    one_more = (
        Way(((1 << cell, SOME_TRIANGLE),), failure=Failure(ClueOver(reason.clue, reason.triangles | 1 << cell)))
        for cell in cells_in(step.cells)
    )
    clause = _("this {number} is full, leaving {cells} empty", number=number)
    return Wording(sentence, (spokes(reason.clue, reason.triangles or step.cells),), clause, cases_of(tuple(one_more)))


def _miscount(clue: Cell, counted: CellSet, sign: str, number: int) -> tuple[Annotation, ...]:
    label = CountLabel(1 << clue, Tone.FAULT, f"{counted.bit_count()} {sign} {number}")
    return spokes(clue, counted, Tone.FAULT), CellOutline(1 << clue, Tone.FAULT), label


@word_failure.register
def _word_over(reason: ClueOver, puzzle: Puzzle) -> FailureWording:
    number = puzzle.number_at[reason.clue]
    return FailureWording(
        _("give that {number} too many triangles", number=number),
        _("this {number} has too many triangles", number=number),
        _miscount(reason.clue, reason.triangles, ">", number),
        note=_("too many for the {number}", number=number),
    )


@word_failure.register
def _word_short(reason: ClueShort, puzzle: Puzzle) -> FailureWording:
    number = puzzle.number_at[reason.clue]
    return FailureWording(
        _("leave that {number} short", number=number),
        ngettext("this {count} can't get its triangle", "this {count} can't get all its triangles", number),
        _miscount(reason.clue, reason.places, "<", number),
        note=_("too few for the {number}", number=number),
    )


CLUE_MET = Technique(
    id=TechniqueId("clue-met"),
    code="Alg_2",
    title=_("Number met"),
    lesson=_("Once a number has all its triangles, its other neighbours stay empty. A 0 is met from the start."),
    rank=0,
    searches=(Search(clue_met, STARTER, effort=1),),
    family=Family.TRIANGLES,
    is_obvious=True,
)
