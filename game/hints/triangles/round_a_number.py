"""A number's triangles can lie round it in only a few ways."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from game.hints.engine.deduction import SOME_TRIANGLE, Cases, Deduction, Way, cells_of
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import Attempt, ListedCases, attempt_on, by_cases
from game.hints.explaining.explainer import ExplainedStep, explain_step, figures_of_way, what_is_left
from game.hints.explaining.figures import Annotation, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.clues import clues_near
from game.hints.triangles.drawings import spokes
from game.hints.triangles.plain_steps import moves_from, with_needed_triangles
from game.rules.grid import Cell, CellSet, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD
from game.words import _


@dataclass(slots=True)
class ClueWays(Cases):
    clue: Cell


def _make_reason(board: TriangleBoard, clue: Cell, blank: CellSet, ways: tuple[Way, ...]) -> ListedCases:
    marked_sides = board.grid.beside(1 << clue) & ~board.puzzle.blocks & ~blank
    return ListedCases(ClueWays(ways, clue), marked_sides, 1 << clue)


def cases_round_numbers(technique: Technique, board: TriangleBoard, attempt: Attempt) -> Iterator[Deduction]:
    for clue, _triangles, blank, missing in clues_near(board, board.near_fresh):
        if 0 < missing < blank.bit_count():
            choices = map(cell_set, combinations(cells_in(blank), missing))
            cases = [((chosen, SOME_TRIANGLE), (blank & ~chosen, EMPTY)) for chosen in choices]
            yield from by_cases(technique.id, cases, attempt, partial(_make_reason, board, clue, blank))


def round_a_number(board: TriangleBoard) -> Iterator[Deduction]:
    """Of the ways to put a number's triangles round it, those that do not fail within a step agree."""
    board = with_needed_triangles(board)
    return moves_from(board, cases_round_numbers(ROUND_A_NUMBER, board, partial(attempt_on, board, 1)))


@explain_step.register
def _explain_clue_ways(reason: ClueWays, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    figures = (spokes(reason.clue, cells_of(reason.ways[0].fills)),)
    sentence = _(
        "There are {ways} ways to choose which sides of this {number} get a triangle.",
        ways=len(reason.ways),
        number=namer.puzzle.number_at[reason.clue],
    )
    yield ExplainedStep(sentence, figures, lists_ways=True)
    yield ExplainedStep(what_is_left(len(reason.open_ways), len(reason.ways)), figures)


@figures_of_way.register
def _point_to_the_triangles(reason: ClueWays, index: int) -> tuple[Annotation, ...]:
    chosen, _mark = reason.ways[index].fills[0]
    return (spokes(reason.clue, chosen, Tone.SUPPOSED),)


ROUND_A_NUMBER = Technique(
    id=TechniqueId("round-a-number"),
    code="Alg_21",
    title=_("Round a number"),
    lesson=_(
        "A number's triangles can lie round it in only a few ways. Cross out those that break a rule at once, and see "
        "what the rest agree on."
    ),
    rank=3,
    searches=(Search(round_a_number, HARD, effort=14),),
    family=Family.TRIANGLES,
)
