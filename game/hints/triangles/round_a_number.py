"""A number's triangles can lie round it in only a few ways."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from game.hints.engine.deduction import SOME_TRIANGLE, Cases, Deduction, Way, cells_of
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import Attempt, ListedCases, attempt_on, by_cases
from game.hints.explaining.figures import Tone
from game.hints.explaining.wording import Aside, Case, Wording, word_step
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.clues import clues_near
from game.hints.triangles.drawings import spokes
from game.hints.triangles.plain_steps import moves_from, with_needed_triangles
from game.rules.grid import Cell, CellSet, cell_set, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD
from game.words import _, ngettext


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


@word_step.register
def _word_clue_ways(reason: ClueWays, step: Deduction, puzzle: Puzzle) -> Wording:
    evidence = (spokes(reason.clue, cells_of(reason.ways[0].fills)),)
    number = puzzle.number_at[reason.clue]
    options = ngettext("This {number} can be met one way", "This {number} can be met {count} ways", 0, number=number)
    cases = tuple(Case(way, (spokes(reason.clue, way.fills[0][0], Tone.SUPPOSED),)) for way in reason.ways)
    sentence = _("However this {number} is met, {result}.", number=number)
    return Wording(sentence, evidence, cases=cases, options=Aside(options, (evidence,)))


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
