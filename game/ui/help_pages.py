"""The help book's pages that are no technique: the rules, the controls and the patterns chart."""

from functools import cache
from itertools import product

import pygame
from pygame import FRect

from game.rules.kinds import kind_of
from game.rules.marks import SHADED, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.triangles import pair_fits
from game.ui.board.picture import fitting_size, rule_diagram
from game.ui.board.tiles import Look, sample_tile
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_left, cut_right, cut_top, table
from game.ui.graphics.theme import BODY, GAP, HEADING, SMALL
from game.ui.keys import SHORTCUTS
from game.ui.rule_cards import rule_cards

_SHAPES = TRIANGLES + SHADED
_OFFSETS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_LISTED_KEYS = (
    "Hint",
    "Why?",
    "Check",
    "Solution",
    "Undo",
    "Redo",
    "Restart",
    "Trial",
    "New game",
    "Difficulty",
    "Rules",
    "Menu",
)


def _heading(canvas: Canvas, room: FRect, words: str) -> None:
    canvas.text(words, cut_top(room, 28).midleft, HEADING + 2, bold=True, width=room.w)


def draw_rules(canvas: Canvas, room: FRect, puzzle: Puzzle) -> None:
    theme, cards = canvas.theme, rule_cards(puzzle)
    _heading(canvas, room, kind_of(puzzle).motto)
    words = "You win once the rules are met. Yellow marks are your own notes, and never needed."
    cut_top(room, canvas.paragraph(words, room, SMALL + 1, theme.muted))
    room.h = min(room.h, 190 * len(cards))
    for card, line in zip(cards, table(room, 1, len(cards), GAP / 2)):
        width = min(line.w * 0.3, line.h * 1.3 + 30)
        for marks, icon, colour in ((card.wrong, "x", theme.error_text), (card.right, "check", theme.good)):
            place = cut_right(line, width, 4)
            verdict = cut_left(place, 20, 0)
            size = fitting_size(canvas, place, card.puzzle, 46)
            canvas.place(rule_diagram(card.puzzle, marks, card.rule, size, theme), place.midleft, "midleft")
            canvas.icon(icon, verdict.center, 20, colour)
        canvas.place(
            canvas.wrapped(card.text, line.move_to(w=line.w - GAP), BODY + 1, theme.text),
            line.midleft,
            "midleft",
        )


def _draw_pairs(canvas: Canvas, rect: FRect, pairs: list[tuple[str, str]], across: int, share: float) -> None:
    for (name, words), line in zip(pairs, table(rect, across, -(-len(pairs) // across), 0)):
        canvas.text(name, cut_left(line, line.w * share).midleft, BODY - 1, canvas.theme.accent, bold=True)
        canvas.text(words, line.midleft, BODY - 1, width=line.w - GAP)


def draw_controls(canvas: Canvas, room: FRect, puzzle: Puzzle) -> None:
    kind = kind_of(puzzle)
    has_triangles = kind.pieces == TRIANGLES
    empty = "empty" if has_triangles else "white"
    mouse = [
        (
            "Left click",
            f"{'A triangle in that corner' if has_triangles else f'A {kind.piece.key}'}; again removes it",
        ),
        ("Right click", f"Marks a cell {empty}, or clears it"),
        ("Middle click", f"Marks a cell {empty}; on the wand, explains"),
        ("Drag", "Marks or erases many cells" + (", or extends a side" if has_triangles else "")),
        ("One button", "The switch beside the board sets what a click does"),
        ("Wheel", "Zooms; drag with Shift to move the board"),
    ]
    cursor = [
        ("Arrows", "Move the cursor; Tab goes to the buttons"),
        ("Q W A S", "The four triangles, as do 1 to 4") if has_triangles else ("Space", f"A {kind.piece.key}"),
        ("E, Delete", f"Mark {empty}, erase"),
        ("Ctrl+V, Ctrl+C", "Paste a puzzle, copy its address"),
        ("P, F11", "Pause, full screen"),
    ]
    line = min(28, (room.h - 2 * 36 - 2 * GAP) / (len(mouse) + len(cursor) + 4))
    _heading(canvas, room, "Mouse")
    _draw_pairs(canvas, cut_top(room, line * len(mouse)), mouse, 1, 0.23)
    _heading(canvas, room, "Keyboard")
    _draw_pairs(canvas, cut_top(room, line * len(cursor)), cursor, 1, 0.23)
    _draw_pairs(canvas, cut_top(room, line * 4), [(SHORTCUTS[name][0], name) for name in _LISTED_KEYS], 3, 0.33)


@cache
def impossible_pairs() -> set[tuple[str, str, tuple[int, int]]]:
    return {pair for pair in product(_SHAPES, _SHAPES, _OFFSETS) if not pair_fits(*pair)}


def draw_patterns(canvas: Canvas, room: FRect, _: Puzzle) -> None:
    theme = canvas.theme
    _heading(canvas, room, "Possible patterns")
    words = (
        "Pick the block with your shape in its blue frame. A ringed shape can never lie in that place beside it. "
        "An empty cell fits beside any one shape."
    )
    cut_top(room, canvas.paragraph(words, room, SMALL + 1, theme.muted))
    side = min(room.w, room.h)
    size = canvas.pixels(side / 5 - GAP) // 3
    ring = sprites.disc(size, theme.error, max(2, size // 9))
    for (centre, other), block in zip(product(_SHAPES, repeat=2), table(centred(room, side, side), 5, 5)):
        left, top = canvas.pixel_rect(block).topleft
        canvas.surface.fill(theme.frame, (left - 1, top - 1, 3 * size + 2, 3 * size + 2))
        for down, right in _OFFSETS:
            place = left + (right + 1) * size, top + (down + 1) * size
            canvas.surface.blit(sample_tile(Look(other, other == SHADED), size, theme), place)
            if (centre, other, (down, right)) in impossible_pairs():
                canvas.surface.blit(ring, place)
        middle = canvas.surface.blit(
            sample_tile(Look(centre, centre == SHADED), size, theme), (left + size, top + size)
        )
        pygame.draw.rect(canvas.surface, theme.trial, middle, max(2, size // 10))
