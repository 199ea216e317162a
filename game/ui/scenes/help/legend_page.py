"""The help book's page that says what the figures in a hint's pictures mean."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.formats.record import read_record
from game.hints.engine.deduction import SOME_TRIANGLE
from game.hints.explaining import figures as shape
from game.hints.explaining.figures import Annotations, Ghost, Tone
from game.hints.rooms.cutting import fence_figures
from game.hints.rooms.phrases import labelled
from game.hints.triangles.drawings import blocked_diamond
from game.rules.grid import CellSet, cell_set, grid_of
from game.rules.kinds import Family, kind_of
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState
from game.ui.board.picture import board_picture, fitting_size
from game.ui.board.reasons.figures import draw_figures
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_left, cut_top, table
from game.ui.graphics.theme import BODY, GAP, SMALL, Theme
from game.ui.scenes.help.rules_page import draw_heading
from game.words import Words, _

TITLE = _("Reading a hint")
INTRODUCTION = _("A hint plays on the board. Drag its slider to go back, and ask for the proof if a step is too quick.")

_GRID = grid_of(2, 3)  # Its cells are 0, 1, 2 and below them 3, 4, 5.


class LegendEntry(NamedTuple):
    text: Words
    figures: Annotations


def _cells(*cells: int) -> CellSet:
    return cell_set(cells)


def _entries_for_all(piece: str) -> list[LegendEntry]:
    return [
        LegendEntry(
            _("The framed mark is a guess. What follows from it is numbered in order, and a ring is an empty cell."),
            (
                Ghost(_cells(0), Tone.SUPPOSED, piece),
                shape.CellOutline(_cells(0), Tone.SUPPOSED),
                Ghost(_cells(5), Tone.SUPPOSED, EMPTY),
                shape.Tag(_cells(5), Tone.SUPPOSED, 1),
            ),
        ),
        LegendEntry(
            _("A guess inside a guess is striped. A small cross says that a guess has failed."),
            (
                Ghost(_cells(0), Tone.SUPPOSED, piece),
                Ghost(_cells(2), Tone.INNER, piece),
                shape.Refuted(_cells(2), Tone.FAULT),
            ),
        ),
    ]


_TRIANGLE_ENTRIES = [
    LegendEntry(
        _("A small upright triangle stands for a triangle that could still lie any way."),
        (Ghost(_cells(1), Tone.SUPPOSED, SOME_TRIANGLE),),
    ),
    LegendEntry(
        _("A tinted area is white that cannot be a rectangle, and the wedge is its bad corner."),
        (Ghost(_cells(1), Tone.SUPPOSED, "3"), shape.BadCorner(_cells(1), Tone.FAULT, ((0, 1), (0, 2), (1, 2)))),
    ),
    LegendEntry(
        _("Every slanted side belongs to a tilted white rectangle. This one would run into black."),
        (Ghost(_cells(1), Tone.SUPPOSED, "2"), *blocked_diamond(_GRID, (1, "2"), (5, SHADED))),
    ),
]

_ROOM_ENTRIES = [
    LegendEntry(
        _("Short arrows lead from a mark to the neighbours that it leaves empty."),
        (
            Ghost(_cells(0), Tone.SUPPOSED, SHADED),
            Ghost(_cells(1, 3), Tone.SUPPOSED, EMPTY),
            shape.Spokes(_cells(0, 1, 3), Tone.SUPPOSED, hub=0),
        ),
    ),
    LegendEntry(
        _("A long arrow is a straight run, with a dot on each thick border that it crosses."),
        (shape.Run(_cells(0, 1, 2), Tone.EVIDENCE),),
    ),
    LegendEntry(
        _("A chain joins shaded cells at their corners, and to the edge. It cuts off the striped cells."),
        (Ghost(_cells(1, 3), Tone.SUPPOSED, SHADED), *fence_figures(_GRID, _cells(1, 3), Tone.FAULT)),
    ),
    LegendEntry(
        _("The cells of such a block touch, so it holds one mark at most."),
        (*labelled(_cells(0, 3), "0–1", Tone.FAULT), *labelled(_cells(2, 5), "0–1", Tone.FAULT)),
    ),
]


def legend(family: Family) -> list[LegendEntry]:
    if family is Family.TRIANGLES:
        return _entries_for_all("2") + _TRIANGLE_ENTRIES
    return _entries_for_all(SHADED) + _ROOM_ENTRIES


@cache
def _sample_puzzle(family: Family, has_block: bool) -> Puzzle:
    if family is Family.TRIANGLES:
        return read_record({"kind": "shakashaka", "grid": ["...", "..#" if has_block else "..."]})
    return read_record({"kind": "heyawake", "rooms": [[0, 1, 2], [0, 1, 2]], "clues": []})


@lru_cache(maxsize=16)
def legend_picture(family: Family, entry: LegendEntry, size: int, theme: Theme) -> Surface:
    puzzle = _sample_puzzle(family, any(isinstance(each, shape.Blocked) for each in entry.figures))
    return board_picture(puzzle, BoardState(puzzle.blank), size, theme, lambda pen: draw_figures(pen, entry.figures))


def draw_legend(canvas: Canvas, space: FRect, puzzle: Puzzle) -> None:
    theme = canvas.theme
    family = kind_of(puzzle).family
    entries = legend(family)
    draw_heading(canvas, space, TITLE)
    cut_top(space, canvas.paragraph(INTRODUCTION, space, SMALL + 1, theme.muted))
    for entry, place in zip(entries, table(space, 2, math.ceil(len(entries) / 2), GAP)):
        side = cut_left(place, min(place.w * 0.36, place.h * 1.4))
        size = fitting_size(canvas, side, _sample_puzzle(family, False), largest=46)
        canvas.place(legend_picture(family, entry, size, theme), side.center)
        canvas.place(canvas.wrapped(entry.text, place, BODY, theme.text), place.midleft, "midleft")
