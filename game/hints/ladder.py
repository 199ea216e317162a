"""Which functions find each technique, and in which order they are tried."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from game.deadline import check_time
from game.hints.board import Board
from game.hints.deduction import Deduction
from game.hints.rooms import basics, counting, patterns, trials
from game.hints.rooms.board import RoomBoard
from game.hints.triangles import chains, looks
from game.hints.triangles import patterns as shapes
from game.hints.triangles.board import TriangleBoard
from game.rules.kinds import Family, Kind, kind_of
from game.rules.puzzle import Puzzle

TIERS = ("starter", "easy", "medium", "hard", "expert")
STARTER, EASY, MEDIUM, HARD, EXPERT = range(5)

Finder = Callable[[Any], Iterable[Deduction]]


class Rung(NamedTuple):
    """Finders that are equally hard. A rung is tried only when all below it find nothing."""

    tier: int
    effort: int  # What one use adds to the difficulty score.
    finders: tuple[Finder, ...]


# Each finder with one technique that it finds; a kind that lists the technique uses the finder.
_RUNGS: tuple[tuple[int, int, dict[Finder, tuple[str, ...]]], ...] = (
    (STARTER, 1, {
        looks.plain_looks: ("clue-met",),
        basics.neighbours: ("neighbours", "star-space"), basics.counts: ("full-room",),
        basics.area_limit: ("area-limit",), basics.area_reach: ("area-reach",),
        basics.mirror: ("mirror",), basics.lopsided: ("lopsided",),
        basics.long_run: ("long-run",), basics.no_cutting: ("no-cutting",),
    }),
    (EASY, 3, {looks.close_looks: ("only-fit",), patterns.room_patterns: ("room-ways",)}),
    (EASY, 4, {shapes.either_or: ("either-or",), shapes.matching_sides: ("matching-sides",)}),
    (MEDIUM, 6, {shapes.one_trick: ("one-trick",), counting.pinned_count: ("pinned-count",)}),
    (MEDIUM, 8, {chains.knock_on: ("knock-on",), trials.squeeze: ("squeeze",)}),
    (MEDIUM, 10, {trials.forced_cut: ("forced-cut",)}),
    (HARD, 14, {counting.split_and_pack: ("split-and-pack",)}),
    (HARD, 16, {chains.short_what_if: ("what-if-triangle",), trials.short_what_if: ("what-if",)}),
    (EXPERT, 30, {chains.long_what_if: ("what-if-triangle",), trials.long_what_if: ("what-if",)}),
    (EXPERT, 45, {trials.what_if_with_patterns: ("what-if",)}),
    (EXPERT + 1, 80, {chains.nested_what_if: ("what-if-triangle",), trials.nested_what_if: ("nested-what-if",)}),
)  # fmt: skip


@cache
def ladder(kind: Kind) -> tuple[Rung, ...]:
    rungs = (
        Rung(tier, effort, tuple(find for find, names in finders.items() if set(names) & set(kind.techniques)))
        for tier, effort, finders in _RUNGS
    )
    return tuple(rung for rung in rungs if rung.finders)


def board_for(puzzle: Puzzle, marks: str, guide: str | None = None) -> Board:
    kind = kind_of(puzzle)
    if kind.family is Family.TRIANGLES:
        return TriangleBoard(puzzle, marks, guide)
    return RoomBoard(puzzle, marks, guide, ladder(kind)[0].finders)


def findings(board: Board, rung: Rung) -> list[Deduction]:
    """The moves that a rung finds among the board's fresh cells."""
    check_time()
    return [found for find in rung.finders for found in find(board) if found.mark]
