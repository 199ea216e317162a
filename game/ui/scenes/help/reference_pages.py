"""The help book's pages that are no technique: the rules, the controls and the patterns chart."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules import triangles
from game.rules.kinds import Kind, kind_of
from game.rules.marks import SHADED, TRIANGLES
from game.rules.puzzle import Puzzle
from game.rules.triangles import pair_fits
from game.ui.board.picture import fitting_size, rule_diagram
from game.ui.board.rule_cards import rule_cards
from game.ui.board.tiles import TileLook, sample_tile
from game.ui.commands import CORNERS, Command
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_left, cut_right, cut_top, table
from game.ui.graphics.theme import BODY, GAP, HEADING, SMALL
from game.ui.keyboard import key_for
from game.words import Words, _, verbatim

_SHAPES = TRIANGLES + SHADED
_OFFSETS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_LISTED_KEYS = (
    Command.NUDGE, Command.HINT, Command.WHY, Command.CHECK, Command.SOLUTION, Command.UNDO, Command.REDO,
    Command.RESTART, Command.TRIAL, Command.NEW_GAME, Command.DIFFICULTY, Command.RULES, Command.MENU,
)  # fmt: skip


class ReferencePage(NamedTuple):
    title: Words
    draw: Callable[[Canvas, FRect, Puzzle], None]


def _heading(canvas: Canvas, space: FRect, words: Words) -> None:
    canvas.text(words, cut_top(space, 28).midleft, HEADING + 2, bold=True, width=space.w)


def _draw_rules(canvas: Canvas, space: FRect, puzzle: Puzzle) -> None:
    theme = canvas.theme
    cards = rule_cards(puzzle)
    _heading(canvas, space, kind_of(puzzle).motto)
    words = _("You win once the rules are met. Yellow marks are your own notes, and never needed.")
    cut_top(space, canvas.paragraph(words, space, SMALL + 1, theme.muted))
    space.h = min(space.h, 190 * len(cards))
    for card, line in zip(cards, table(space, 1, len(cards), GAP / 2)):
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


def _draw_pairs(canvas: Canvas, rect: FRect, pairs: list[tuple[Words, Words]], across: int, share: float) -> None:
    for (name, words), line in zip(pairs, table(rect, across, -(-len(pairs) // across), 0)):
        canvas.text(name, cut_left(line, line.w * share).midleft, BODY - 1, canvas.theme.accent, bold=True)
        canvas.text(words, line.midleft, BODY - 1, width=line.w - GAP)


def _keys(*commands: Command, between: str = ", ") -> Words:
    return verbatim(between.join(map(key_for, commands)))


def _draw_controls(canvas: Canvas, space: FRect, puzzle: Puzzle) -> None:
    piece = kind_of(puzzle).piece
    mouse = [
        (_("Left click"), piece.click),
        (_("Right click"), _("Marks a cell empty, or clears it")),
        (_("Middle click"), _("Marks a cell empty; on the wand, explains")),
        (_("Ctrl+click"), _("On the board, the same as a middle click")),
        (_("Drag"), piece.drag),
        (_("One button"), _("The switch beside the board sets what a click does")),
        (_("Wheel"), _("Moves a zoomed board; with Ctrl it zooms")),
    ]
    cursor = [
        (_("Arrows"), _("Move the cursor; Tab goes to the buttons")),
        (_keys(*CORNERS, between=" ") if piece.has_corners else _keys(Command.PLACE_PIECE), piece.key),
        (_keys(Command.MARK_EMPTY, Command.ERASE), _("Mark empty, erase")),
        (_keys(Command.PASTE, Command.COPY_ADDRESS), _("Paste a puzzle, copy its address")),
        (_keys(Command.CLOCK, Command.FULL_SCREEN), _("Pause, full screen")),
    ]
    if piece.has_corners:
        cursor.insert(
            3,
            (
                _keys(Command.NOTE_TOP_LEFT, Command.NOTE_SOME_PIECE),
                _("Note a candidate, or that some triangle goes here"),
            ),
        )
    line = min(28, (space.h - 2 * 36 - 2 * GAP) / (len(mouse) + len(cursor) + 4))
    _heading(canvas, space, _("Mouse"))
    _draw_pairs(canvas, cut_top(space, line * len(mouse)), mouse, 1, 0.23)
    _heading(canvas, space, _("Keyboard"))
    _draw_pairs(canvas, cut_top(space, line * len(cursor)), cursor, 1, 0.23)
    shortcuts = [(_keys(command), command.label) for command in _LISTED_KEYS]
    _draw_pairs(canvas, cut_top(space, line * 4), shortcuts, 3, 0.33)


@cache
def impossible_pairs() -> set[tuple[str, str, tuple[int, int]]]:
    return {pair for pair in product(_SHAPES, _SHAPES, _OFFSETS) if not pair_fits(*pair)}


def _draw_patterns(canvas: Canvas, space: FRect, puzzle: Puzzle) -> None:
    theme = canvas.theme
    _heading(canvas, space, _("Possible patterns"))
    words = _(
        "Pick the block with your shape in its blue frame. A ringed shape can never lie in that place beside it. "
        "An empty cell fits beside any one shape."
    )
    cut_top(space, canvas.paragraph(words, space, SMALL + 1, theme.muted))
    side = min(space.w, space.h)
    size = canvas.pixels(side / 5 - GAP) // 3
    ring = sprites.disc(size, theme.error, max(2, size // 9))
    for (centre, other), block in zip(product(_SHAPES, repeat=2), table(centred(space, side, side), 5, 5)):
        left, top = canvas.pixel_rect(block).topleft
        canvas.surface.fill(theme.frame, (left - 1, top - 1, 3 * size + 2, 3 * size + 2))
        for down, right in _OFFSETS:
            place = left + (right + 1) * size, top + (down + 1) * size
            canvas.surface.blit(sample_tile(TileLook(other, other == SHADED), size, theme), place)
            if (centre, other, (down, right)) in impossible_pairs():
                canvas.surface.blit(ring, place)
        middle = canvas.surface.blit(
            sample_tile(TileLook(centre, centre == SHADED), size, theme), (left + size, top + size)
        )
        pygame.draw.rect(canvas.surface, theme.trial, middle, max(2, size // 10))


RULES_PAGE = ReferencePage(Command.RULES.label, _draw_rules)
_CONTROLS_PAGE = ReferencePage(_("Controls"), _draw_controls)
_PATTERNS_PAGE = ReferencePage(_("Patterns chart"), _draw_patterns)


def reference_pages(kind: Kind) -> list[ReferencePage]:
    return [RULES_PAGE, _CONTROLS_PAGE] + [_PATTERNS_PAGE] * kind.uses(triangles.rectangles)
