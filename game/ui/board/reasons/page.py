"""A hint on the board: the nudge's area, the question mark, and one page of the reason."""

from game.hints.explaining.figures import CellOutline, Cross, Dots, Ghost, Hatch, StepNumber, Tone, Walls, cells_under
from game.hints.hint import Hint
from game.rules.grid import cell_set
from game.rules.technique_id import MISTAKE
from game.ui.board.pen import Pen
from game.ui.board.reasons.figures import draw_figures

_DIMMING = 150
_LARGEST_LIT_POCKET = 12


def draw_question(pen: Pen, hint: Hint) -> None:
    if hint.technique == MISTAKE:
        draw_figures(pen, (Cross(1 << cell, Tone.FAULT) for cell, _ in hint.moves))
    elif hint.moves:
        pen.cell_badge(hint.moves[0][0], "?", pen.theme.hint, 0.62)


def draw_nudge(pen: Pen, area: int) -> None:
    pen.wash(pen.puzzle.grid.everything & ~area, pen.theme.dim, _DIMMING)
    draw_figures(pen, [CellOutline(area, Tone.RESULT)])


def draw_reason(pen: Pen, hint: Hint, page: int) -> None:
    """One page, counted from 0. All that it does not use is dimmed."""
    if (hint.technique == MISTAKE and not hint.chain) or not hint.moves:
        draw_question(pen, hint)
        return
    shown = hint.pages[page]
    asked = hint.moves[0][0]
    near = [
        each for each in shown.figures if not isinstance(each, Hatch) or each.cells.bit_count() <= _LARGEST_LIT_POCKET
    ]
    lit = cells_under(near) | shown.cited | 1 << asked
    # No reason cites the black cells that it runs into.
    faults = cells_under(each for way in shown.ways for each in way.figures if each.tone is Tone.FAULT)
    walled = cells_under(each for each in near if isinstance(each, Walls))
    lit |= (faults | pen.puzzle.grid.beside(walled)) & pen.puzzle.blocks
    pen.wash(pen.puzzle.grid.everything & ~lit, pen.theme.dim, _DIMMING)
    draw_figures(pen, shown.figures)
    has_dots = any(isinstance(each, Dots) and each.tone is Tone.RESULT for each in near)
    if cells_under(each for each in near if not isinstance(each, CellOutline | Dots)) >> asked & 1 and not has_dots:
        # In a corner, where it hides neither the ghost nor a step's number.
        corners = pen.view.rect(asked).inflate(-pen.size // 3, -pen.size // 3)
        is_numbered = cells_under(each for each in near if isinstance(each, StepNumber)) >> asked & 1
        pen.badge(corners.bottomright if is_numbered else corners.topright, "?", pen.theme.hint, 0.42)
    else:
        pen.cell_badge(asked, "?", pen.theme.hint, 0.55)


def draw_next_move(pen: Pen, hint: Hint) -> None:
    """A lesson's next move, shown beforehand on the undimmed board."""
    if hint.technique == MISTAKE:
        draw_question(pen, hint)
        return
    evidence = [each for each in hint.pages[-1].figures if each.tone is Tone.EVIDENCE and not isinstance(each, Ghost)]
    ghosts = [Ghost(1 << cell, Tone.RESULT, mark) for cell, mark in hint.moves]
    draw_figures(pen, [*evidence, *ghosts, CellOutline(cell_set(cell for cell, _ in hint.moves), Tone.RESULT)])
