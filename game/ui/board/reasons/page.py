"""A hint on the board: the nudge's area, the question mark, and one page of the reason."""

from game.hints.explaining.figures import (
    CellOutline,
    Cross,
    Dots,
    Figure,
    Ghost,
    Hatch,
    StepNumber,
    Tone,
    Walls,
    cells_under,
)
from game.hints.explaining.page import HintPage
from game.hints.hint import Hint
from game.rules.grid import Cell, CellSet, cell_set, has_cell
from game.rules.technique_id import MISTAKE
from game.ui.board.pen import Pen
from game.ui.board.reasons.figures import draw_figures

_DIMMING_ALPHA = 150
_LARGEST_LIT_POCKET = 12


def _asked_cell(hint: Hint) -> Cell:
    cell, _mark = hint.moves[0]
    return cell


def draw_question(pen: Pen, hint: Hint) -> None:
    if hint.technique == MISTAKE:
        draw_figures(pen, (Cross(1 << cell, Tone.FAULT) for cell, _ in hint.moves))
    elif hint.moves:
        pen.cell_badge(_asked_cell(hint), "?", pen.theme.hint, share=0.62)


def draw_nudge(pen: Pen, area: CellSet) -> None:
    pen.wash(pen.puzzle.grid.everything & ~area, pen.theme.dim, _DIMMING_ALPHA)
    draw_figures(pen, [CellOutline(area, Tone.RESULT)])


def _is_a_large_pocket(figure: Figure) -> bool:
    return isinstance(figure, Hatch) and figure.cells.bit_count() > _LARGEST_LIT_POCKET


def _blocks_run_into(pen: Pen, page: HintPage) -> CellSet:
    """No reason cites the black cells that it runs into, but the player has to see them."""
    faults = cells_under(each for way in page.ways for each in way.figures if each.tone is Tone.FAULT)
    walled = cells_under(each for each in page.figures if isinstance(each, Walls))
    return (faults | pen.puzzle.grid.beside(walled)) & pen.puzzle.blocks


def _draw_question_mark(pen: Pen, cell: Cell, figures: list[Figure]) -> None:
    """In a cell that has a figure, it goes into a corner, where it hides neither a ghost nor a step's number."""
    occupied = cells_under(each for each in figures if not isinstance(each, CellOutline | Dots))
    has_dots = any(isinstance(each, Dots) and each.tone is Tone.RESULT for each in figures)
    if has_dots or not has_cell(occupied, cell):
        pen.cell_badge(cell, "?", pen.theme.hint, share=0.55)
        return
    numbered = cells_under(each for each in figures if isinstance(each, StepNumber))
    corners = pen.inner_rect(cell)
    pen.badge(corners.bottomright if has_cell(numbered, cell) else corners.topright, "?", pen.theme.hint)


def draw_reason(pen: Pen, hint: Hint, page: int) -> None:
    """Draws one page, counted from 0. All that the page does not use is dimmed."""
    if (hint.technique == MISTAKE and not hint.chain) or not hint.moves:
        draw_question(pen, hint)
        return
    shown = hint.pages[page]
    asked = _asked_cell(hint)
    lit_figures = [each for each in shown.figures if not _is_a_large_pocket(each)]
    lit = cells_under(lit_figures) | shown.cited | 1 << asked | _blocks_run_into(pen, shown)
    pen.wash(pen.puzzle.grid.everything & ~lit, pen.theme.dim, _DIMMING_ALPHA)
    draw_figures(pen, shown.figures)
    _draw_question_mark(pen, asked, lit_figures)


def draw_next_move(pen: Pen, hint: Hint) -> None:
    """Shows a lesson's next move beforehand, on the undimmed board."""
    if hint.technique == MISTAKE:
        draw_question(pen, hint)
        return
    evidence = [each for each in hint.pages[-1].figures if each.tone is Tone.EVIDENCE and not isinstance(each, Ghost)]
    ghosts = [Ghost(1 << cell, Tone.RESULT, mark) for cell, mark in hint.moves]
    draw_figures(pen, [*evidence, *ghosts, CellOutline(cell_set(cell for cell, _ in hint.moves), Tone.RESULT)])
