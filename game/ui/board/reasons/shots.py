"""A hint on the board: the question mark, and one moment of its explanation."""

import math
from collections.abc import Iterable

from pygame import Rect, transform

from game.hints.explaining.figures import (
    Annotation,
    CellOutline,
    Cross,
    Ghost,
    Hatch,
    Note,
    Tag,
    Tone,
    Wiped,
    cells_under,
)
from game.hints.explaining.picture import Shot
from game.hints.hint import Hint
from game.rules.grid import CellSet, cell_set, first_cell
from game.rules.puzzle import Puzzle
from game.rules.technique_id import MISTAKE
from game.ui.board.pen import Pen
from game.ui.board.reasons.figures import LARGEST_LIT_POCKET, draw_figures, notes_sprite
from game.ui.graphics.motion import eased

_DIMMING_ALPHA = 150
_NOTE_HEIGHTS = 20, 32  # The least and the most, in pixels.


def _asked(hint: Hint) -> CellSet:
    return cell_set(cell for cell, _mark in hint.moves[:1])


def draw_question(pen: Pen, hint: Hint) -> None:
    if hint.technique == MISTAKE:
        draw_figures(pen, (Cross(1 << cell, Tone.FAULT) for cell, _ in hint.moves))
    elif hint.moves:
        pen.cell_badge(first_cell(_asked(hint)), "?", pen.theme.hint, share=0.62)


def _is_a_large_pocket(annotation: Annotation) -> bool:
    return isinstance(annotation, Hatch) and annotation.cells.bit_count() > LARGEST_LIT_POCKET


def _cells_used(puzzle: Puzzle, hint: Hint, annotations: Iterable[Annotation]) -> CellSet:
    used = cells_under(annotations) | _asked(hint)
    # No reason cites the black cells that it runs into, but the player has to see them.
    return used | (puzzle.grid.beside(used) & puzzle.blocks) | (0 if hint.is_search else hint.marks | hint.clues)


def stage_of(puzzle: Puzzle, hint: Hint, *more_shots: Shot) -> CellSet:
    """Returns the box in which the whole explanation plays."""
    shots = *(shot for step in hint.steps for shot in step.shots), *more_shots
    shown = (each for shot in shots for beat in (shot.still, *shot.beats) for each in beat)
    cells = _cells_used(puzzle, hint, (each for each in shown if not isinstance(each, Wiped)))
    return puzzle.grid.box(*puzzle.grid.bounds(cells or 1))


def _draw_notes(pen: Pen, shown: Iterable[Annotation], stage: Rect) -> None:
    """They stand above the stage, or below it if only that is in view, so that they hide nothing that the hint uses."""
    least, most = _NOTE_HEIGHTS
    notes = notes_sprite(shown, pen.theme, max(least, min(most, round(pen.size * 0.4))))
    view = pen.surface.get_clip()
    if notes.width > view.width:
        notes = transform.smoothscale_by(notes, view.width / notes.width)
    above, below = notes.get_rect(midbottom=stage.midtop).move(0, -4), notes.get_rect(midtop=stage.midbottom).move(0, 4)
    pen.surface.blit(notes, (below if above.top < view.top and below.bottom <= view.bottom else above).clamp(view))


def draw_shot(pen: Pen, hint: Hint, shot: Shot, beats: float = math.inf, with_notes: bool = True) -> None:
    """Draws a shot after so many beats, the last of them in part. What the hint does not use is dimmed."""
    if not hint.moves:
        return
    puzzle = pen.puzzle
    stage = stage_of(puzzle, hint, shot)
    if puzzle.rooms:
        lit = _cells_used(puzzle, hint, (each for each in shot.whole if not _is_a_large_pocket(each)))
    else:  # White areas run across cells, and one that is dimmed in part no longer looks like one.
        lit = stage
    pen.wash(puzzle.grid.everything & ~lit, pen.theme.dim, _DIMMING_ALPHA)
    pen.thick_borders(puzzle.grid.everything)  # Dimmed in part, they would seem to be of two sorts.
    done = int(min(beats, len(shot.beats)))
    new = shot.beats[done] if done < len(shot.beats) else ()
    shown = shot.after(done + 1)
    answered = cells_under(each for each in shown if isinstance(each, Ghost) and each.tone is Tone.RESULT)
    asked = 0 if hint.technique == MISTAKE else _asked(hint) & ~answered
    draw_figures(pen, shown, new, eased(min(1, beats - done)), asked)
    if with_notes:
        _draw_notes(pen, shown, pen.bounds(stage))


def draw_next_move(pen: Pen, hint: Hint) -> None:
    """Shows a lesson's next move beforehand, on the undimmed board."""
    if hint.technique == MISTAKE:
        draw_question(pen, hint)
        return
    evidence = [
        each
        for each in hint.steps[-1].shots[-1].whole
        if each.tone is Tone.EVIDENCE and not isinstance(each, Ghost | Tag | Note)
    ]
    ghosts = [Ghost(1 << cell, Tone.RESULT, mark) for cell, mark in hint.moves]
    draw_figures(pen, [*evidence, *ghosts, CellOutline(cell_set(cell for cell, _ in hint.moves), Tone.RESULT)])
