"""Small boards stand beside a hint's picture and show the ways that it goes through or rules out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.hints.engine.deduction import Cases, Deduction, Fills, Way, WhatIf, cells_of
from game.hints.explaining.explainer import (
    ExplainedStep,
    explain_failure,
    explain_step,
    figures_of_way,
    why_no_more_ways,
)
from game.hints.explaining.figures import Annotation, CellOutline, Cross, Ghost, StepNumber, Tone, Wiped, cells_under
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import SmallBoard
from game.rules.grid import CellSet, first_cell
from game.rules.marks import TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.triangles import BLACK_SIDES
from game.words import _

_MOST_NUMBERED = 3  # A step of more cells shows its number only in the first.


def ghosts_of(fills: Fills, among: CellSet, tone: Tone) -> list[Annotation]:
    return [Ghost(cells & among, tone, mark) for cells, mark in fills if cells & among]


@dataclass
class Picture:
    figures: list[Annotation] = field(default_factory=list)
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


def _cleared(figure: Annotation, cells: CellSet) -> Annotation:
    """A new mark takes the place of a cell's ghost and number."""
    if figure.cells & cells and isinstance(figure, Ghost | StepNumber):
        return replace(figure, cells=figure.cells & ~cells)
    return figure


SmallBoards = tuple[SmallBoard, ...]


def last_page_of(step: Deduction, puzzle: Puzzle) -> ExplainedStep:
    """Explains a step on the side, so that the hint's own letters are not used up."""
    pages = list(explain_step(step.reason, step, CellNamer(puzzle)))
    return pages[-1]


def _fits_one_page(way: Way) -> bool:
    return way.length <= 1 and not any(isinstance(step.reason, Cases) for step in way.steps)


def _board_of(
    puzzle: Puzzle, picture: Picture, way: Way, extra: Iterable[Annotation], shared: CellSet = 0
) -> SmallBoard:
    """Shows a way with its end, and with the evidence of its steps where they are few."""
    inner = picture.supposing(way.fills, numbered=False)
    inner.figures = [figure for figure in inner.figures if not isinstance(figure, StepNumber)]
    if picture.tone is Tone.SUPPOSED and cells_of(way.fills).bit_count() == 1:
        # The mark on trial stands out from those that are supposed already.
        inner.figures[-1] = replace(inner.figures[-1], tone=Tone.EVIDENCE)
    evidence = list(extra)
    for step in way.steps:
        inner.add_step(step, numbered=False)
        if _fits_one_page(way):
            evidence += last_page_of(step, puzzle).figures
    if way.failure:
        failure = explain_failure(way.failure.reason, CellNamer(puzzle))
        return SmallBoard((*inner.figures, *evidence, *failure.figures), is_crossed=True, caption=failure.caption)
    if shared:
        evidence.append(CellOutline(shared, Tone.RESULT))
    return SmallBoard((*inner.figures, *evidence))


def _boards_of(puzzle: Puzzle, picture: Picture, reason: Cases, ways: Iterable[Way], shared: CellSet) -> SmallBoards:
    boards = [_board_of(puzzle, picture, way, figures_of_way(reason, index), shared) for index, way in enumerate(ways)]
    if reason.has_ways_to_follow:
        return tuple(replace(board, number=number) for number, board in enumerate(boards, 1))
    return tuple(boards)


def ways_at_the_start(puzzle: Puzzle, picture: Picture, reason: Cases) -> SmallBoards:
    """Shows the ways before any is followed. Those that fail as they stand are crossed out already."""
    ways = (Way(way.fills) if way.length > 0 else way for way in reason.ways)
    return _boards_of(puzzle, picture, reason, ways, shared=0)


def ways_at_the_end(puzzle: Puzzle, picture: Picture, reason: Cases, shared: CellSet = 0) -> SmallBoards:
    """Shows each way followed to its end, with a frame round the cells on which the open ones agree."""
    return _boards_of(puzzle, picture, reason, reason.ways, shared)


def with_why_no_more(ways: SmallBoards, picture: Picture, reason: Cases) -> SmallBoards:
    return *ways, *map(picture.under, why_no_more_ways(reason))


def alternatives(
    puzzle: Puzzle, picture: Picture, step: Deduction, explained: ExplainedStep, shows_kept: bool = False
) -> SmallBoards:
    """Shows what else a step's cells could be, and how that fails. The picture must not hold the step yet."""
    if not explained.rejected:
        return tuple(map(picture.under, explained.small_boards))
    boards = [_board_of(puzzle, picture, way, extra=()) for way in explained.rejected]
    if shows_kept and not isinstance(step.reason, WhatIf):
        boards.append(SmallBoard((*picture.figures, *ghosts_of(step.fills, step.cells, Tone.RESULT))))
    return tuple(boards)


def board_counts(pages: Sequence[ExplainedStep]) -> list[int]:
    """Returns how many small boards each step of one page shows. Of routine steps, only the first shows all."""
    first_routine = next((page for page in pages if page.is_routine), None)
    return [
        1 if page.is_routine and page is not first_routine else len(page.rejected or page.small_boards)
        for page in pages
    ]


def labelled_with(board: SmallBoard, cells: CellSet, namer: CellNamer) -> SmallBoard:
    """Returns a board for a page that is about several cells, with a caption that says which is its own."""
    cells = board.about or cells
    if not board.caption or cells.bit_count() != 1:
        return replace(board, about=cells)
    return replace(board, about=cells, caption=_("{cell}: {caption}", cell=namer.cells(cells), caption=board.caption))


def cross_on(cell: CellSet, mark: str) -> Cross:
    return Cross(cell, Tone.FAULT, BLACK_SIDES[mark] if mark in TRIANGLES else "")


def guess_and_answer(picture: Picture, guess: str, conclusion: Deduction, namer: CellNamer) -> SmallBoards:
    """Shows a what-if's guess crossed out, and the right mark. The picture must hold neither."""
    cell = conclusion.cells
    answer = namer.mark({mark for _cell, mark in conclusion.moves}, 1)
    crossed = Ghost(cell, Tone.SUPPOSED, guess), cross_on(cell, guess)
    right = *ghosts_of(conclusion.fills, cell, Tone.RESULT), CellOutline(cell, Tone.RESULT)
    return (
        picture.under(SmallBoard(crossed, is_crossed=True, caption=_("the guess"), about=cell)),
        picture.under(SmallBoard(right, caption=answer, about=cell)),
    )
