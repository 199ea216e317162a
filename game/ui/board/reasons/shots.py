"""A hint on the board: the question mark, and one moment of its explanation."""

import math

from game.hints.explaining.figures import (
    Annotation,
    CellOutline,
    Cross,
    Ghost,
    Hatch,
    Tag,
    Tone,
    cells_under,
)
from game.hints.explaining.picture import Shot
from game.hints.hint import Hint
from game.rules.grid import Cell, cell_set
from game.rules.technique_id import MISTAKE
from game.ui.board.pen import Pen
from game.ui.board.reasons.figures import LARGEST_LIT_POCKET, draw_figures, draw_question_aside
from game.ui.graphics.motion import eased

_DIMMING_ALPHA = 150


def _asked_cell(hint: Hint) -> Cell:
    cell, _mark = hint.moves[0]
    return cell


def draw_question(pen: Pen, hint: Hint) -> None:
    if hint.technique == MISTAKE:
        draw_figures(pen, (Cross(1 << cell, Tone.FAULT) for cell, _ in hint.moves))
    elif hint.moves:
        pen.cell_badge(_asked_cell(hint), "?", pen.theme.hint, share=0.62)


def _is_a_large_pocket(annotation: Annotation) -> bool:
    return isinstance(annotation, Hatch) and annotation.cells.bit_count() > LARGEST_LIT_POCKET


def draw_shot(pen: Pen, hint: Hint, shot: Shot, beats: float = math.inf) -> None:
    """Draws a shot after so many beats, the last of them in part. All that the hint does not use is dimmed."""
    if not hint.moves:
        return
    grid = pen.puzzle.grid
    asked = _asked_cell(hint)
    used = cells_under(each for each in shot.whole if not _is_a_large_pocket(each)) | 1 << asked
    # No reason cites the black cells that it runs into, but the player has to see them.
    lit = used | (grid.around(used) & pen.puzzle.blocks) | (0 if hint.is_search else hint.marks | hint.clues)
    pen.wash(grid.everything & ~lit, pen.theme.dim, _DIMMING_ALPHA)
    done = int(min(beats, len(shot.beats)))
    new = shot.beats[done] if done < len(shot.beats) else ()
    draw_figures(pen, shot.after(done + 1), new, eased(min(1, beats - done)))
    if hint.technique != MISTAKE:
        draw_question_aside(pen, asked)


def draw_next_move(pen: Pen, hint: Hint) -> None:
    """Shows a lesson's next move beforehand, on the undimmed board."""
    if hint.technique == MISTAKE:
        draw_question(pen, hint)
        return
    evidence = [
        each
        for each in hint.steps[-1].shots[-1].whole
        if each.tone is Tone.EVIDENCE and not isinstance(each, Ghost | Tag)
    ]
    ghosts = [Ghost(1 << cell, Tone.RESULT, mark) for cell, mark in hint.moves]
    draw_figures(pen, [*evidence, *ghosts, CellOutline(cell_set(cell for cell, _ in hint.moves), Tone.RESULT)])
