"""A hint's picture grows from page to page."""

from dataclasses import dataclass, field, replace

from game.hints.engine.deduction import Deduction, Fills, cells_of
from game.hints.explaining.figures import Figure, Ghost, StepNumber, Tone, Wiped, cells_under
from game.hints.explaining.page import SmallBoard
from game.rules.grid import CellSet, first_cell

_MOST_NUMBERED = 3  # A step of more cells shows its number only in the first.


def ghosts_of(fills: Fills, among: CellSet, tone: Tone) -> list[Figure]:
    return [Ghost(cells & among, tone, mark) for cells, mark in fills if cells & among]


@dataclass
class Picture:
    figures: list[Figure] = field(default_factory=list)
    tone: Tone = Tone.EVIDENCE  # New ghosts get this.
    last_step_number: int = 0
    ways: tuple[SmallBoard, ...] = ()
    way_number: int = 0  # This is set until the first page of a way has named it.

    def supposing(self, fills: Fills, numbered: bool = True) -> "Picture":
        inner = Picture(self.figures, Tone.SUPPOSED, self.last_step_number, self.ways, self.way_number)
        inner._add(fills, cells_of(fills), numbered)
        return inner

    def add_step(self, step: Deduction, numbered: bool = True) -> None:
        self._add(step.fills, step.cells, numbered)

    def under(self, board: SmallBoard) -> SmallBoard:
        """Returns a small board with this picture's marks beneath its own."""
        own = cells_under(figure for figure in board.figures if isinstance(figure, Ghost | Wiped))
        marks = (_cleared(figure, own) for figure in self.figures if isinstance(figure, Ghost | Wiped))
        return replace(board, figures=(*marks, *board.figures))

    def mark_in(self, cell: CellSet) -> str:
        return next(figure.mark for figure in self.figures if isinstance(figure, Ghost) and figure.cells & cell)

    def _add(self, fills: Fills, cells: CellSet, numbered: bool) -> None:
        self.figures = [_cleared(figure, cells) for figure in self.figures]
        self.figures += ghosts_of(fills, cells, self.tone)
        if numbered and self.tone is Tone.SUPPOSED:
            self.last_step_number += 1
            shown = cells if cells.bit_count() <= _MOST_NUMBERED else 1 << first_cell(cells)
            self.figures.append(StepNumber(shown, Tone.SUPPOSED, self.last_step_number))


def _cleared(figure: Figure, cells: CellSet) -> Figure:
    """A new mark takes the place of a cell's ghost and number."""
    if figure.cells & cells and isinstance(figure, Ghost | StepNumber):
        return replace(figure, cells=figure.cells & ~cells)
    return figure
