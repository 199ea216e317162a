"""A hint on the board: the nudge's area, the question mark, and one page of the reason."""

from game.hints.explaining.figures import (
    Annotation,
    CellOutline,
    Cross,
    Dots,
    Ghost,
    Hatch,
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


def _is_a_large_pocket(figure: Annotation) -> bool:
    return isinstance(figure, Hatch) and figure.cells.bit_count() > _LARGEST_LIT_POCKET


def _blocks_run_into(pen: Pen, page: HintPage) -> CellSet:
    """No reason cites the black cells that it runs into, but the player has to see them."""
    faults = cells_under(each for way in page.ways for each in way.figures if each.tone is Tone.FAULT)
    walled = cells_under(each for each in page.figures if isinstance(each, Walls))
    return (faults | pen.puzzle.grid.beside(walled)) & pen.puzzle.blocks


def _is_occupied(cell: Cell, figures: list[Annotation]) -> bool:
    """There the question mark leaves the middle of the cell free."""
    return has_cell(cells_under(each for each in figures if not isinstance(each, CellOutline | Dots)), cell)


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
    if _is_occupied(asked, lit_figures):
        draw_figures(pen, shown.figures, 1 << asked)
    else:
        draw_figures(pen, shown.figures)
        pen.cell_badge(asked, "?", pen.theme.hint, share=0.55)


def draw_next_move(pen: Pen, hint: Hint) -> None:
    """Shows a lesson's next move beforehand, on the undimmed board."""
    if hint.technique == MISTAKE:
        draw_question(pen, hint)
        return
    evidence = [each for each in hint.pages[-1].figures if each.tone is Tone.EVIDENCE and not isinstance(each, Ghost)]
    ghosts = [Ghost(1 << cell, Tone.RESULT, mark) for cell, mark in hint.moves]
    draw_figures(pen, [*evidence, *ghosts, CellOutline(cell_set(cell for cell, _ in hint.moves), Tone.RESULT)])
