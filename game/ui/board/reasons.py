"""A hint on the board: its question mark, and the marks and clues that its reason uses."""

from game.hints.hint import Hint
from game.rules.grid import mask_of
from game.ui.board.errors import draw_wrong
from game.ui.board.pen import Pen


def _targets(hint: Hint) -> int:
    return mask_of(cell for cell, _ in hint.moves)


def draw_question(pen: Pen, hint: Hint) -> None:
    if hint.technique == "mistake":
        draw_wrong(pen, hint.marks)
    elif hint.moves:
        pen.badge(pen.view.rect(hint.moves[0][0]).center, "?", pen.theme.hint, 0.62)


def draw_reason(pen: Pen, hint: Hint, step: int | None, shows_moves: bool = True) -> None:
    """`step` is the link of the chain to show; None shows the reason as a whole."""
    theme, targets = pen.theme, _targets(hint)
    if hint.technique == "mistake" or not hint.moves:
        draw_question(pen, hint)
        return
    link = None if step is None else hint.chain[step]
    cited, area = hint.marks | hint.clues, link.area if link else hint.area
    in_play = targets | area | (link.cells | mask_of(cell for cell, _ in link.ghosts) if link else 0)
    pen.wash(pen.puzzle.grid.everything & ~cited & ~in_play, theme.grid, 165)
    if area:
        pen.outline(area, theme.trial)
    for _, rect in pen.view.rects(cited & pen.visible):
        pen.glow(rect, theme.hint)
    if link:
        for cell, marks in link.ghosts:
            pen.ghost(cell, marks, theme.hint if link.cells >> cell & 1 else theme.trial, 200)
        if link.cells:
            pen.outline(link.cells, theme.error if link.breaks_rule else theme.hint)
        if link.breaks_rule:
            pen.wash(link.cells, theme.error, 70)
            pen.badge(pen.view.rect(link.cells.bit_length() - 1).topright, "!", theme.error)
    elif shows_moves:
        for cell, mark in hint.moves:
            pen.ghost(cell, mark, theme.hint, 190)
        pen.outline(targets, theme.hint)
    corner = pen.view.rect(hint.moves[0][0])
    if shows_moves:
        pen.badge(corner.topleft, "?", theme.hint, 0.36)
    else:
        draw_question(pen, hint)
