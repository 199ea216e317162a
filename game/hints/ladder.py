"""The ladder orders a kind's finders into rungs, which the hint, the grade and the generator all climb."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from game.deadline import check_time
from game.hints.engine.board import Board, Finder
from game.hints.engine.deduction import Deduction
from game.hints.engine.technique import BEYOND_EXPERT, Search
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.neighbours import neighbours
from game.hints.rooms.room_ways import room_patterns
from game.hints.techniques import TECHNIQUES, WHAT_IFS, techniques_of
from game.hints.triangles.board import TriangleBoard
from game.hints.triangles.plain_steps import PLAIN_FINDERS
from game.hints.triangles.what_ifs import FURTHER_FINDERS
from game.rules.grid import ALL_CELLS, CellSet
from game.rules.kinds import Family, Kind, kind_of
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER


class Rung(NamedTuple):
    """A rung holds finders that are equally hard. It is tried only when all below it find nothing."""

    tier: int
    effort: int  # What one sweep adds to the work of a board.
    finders: tuple[Finder, ...]
    only: frozenset[TechniqueId] | None = None  # If set, only these techniques may give moves, whatever was taught.


@cache
def techniques_given_by(find: Finder) -> frozenset[TechniqueId]:
    given = set()
    for technique in TECHNIQUES.values():
        for search in technique.searches:
            if search.find is find:
                given |= {technique.id, *(other.id for other in search.also_gives)}
    return frozenset(given)


def _place_in_its_rung(search: Search) -> int:
    """A finder stands where the first technique that it can give is registered."""
    given = techniques_given_by(search.find)
    return next(place for place, technique in enumerate(TECHNIQUES) if technique in given)


def _height(search: Search) -> tuple[int, int]:
    return search.tier, search.effort


@cache
def ladder(kind: Kind, top_tier: int = BEYOND_EXPERT) -> tuple[Rung, ...]:
    searches = dict.fromkeys(search for technique in techniques_of(kind) for search in TECHNIQUES[technique].searches)
    ordered = sorted(searches, key=lambda search: (_height(search), _place_in_its_rung(search)))
    return tuple(
        Rung(tier, effort, tuple(search.find for search in equally_hard))
        for (tier, effort), equally_hard in groupby(ordered, _height)
        if tier <= top_tier
    )


def board_for(puzzle: Puzzle, marks: str, known_solution: str | None = None) -> Board:
    """Returns a board on which a what-if follows the plainest finders."""
    kind = kind_of(puzzle)
    if kind.family is Family.TRIANGLES:
        return TriangleBoard(puzzle, marks, known_solution, PLAIN_FINDERS)
    plain_finders = [find for rung in ladder(kind, STARTER) for find in rung.finders if find is not neighbours]
    return RoomBoard(puzzle, marks, known_solution, plain_finders, glance_finders=(neighbours,))


def with_further_finders(board: Board) -> Board:
    """Returns the board such that a what-if also looks at whole rooms or rectangles."""
    if kind_of(board.puzzle).family is Family.TRIANGLES:
        return board.with_more_finders(*FURTHER_FINDERS)
    return board.with_more_finders(room_patterns)


def _moves(board: Board, find: Finder, cells: CellSet) -> Iterator[Deduction]:
    return (found for found in find(board) if isinstance(found, Deduction) and found.cells & cells)


def may_give_moves(find: Finder, taught: frozenset[str]) -> bool:
    """A what-if search is not run just for those of its chains that have a name of their own."""
    given = techniques_given_by(find)
    return bool(given & taught) and given & WHAT_IFS <= taught


def _taught_moves(board: Board, find: Finder, cells: CellSet, taught: frozenset[str] | None) -> Iterator[Deduction]:
    given = techniques_given_by(find)
    if taught is None or given <= taught:
        return _moves(board, find, cells)
    if not may_give_moves(find, taught):
        return iter(())
    worked_out = (found.worked_out() for found in _moves(board, find, cells))
    return (found for found in worked_out if found.technique in taught)


def findings(board: Board, rung: Rung, cells: CellSet = ALL_CELLS) -> list[Deduction]:
    """Returns the moves that a rung finds near the board's fresh cells and that decide one of `cells`."""
    check_time()
    return [found for find in rung.finders for found in _taught_moves(board, find, cells, rung.only or board.taught)]
