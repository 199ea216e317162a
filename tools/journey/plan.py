"""The plan gives each board's size, and how often it must stall without its chapter."""

import re
from typing import NamedTuple

from game.content.chapters import Chapter
from game.generate.themes import PuzzleTheme

SYMMETRIC, ONE_NUMBER, GRAND = PuzzleTheme


class BoardPlan(NamedTuple):
    chapter: Chapter
    place: int  # From 0, within the chapter.
    cols: int
    rows: int
    stalls: int
    theme: PuzzleTheme | None
    is_boss: bool


# Columns x rows : stalls. The last is the boss, which has the theme. An s makes another board symmetric,
# so that a rare stall comes twice.
_PLANS = {
    ("shakashaka", "clue-shape"): ("3x3:1 4x3:1 4x4:1 5x4:1 5x5:2 6x5:3 6x6:3 7x7:4", SYMMETRIC),
    ("shakashaka", "bounce"): ("4x3:1 4x4:1 5x4:2 5x5:2 6x5:3 6x6:4 7x6:5 7x7:6 9x9:8", GRAND),
    ("shakashaka", "square-the-angle"): ("4x4:1 5x4:1 5x5:2 6x5:2 6x6:3 7x6:3 7x7:4 8x7:5 9x9:6", SYMMETRIC),
    ("shakashaka", "matching-sides"): ("5x5:1 6x6:1 7x6:1 7x7:2 8x7:2 8x8:2 9x8:3 11x10:4", GRAND),
    ("shakashaka", "no-l-shapes"): ("4x4:1 5x5:1 6x5:2 6x6:2 7x6:3 7x7:3 8x7:4 8x8:5 10x10:6", ONE_NUMBER),
    ("shakashaka", "black-corners"): ("5x4:1 5x5:1 6x5:1 6x6:2 7x6:2 7x7:2 8x7:3 9x9:4", SYMMETRIC),
    ("shakashaka", "only-fit"): ("5x5:1 6x5:1 6x6:1 7x6:1 7x7:2 8x7:2 8x8:2 9x9:3", GRAND),
    ("shakashaka", "either-or"): ("5x5:1 6x5:1 6x6:1 7x7:2 8x7:2 8x8:3 9x8:3 10x9:4", SYMMETRIC),
    ("shakashaka", "general-one-trick"): ("6x5:1 6x6:1 6x6:1 7x6:1 7x6:1 8x7:2s 8x8:2s 9x8:2", SYMMETRIC),
    ("shakashaka", "whole-rectangles"): ("6x5:1 6x6:1 6x6:1 7x6:1 7x6:1 8x7:2s 8x8:2s 9x8:2", SYMMETRIC),
    ("shakashaka", "dead-end"): ("5x4:1 5x5:1 6x6:2 7x6:2 7x7:3 8x8:3 9x8:4 10x10:5", GRAND),
    ("heyawake", "last-cells"): ("3x3:2 4x3:3 4x4:4 4x4:4 5x4:5 5x4:5 5x5:6 6x6:9", SYMMETRIC),
    ("heyawake", "long-run"): ("3x3:1 4x3:1 4x4:2 5x4:2 5x5:3 6x5:4 6x6:5 7x6:7 8x8:11", GRAND),
    ("heyawake", "no-cutting"): ("4x3:1 4x4:1 5x4:2 5x5:2 6x5:3 6x6:4 7x6:5 7x7:6 9x9:9", SYMMETRIC),
    ("heyawake", "strip"): ("4x4:1 5x4:1 5x5:2 6x5:2 6x6:2 7x6:3 7x7:3 8x7:4 10x9:5", GRAND),
    ("heyawake", "edge-block"): ("5x4:1 5x5:1 6x5:1 6x6:1 7x6:2 7x7:2 8x7:2 8x8:2", GRAND),
    ("heyawake", "zigzag"): ("5x4:1 5x5:1 6x6:1 6x6:1 7x7:2 8x7:2 8x7:3 8x8:3", GRAND),
    ("heyawake", "room-ways"): ("4x4:1 5x5:1 6x6:2 7x6:2 7x7:3 8x7:3 8x8:4 9x9:6", SYMMETRIC),
    ("heyawake", "pinned-count"): ("5x5:1 6x5:1 6x6:1 7x6:1 7x6:2 7x7:2 7x7:2 9x8:3", GRAND),
    ("heyawake", "squeeze"): ("4x4:1 5x5:1 6x6:2 7x6:2 7x7:3 8x7:3 8x8:4 9x9:5", ONE_NUMBER),
    ("heyawake", "what-if"): ("5x5:1 6x5:1 6x6:1 6x6:1 7x6:2 7x6:2 7x7:2 8x8:3", SYMMETRIC),
    ("heyawacky", "room-ways"): ("4x3:1 4x4:1 5x4:1 5x5:2 6x5:2 6x6:3 7x7:4 9x9:5", ONE_NUMBER),
    ("heyawacky", "pinned-count"): ("4x4:1 5x5:1 6x5:1 6x6:2 7x6:2 7x7:2 7x7:2 10x9:4", GRAND),
    ("akichiwake", "area-limit"): ("3x3:2 4x4:2 5x4:2 5x5:3 6x5:4 6x6:5 7x7:7 9x8:10", SYMMETRIC),
    ("akichiwake", "area-reach"): ("4x3:1 4x4:1 5x5:2 6x5:2 6x6:3 7x6:3 7x7:4 8x8:6", GRAND),
    ("symmetry", "mirror"): ("4x3:1 4x4:1 5x4:2 5x5:2 6x5:3 6x6:4 7x7:5 9x9:8", SYMMETRIC),
    ("symmetry", "lopsided"): ("4x4:1 5x4:1 5x5:2 6x5:2 6x6:2 7x6:3 7x7:4 8x8:5", GRAND),
    ("starwacky", "last-in-line"): ("4x4:1 5x5:1 5x5:2 6x6:2 6x6:3 6x6:3 6x6:3 7x7:4", SYMMETRIC),
    ("starwacky", "pinned-count"): ("5x5:1 5x5:1 6x6:2 6x6:2 6x6:3 7x7:3 7x7:4 8x8:5", ONE_NUMBER),
}
# Rooms that chance seldom makes: their sides and their number.
WISHED_ROOMS = {
    "strip": ((1, 3, 2), (1, 3, 2), (1, 5, 3)),
    "edge-block": ((2, 3, 3), (2, 3, 3), (2, 2, 2)),
    "zigzag": ((2, 3, 3), (2, 4, 4)),
    "room-ways": ((3, 3, 4), (3, 3, 5), (2, 2, 2), (2, 4, 3), (1, 4, 2)),
}


def board_plans(chapter: Chapter) -> list[BoardPlan]:
    text, boss_theme = _PLANS[chapter.kind, chapter.technique]
    boards = text.split()
    made = []
    for place, board in enumerate(boards):
        cols, rows, stalls = map(int, re.findall(r"\d+", board))
        is_boss = place == len(boards) - 1
        own_theme = SYMMETRIC if board.endswith("s") else None
        theme = boss_theme if is_boss else own_theme
        made.append(BoardPlan(chapter, place, cols, rows, stalls, theme, is_boss))
    return made
