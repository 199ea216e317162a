"""A deduction becomes a hint here, with its steps packed onto few pages or spread over more."""

from game.hints.engine.deduction import Deduction
from game.hints.explaining.explainer import Explainer
from game.hints.explaining.writer import PageWriter, Spacing
from game.hints.hint import Hint
from game.hints.rooms.explainer import RoomExplainer
from game.hints.triangles.explainer import TriangleExplainer
from game.rules.grid import Cell, CellSet
from game.rules.kinds import Family, kind_of
from game.rules.marks import EMPTY, Change
from game.rules.puzzle import Puzzle

FEW_PAGES = 5
LEARNERS_PAGES = 4  # The most for a player who knows only some techniques.
_EXPLAINERS: dict[Family, Explainer] = {Family.TRIANGLES: TriangleExplainer(), Family.ROOMS: RoomExplainer()}


def ordered_moves(puzzle: Puzzle, found: Deduction, near: Cell) -> tuple[Change, ...]:
    """Pieces come before empty cells, and near cells before far ones."""

    def order(move: Change) -> tuple[bool, int]:
        cell, mark = move
        return mark == EMPTY, puzzle.grid.distance(cell, near)

    return tuple(sorted(found.moves, key=order))


def writer_for(puzzle: Puzzle, asked: Cell, cited: CellSet, spacing: Spacing = Spacing.PACKED) -> PageWriter:
    return PageWriter(puzzle, _EXPLAINERS[kind_of(puzzle).family], asked, cited, spacing)


def paged(puzzle: Puzzle, found: Deduction, near: Cell, spacing: Spacing = Spacing.PACKED) -> Hint:
    """Returns the hint for a deduction that is worked out."""
    moves = ordered_moves(puzzle, found, near)
    asked, _mark = moves[0]
    writer = writer_for(puzzle, asked, found.all_used, spacing)
    return Hint(found.technique, moves, writer.pages_of(found), found.marks_used, found.clues_used)


def spread_out(puzzle: Puzzle, found: Deduction, near: Cell, packed: Hint, few_pages: int) -> Hint:
    """Puts fewer steps on a page, as far as that keeps a short hint short and a long one within half as much again."""
    page_count = len(packed.pages)
    if page_count == 1:
        return packed
    most_pages = few_pages if page_count <= few_pages else page_count * 3 // 2
    for spacing in (Spacing.ROOMY, Spacing.CLOSED):
        roomier = paged(puzzle, found, near, spacing)
        if len(roomier.pages) <= most_pages:
            return roomier
    return packed
