"""Which functions find each technique, and in which order they are tried."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.deadline import check_time
from game.hints.engine.board import Board, Finder
from game.hints.engine.deduction import Deduction
from game.hints.rooms import basics, counting, patterns, trials
from game.hints.rooms.board import RoomBoard
from game.hints.triangles import basics as rules
from game.hints.triangles import looks, outlines
from game.hints.triangles import trials as chains
from game.hints.triangles.board import TriangleBoard
from game.rules.kinds import Family, Kind, kind_of
from game.rules.puzzle import Puzzle
from game.rules.tiers import EASY, EXPERT, HARD, MEDIUM, STARTER


class Rung(NamedTuple):
    """Finders that are equally hard. A rung is tried only when all below it find nothing.

    Those past the expert tier are too slow for the generator, which never asks for them.
    """

    tier: int
    effort: int  # What one use adds to the difficulty score.
    finders: tuple[Finder, ...]


# Each finder with one technique that it finds; a kind that lists the technique uses the finder.
# None stands for a finder that every kind of the family uses, each under its own name.
_Rungs = tuple[tuple[int, int, dict[Finder, str | None]], ...]
_TRIANGLE_RUNGS: _Rungs = (
    (STARTER, 1, {
        rules.clue_met: "clue-met", rules.corridors: "corridor", looks.needed_triangles: "last-blanks",
        rules.side_ends: "bounce", looks.side_ways: "bounce", outlines.matching_sides: "matching-sides",
    }),
    (EASY, 3, {rules.bends: "no-l-shapes", rules.black_corners: "black-corners", looks.only_fit: "only-fit"}),
    (EASY, 4, {chains.either_or: "either-or"}),
    (MEDIUM, 6, {chains.one_trick: "one-trick"}),
    (MEDIUM, 7, {chains.dead_ends: "dead-end"}),
    (MEDIUM, 8, {chains.whole_rectangles: "whole-rectangles"}),
    (HARD, 14, {chains.round_a_number: "round-a-number", chains.crossed_rectangles: "crossed-rectangles"}),
    (EXPERT, 24, {chains.short_what_if: "what-if-triangle"}),
    (EXPERT + 1, 30, {chains.close_what_if: "what-if-triangle"}),
    (EXPERT + 1, 40, {chains.what_if_with_rectangles: "what-if-triangle"}),
    (EXPERT + 1, 45, {chains.long_what_if: "what-if-triangle"}),
    (EXPERT + 1, 80, {chains.nested_what_if: "what-if-triangle"}),
)  # fmt: skip
_ROOM_RUNGS: _Rungs = (
    (STARTER, 1, {
        basics.neighbours: None, basics.counts: "full-room",
        basics.area_limit: "area-limit", basics.area_reach: "area-reach",
        basics.mirror: "mirror", basics.lopsided: "lopsided",
        basics.long_run: "long-run", basics.no_cutting: "no-cutting",
    }),
    (EASY, 3, {patterns.room_patterns: "room-ways"}),
    (MEDIUM, 6, {counting.pinned_count: "pinned-count", counting.split_and_pack: "split-and-pack"}),
    (MEDIUM, 8, {trials.squeeze: "squeeze"}),
    (MEDIUM, 10, {trials.forced_cut: "forced-cut", patterns.tight_room: "tight-room"}),
    (HARD, 14, {counting.count_points: "count-points"}),
    (HARD, 16, {trials.short_what_if: "what-if", patterns.tight_room_acts: "tight-room"}),
    (EXPERT, 30, {trials.long_what_if: "what-if"}),
    (EXPERT, 45, {trials.what_if_with_patterns: "what-if"}),
    (EXPERT + 1, 80, {trials.nested_what_if: "nested-what-if"}),
)  # fmt: skip
_SHAPES_OF_A_TRIAL = ("barred-run", "parallel-runs", "tight-room")
# What a finder's move may turn out to be called, besides its name above.
_OTHER_NAMES: dict[Finder, tuple[str, ...]] = {
    rules.corridors: ("black-sides",),
    looks.needed_triangles: ("clue-shape", "edge-clue", "diagonal-clues"),
    rules.side_ends: ("edge-partner", "edge-angle", "square-the-angle"),
    outlines.matching_sides: ("closed-rectangle",),
    looks.only_fit: ("three-empties",),
    chains.one_trick: ("general-one-trick",),
    chains.dead_ends: ("knock-on",),
    basics.neighbours: ("neighbours", "star-space"),
    basics.counts: ("last-cells", "full-line", "last-in-line"),
    basics.mirror: ("own-mirror",),
    patterns.room_patterns: ("strip", "corner-square", "edge-block", "three-by-three", "zigzag"),
    trials.squeeze: _SHAPES_OF_A_TRIAL,
    trials.forced_cut: _SHAPES_OF_A_TRIAL,
    trials.short_what_if: _SHAPES_OF_A_TRIAL,
    trials.long_what_if: _SHAPES_OF_A_TRIAL,
    trials.what_if_with_patterns: _SHAPES_OF_A_TRIAL,
}
NAMES = {
    find: frozenset(filter(None, (name, *_OTHER_NAMES.get(find, ()))))
    for _tier, _effort, finders in _TRIANGLE_RUNGS + _ROOM_RUNGS
    for find, name in finders.items()
}
WHAT_IFS = frozenset(("what-if", "what-if-triangle", "nested-what-if"))
_PLAIN_TRIANGLE_RULES = (rules.angles, rules.counts, rules.corridors, rules.black_corners, looks.only_triangle)
_RUNGS = {Family.TRIANGLES: _TRIANGLE_RUNGS, Family.ROOMS: _ROOM_RUNGS}


@cache
def ladder(kind: Kind) -> tuple[Rung, ...]:
    rungs = (
        Rung(tier, effort, tuple(find for find, name in finders.items() if name in (None, *kind.techniques)))
        for tier, effort, finders in _RUNGS[kind.family]
    )
    return tuple(rung for rung in rungs if rung.finders)


def board_for(puzzle: Puzzle, marks: str, guide: str | None = None) -> Board:
    """With the plain rules that a what-if follows."""
    kind = kind_of(puzzle)
    if kind.family is Family.TRIANGLES:
        return TriangleBoard(puzzle, marks, guide, _PLAIN_TRIANGLE_RULES)
    glance, *plain = ladder(kind)[0].finders
    return RoomBoard(puzzle, marks, guide, plain, (glance,))


def further_rules(kind: Kind) -> tuple[Finder, ...]:
    """What a what-if may follow besides the plain rules."""
    return chains.FURTHER_RULES if kind.family is Family.TRIANGLES else (patterns.room_patterns,)


def _moves(board: Board, find: Finder, cells: int) -> Iterator[Deduction]:
    names = NAMES[find]
    taught = board.taught
    # A what-if search is not run just for those of its chains that have a name of their own.
    if taught is None or (names & taught and names & WHAT_IFS <= taught):
        moves = (found for found in find(board) if isinstance(found, Deduction) and found.cells & cells)
        if taught is None or names <= taught:
            return moves
        return (found for found in map(Deduction.exact, moves) if found.technique in taught)
    return iter(())


def findings(board: Board, rung: Rung, cells: int = -1) -> list[Deduction]:
    """The moves that a rung finds among the board's fresh cells; only those that decide one of `cells`."""
    check_time()
    return [found for find in rung.finders for found in _moves(board, find, cells)]
