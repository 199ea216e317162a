"""One picture for each way to break a rule."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice, pairwise

from game.rules.grid import CellSet, cells_in, first_cell, last_cell
from game.rules.marks import SHADED, TRIANGLES, cells_with
from game.rules.rule import Broken, Fault
from game.ui.board.pen import Pen

_MOST_SHOWN = 40
_SMALL_BADGE = 0.34  # As a share of a cell.


def _clue(pen: Pen, broken: Broken, marks: str) -> None:
    cell = first_cell(broken.cells & pen.puzzle.blocks)
    count = len([other for other in pen.puzzle.grid.neighbours[cell] if marks[other] in TRIANGLES])
    pen.ring(pen.view.rect(cell).center, 0.86, pen.theme.error)
    pen.badge(pen.view.rect(cell).topright, f"{count}/{pen.puzzle.number_at[cell]}", pen.theme.error, _SMALL_BADGE)


def _angle(pen: Pen, broken: Broken, _: str) -> None:
    row, col = broken.corner or (0, 0)
    origin = pen.view.rect(0)
    pen.wash(broken.cells, pen.theme.error, alpha=40)
    pen.badge((origin.x + col * pen.size, origin.y + row * pen.size), "!", pen.theme.error, 0.36)


def _touching(pen: Pen, broken: Broken, _: str) -> None:
    pen.outline(broken.cells, pen.theme.error)
    pen.badge(pen.bounds(broken.cells).center, "×", pen.theme.error)


def _cut_off(pen: Pen, broken: Broken, _: str) -> None:
    pen.hatch(broken.cells, pen.theme.error, rises=True)


def _long_run(pen: Pen, broken: Broken, _: str) -> None:
    cells = list(cells_in(broken.cells))
    pen.line(pen.view.rect(cells[0]).center, pen.view.rect(cells[-1]).center, pen.theme.error)
    crossings = (pair for pair in pairwise(cells) if pen.puzzle.has_border(*pair))
    for number, (one, other) in enumerate(crossings, 1):
        pen.badge(pen.bounds(1 << one | 1 << other).center, str(number), pen.theme.error, _SMALL_BADGE)


def _framed(pen: Pen, cells: CellSet, words: str) -> None:
    pen.wash(cells, pen.theme.error, alpha=45)
    pen.outline(cells, pen.theme.error)
    corner = pen.view.rect(last_cell(cells)).move(-pen.size // 5, -pen.size // 8).bottomright
    pen.badge(corner, words, pen.theme.error, _SMALL_BADGE)


def _room_number(pen: Pen, broken: Broken) -> int | None:
    return pen.puzzle.room_of(first_cell(broken.cells)).number


def _miscount(pen: Pen, broken: Broken, marks: str, wanted: int | None) -> None:
    shaded = broken.cells & cells_with(marks, SHADED)
    _framed(pen, broken.cells, f"{shaded.bit_count()}/{wanted}")


def _room_count(pen: Pen, broken: Broken, marks: str) -> None:
    _miscount(pen, broken, marks, _room_number(pen, broken))


def _line_count(pen: Pen, broken: Broken, marks: str) -> None:
    _miscount(pen, broken, marks, pen.puzzle.stars)


def _large_area(pen: Pen, broken: Broken, _: str) -> None:
    pen.hatch(broken.cells, pen.theme.error, rises=False)
    _framed(pen, broken.cells, f"{broken.cells.bit_count()} > {_room_number(pen, broken)}")


def _small_area(pen: Pen, broken: Broken, _: str) -> None:
    _framed(pen, broken.cells, f"< {_room_number(pen, broken)}")


def _missing_mirror(pen: Pen, broken: Broken, marks: str) -> None:
    shaded, white = sorted(cells_in(broken.cells), key=lambda cell: marks[cell] != SHADED)
    pen.ghost(white, SHADED, pen.theme.error, alpha=110)
    pen.line(pen.view.rect(shaded).center, pen.view.rect(white).center, pen.theme.error)


PICTURES: dict[Fault, Callable[[Pen, Broken, str], None]] = {
    Fault.CLUE_OVER: _clue,
    Fault.CLUE_SHORT: _clue,
    Fault.ANGLE: _angle,
    Fault.TOUCHING: _touching,
    Fault.STARS_TOUCHING: _touching,
    Fault.CUT_OFF: _cut_off,
    Fault.LONG_RUN: _long_run,
    Fault.ROOM_OVER: _room_count,
    Fault.ROOM_SHORT: _room_count,
    Fault.LINE_OVER: _line_count,
    Fault.LINE_SHORT: _line_count,
    Fault.AREA_LARGE: _large_area,
    Fault.AREA_SMALL: _small_area,
    Fault.MIRROR: _missing_mirror,
    Fault.SYMMETRIC: lambda pen, broken, _: _framed(pen, broken.cells, "S"),
}


def draw_broken(pen: Pen, faults: Iterable[Broken], marks: str) -> None:
    in_view = (broken for broken in faults if broken.cells & pen.visible)
    for broken in islice(in_view, _MOST_SHOWN):
        PICTURES[broken.rule](pen, broken, marks)


def draw_obstacle(pen: Pen, obstacle: Broken, marks: str) -> None:
    """An obstacle is drawn as a broken rule, but in the hints' colour, as nothing is wrong yet."""
    recoloured = Pen(pen.surface, pen.puzzle, pen.view, replace(pen.theme, error=pen.theme.hint))
    draw_broken(recoloured, [obstacle], marks)


def draw_wrong(pen: Pen, cells: CellSet) -> None:
    for cell in cells_in(cells & pen.visible):
        pen.cell_badge(cell, "×", pen.theme.error, share=0.5)
