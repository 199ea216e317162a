"""Finds the few moments of a solve that mattered."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice, pairwise
from statistics import median
from typing import NamedTuple

from game.content.curriculum import curriculum, needs_of, techniques_up_to
from game.hints.hint import Hint
from game.hints.move_verdicts import MoveVerdict, ReviewedMove, hints_behind, reviewed_moves
from game.hints.techniques import TECHNIQUES
from game.hints.wand import reasoned_choice
from game.hints.why import steps_for
from game.review.replay import Replay, Turn
from game.rules.grid import Cell, CellSet, has_cell
from game.rules.marks import EMPTY, UNDECIDED, changed, right_marks
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId

_SLIP_SECONDS = 2  # A wrong mark that is changed so soon was a slip of the hand.
_SHORTEST_STALL = 10
_STALL_IN_USUAL_PAUSES = 3


class Sort(Enum):
    """They stand in the order in which a review shows them."""

    KEPT = auto()  # By an earlier version, as a drill.
    BEST = auto()
    TRIAL = auto()  # The guess of one that failed.
    MISTAKE = auto()
    STALL = auto()
    LEAP = auto()
    HINT = auto()


class Moment(NamedTuple):
    sort: Sort
    turns: int  # How many came before it.
    cell: Cell
    mark: str  # The one that was played, or at a stall the one that was open.
    technique: TechniqueId | None = None
    seconds: float = 0  # How long a stall lasted.
    position: str = ""  # Of one that was kept, as it may come from another attempt.


class Review(NamedTuple):
    moments: list[Moment]  # In the order of play.
    reasoned: int  # How many of the player's own marks follow by a technique.
    marks: int


class _Judged(NamedTuple):
    turns: int
    move: ReviewedMove


def _judged_moves(puzzle: Puzzle, solution: str, replay: Replay) -> Iterator[_Judged]:
    played = [change for turn in replay.turns for change in turn.changes]
    moves = reviewed_moves(puzzle, solution, played, replay.start)
    for count, turn in enumerate(replay.turns):
        for move in islice(moves, len(turn.changes)):
            yield _Judged(count, move)


def _is_slip(replay: Replay, judged: _Judged) -> bool:
    """Without times, a mark that the very next turn changes counts as one."""
    turn, *following = replay.turns[judged.turns : judged.turns + 2]
    cell = judged.move.cell
    if dict(turn.changes)[cell] != judged.move.mark:
        return True
    if not following or cell not in dict(following[0].changes):
        return False
    return turn.seconds is None or following[0].seconds is None or following[0].seconds - turn.seconds <= _SLIP_SECONDS


def _first_of_each_turn(sort: Sort, moves: Sequence[_Judged]) -> list[Moment]:
    """One drag is one moment, and so is a cell that had the same mark twice."""
    by_turn = {turns: Moment(sort, turns, move.cell, move.mark, move.technique) for turns, move in reversed(moves)}
    return list({(each.cell, each.mark): each for each in by_turn.values()}.values())


def _failed_guesses(replay: Replay, wrong: Sequence[_Judged]) -> list[_Judged]:
    """Returns the first wrong mark of each trial. A trial's marks were undone, and do not count as made by hand."""
    in_trials = (each for each in wrong if replay.turns[each.turns].is_undone and not replay.turns[each.turns].by_hand)
    first_of_its_trial: dict[int, _Judged] = {}
    for each in in_trials:
        end = next(count for count in range(each.turns, len(replay.turns)) if not replay.turns[count].is_undone)
        first_of_its_trial.setdefault(end, each)
    return list(first_of_its_trial.values())


def _leaps(needs: frozenset[TechniqueId], right: Sequence[_Judged]) -> list[_Judged]:
    """Nearly any lucky guess follows by a what-if, so one is a leap too on a board that needs none."""

    def is_what_if(technique: TechniqueId | None) -> bool:
        return technique is not None and TECHNIQUES[technique].is_what_if

    by_what_if = [each for each in right if is_what_if(each.move.technique)]
    if by_what_if and any(map(is_what_if, needs)):
        by_what_if = []
    return [each for each in right if each.move.verdict is MoveVerdict.LEAP or each in by_what_if]


def _best(puzzle: Puzzle, needs: frozenset[TechniqueId], deduced: Sequence[_Judged]) -> list[Moment]:
    """The best deduction is the one that is learnt last, and a piece rather than an empty cell.

    A technique far beyond the board's mostly names a mark that was made out of turn, and not what the player thought.
    """
    within_reach = techniques_up_to(puzzle.kind, needs)
    rank = {technique: place for place, technique in enumerate(curriculum(puzzle.kind)) if technique in within_reach}

    def merit(judged: _Judged) -> tuple[int, bool]:
        return rank.get(judged.move.technique, -1) if judged.move.technique else -1, judged.move.mark != EMPTY

    return _first_of_each_turn(Sort.BEST, [max(deduced, key=merit)]) if deduced else []


def _longest_stall(puzzle: Puzzle, solution: str, replay: Replay, hinted: CellSet) -> list[Moment]:
    times = [0, *(turn.seconds for turn in replay.turns)]

    def is_own(turn: Turn) -> bool:
        return turn.by_hand and not any(has_cell(hinted, cell) for cell, _mark in turn.changes)

    # Neither the first look at the board nor reading a hint is a stall.
    pauses = {
        count: end - start
        for count, (start, end) in enumerate(pairwise(times))
        if count and start is not None and end is not None and is_own(replay.turns[count])
    }
    if not pauses:
        return []
    count = max(pauses, key=lambda each: pauses[each])
    if pauses[count] < max(_SHORTEST_STALL, _STALL_IN_USUAL_PAUSES * median(pauses.values())):
        return []
    near, _mark = replay.turns[count].changes[0]
    marks = right_marks(replay.marks_after(count), solution)
    # An empty cell may lie in a shape that was finished anyway. The piece that the steps lead to mattered.
    while choice := reasoned_choice(puzzle, marks, solution, near, with_empties=False):
        cell, mark = choice.moves[0]
        if mark != EMPTY:
            return [Moment(Sort.STALL, count, cell, mark, choice.found.technique, pauses[count])]
        marks = changed(marks, choice.moves)
    return []


def review_of(puzzle: Puzzle, solution: str, replay: Replay, hinted: CellSet) -> Review:
    judged = [each for each in _judged_moves(puzzle, solution, replay) if each.move.verdict is not MoveVerdict.ERASED]
    wrong = [each for each in judged if each.move.verdict is MoveVerdict.MISTAKE]
    right = [each for each in judged if each.move.verdict is not MoveVerdict.MISTAKE]
    shown = [each for each in right if has_cell(hinted, each.move.cell)]
    own = [each for each in right if replay.turns[each.turns].by_hand and not has_cell(hinted, each.move.cell)]
    mistakes = [each for each in wrong if replay.turns[each.turns].by_hand and not _is_slip(replay, each)]
    needs = needs_of(puzzle, solution)
    leaps = _leaps(needs, own)
    deduced = [each for each in own if each not in leaps]
    moments = [
        *_best(puzzle, needs, deduced),
        *_first_of_each_turn(Sort.TRIAL, _failed_guesses(replay, wrong)),
        *_first_of_each_turn(Sort.MISTAKE, mistakes),
        *_longest_stall(puzzle, solution, replay, hinted),
        *_first_of_each_turn(Sort.LEAP, leaps),
        *_first_of_each_turn(Sort.HINT, shown),
    ]
    return Review(sorted(moments, key=lambda moment: moment.turns), len(deduced), len(own) + len(mistakes))


def kept_moments(places: Iterable[tuple[Cell, str]], replay: Replay, solution: str) -> list[Moment]:
    """Each place is a cell and the marks round it. It stands in the replay where that cell was marked."""
    marked_in = {cell: count for count, turn in enumerate(replay.turns) for cell, _mark in turn.changes}
    return [
        Moment(Sort.KEPT, marked_in.get(cell, 0), cell, solution[cell], position=right_marks(marks, solution))
        for cell, marks in places
        if len(marks) == len(solution) and marks[cell : cell + 1] == UNDECIDED
    ]


def highlights(moments: Sequence[Moment], count: int) -> list[Moment]:
    """Picks the first of each sort before the second of any."""

    def importance(moment: Moment) -> tuple[int, int]:
        fellows = [each for each in moments if each.sort is moment.sort]
        return fellows.index(moment), moment.sort.value

    return sorted(moments, key=importance)[:count]


def position_of(moment: Moment, replay: Replay, solution: str) -> str:
    """Returns the right marks just before it, those of the same drag among them. A wrong mark is there too."""
    if moment.position:
        return moment.position
    changes = replay.turns[moment.turns].changes
    before = changes[: changes.index((moment.cell, moment.mark))] if moment.sort is not Sort.STALL else ()
    marks = right_marks(changed(replay.marks_after(moment.turns), before), solution)
    return changed(marks, [(moment.cell, moment.mark if moment.sort in (Sort.MISTAKE, Sort.TRIAL) else UNDECIDED)])


def reasons_for(puzzle: Puzzle, marks: str, solution: str, cell: Cell) -> list[Hint]:
    """Returns the steps that the review names for an undecided cell, or else all that the cell needs."""
    named = hints_behind(puzzle, marks, solution, cell) if marks[cell] == UNDECIDED else []
    return named or steps_for(puzzle, marks, solution, cell)
