"""A hint on the board: its question mark, and the marks and clues that its reason uses."""

from game.hints.hint import Hint
from game.rules.grid import mask_of
from game.ui.board.errors import draw_wrong
from game.ui.board.pen import Pen

_GHOST_ALPHA = 170


def _targets(hint: Hint) -> int:
    return mask_of(cell for cell, _ in hint.moves)


def _draw_moves(pen: Pen, hint: Hint) -> None:
    for cell, mark in hint.moves:
        pen.ghost(cell, mark, pen.theme.hint, _GHOST_ALPHA)
    pen.outline(_targets(hint), pen.theme.hint)


def draw_question(pen: Pen, hint: Hint) -> None:
    if hint.technique == "mistake":
        draw_wrong(pen, hint.marks)
    elif hint.moves:
        pen.cell_badge(hint.moves[0][0], "?", pen.theme.hint, 0.62)


def draw_reason(pen: Pen, hint: Hint, step: int | None) -> None:
    """`step` is the link of the chain to show; None shows the reason as a whole."""
    theme, targets = pen.theme, _targets(hint)
    if hint.technique == "mistake" or not hint.moves:
        draw_question(pen, hint)
        return
    link = None if step is None else hint.chain[step]
    cited, area = hint.marks | hint.clues, link.area if link else hint.area
    ghosts = link.ghosts if link else hint.ghosts
    in_play = targets | area | mask_of(cell for cell, _ in ghosts) | (link.cells if link else 0)
    pen.wash(pen.puzzle.grid.everything & ~cited & ~in_play, theme.grid, 165)
    if area:
        pen.outline(area, theme.trial)
    for _, rect in pen.view.rects(cited & pen.visible):
        pen.glow(rect, theme.hint)
    for cell, marks in ghosts:
        pen.ghost(cell, marks, theme.hint if link and link.cells >> cell & 1 else theme.trial, _GHOST_ALPHA)
    if link:
        if link.cells:
            pen.outline(link.cells, theme.error if link.breaks_rule else theme.hint)
        if link.breaks_rule:
            pen.wash(link.cells, theme.error, 70)
            pen.badge(pen.view.rect(link.cells.bit_length() - 1).topright, "!", theme.error)
    else:
        _draw_moves(pen, hint)
    pen.thick_borders(area)
    asked = hint.moves[0][0]
    if link and asked not in dict(ghosts):
        pen.cell_badge(asked, "?", theme.hint, 0.5)
    else:  # At the cell's lower edge, where it hides neither the ghost nor a clue.
        pen.badge(pen.view.rect(asked).move(0, -pen.size // 7).midbottom, "?", theme.hint, 0.32)


def draw_guide(pen: Pen, hint: Hint) -> None:
    """A lesson's next move, shown beforehand on the undimmed board."""
    if hint.technique == "mistake":
        draw_question(pen, hint)
        return
    pen.outline(hint.area, pen.theme.trial)
    _draw_moves(pen, hint)
    pen.thick_borders(hint.area)
