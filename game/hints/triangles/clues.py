"""A number counts the triangles beside it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import (
    COUNT_OF_MOVES,
    ExplainedFailure,
    ExplainedStep,
    explain_failure,
    explain_step,
)
from game.hints.explaining.figures import Annotation, CellOutline, CountLabel, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.drawings import spokes
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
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


@explain_step.register
def _explain_met(reason: ClueMet, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    number = namer.puzzle.number_at[reason.clue]
    if number == 0:
        sentence = ngettext(
            "This 0 allows no triangle beside it, so {cells} is {mark}.",
            "This 0 allows no triangle beside it, so {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    else:
        sentence = ngettext(
            "This {number} already has its {triangles}, so {cells} is {mark}.",
            "This {number} already has its {triangles}, so {cells} are {mark}.",
            COUNT_OF_MOVES,
            number=number,
            triangles=ngettext("triangle", "{count} triangles", number),
        )
    yield ExplainedStep(sentence, (spokes(reason.clue, reason.triangles or step.cells),))


def _miscount(clue: Cell, counted: CellSet, sign: str, number: int) -> tuple[Annotation, ...]:
    label = CountLabel(1 << clue, Tone.FAULT, f"{counted.bit_count()} {sign} {number}")
    return spokes(clue, counted, Tone.FAULT), CellOutline(1 << clue, Tone.FAULT), label


@explain_failure.register
def _explain_over(reason: ClueOver, namer: CellNamer) -> ExplainedFailure:
    number = namer.puzzle.number_at[reason.clue]
    return ExplainedFailure(
        _("But then this {number} has too many triangles, so {cells} is {mark}.", number=number),
        _("That fails, as this {number} has too many triangles.", number=number),
        _("too many triangles"),
        _miscount(reason.clue, reason.triangles, ">", number),
    )


@explain_failure.register
def _explain_short(reason: ClueShort, namer: CellNamer) -> ExplainedFailure:
    number = namer.puzzle.number_at[reason.clue]
    return ExplainedFailure(
        _("But then this {number} has too few sides left for triangles, so {cells} is {mark}.", number=number),
        _("That fails, as this {number} has too few sides left for triangles.", number=number),
        _("too few triangles"),
        _miscount(reason.clue, reason.places, "<", number),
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
