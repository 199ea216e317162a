"""The help book's page on the mouse and the keys."""

import math

from pygame import FRect

from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.ui.commands import CORNERS, Command
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_left, cut_top, table
from game.ui.graphics.theme import BODY, GAP
from game.ui.keyboard import key_for
from game.ui.scenes.help.rules_page import draw_heading
from game.words import Words, _, verbatim

_HEADING_HEIGHT = 36  # With its gap.
_LINES_FOR_SHORTCUTS = 5
_LISTED_KEYS = (
    Command.HINT, Command.WHY, Command.CHECK, Command.SOLUTION, Command.UNDO, Command.REDO,
    Command.RESTART, Command.TRIAL, Command.KEEP_TRIAL, Command.DISCARD_TRIAL, Command.NEW_GAME,
    Command.DIFFICULTY, Command.RULES, Command.MENU,
)  # fmt: skip


def _draw_table(
    canvas: Canvas, rect: FRect, entries: list[tuple[Words, Words]], across: int = 1, key_share: float = 0.23
) -> None:
    """Each entry is a key or a gesture, which gets this share of the width, and what that does."""
    rows = math.ceil(len(entries) / across)
    for (key, effect), line in zip(entries, table(rect, across, rows, gap=0)):
        canvas.text(key, cut_left(line, line.w * key_share).midleft, BODY - 1, canvas.theme.accent, bold=True)
        canvas.text(effect, line.midleft, BODY - 1, width=line.w - GAP)


def _keys(*commands: Command, between: str = ", ") -> Words:
    return verbatim(between.join(map(key_for, commands)))


def draw_controls(canvas: Canvas, space: FRect, puzzle: Puzzle) -> None:
    piece = kind_of(puzzle).piece
    mouse = [
        (_("Left click"), piece.click),
        (_("Right click"), _("Marks a cell empty, or clears it")),
        (_("Middle click"), _("Marks a cell empty; on the wand, explains")),
        (_("Ctrl+click"), _("On the board, the same as a middle click")),
        (_("Drag"), piece.drag),
        (_("One button"), _("Use the switch beside the board")),
        (_("Wheel"), _("Moves a zoomed board; with Ctrl it zooms")),
    ]
    cursor = [
        (_("Arrows"), _("Move the cursor; without it, keys act under the pointer")),
        (_keys(*CORNERS, between=" ") if piece.has_corners else _keys(Command.PLACE_PIECE), piece.key),
        (_keys(Command.MARK_EMPTY, Command.ERASE), _("Mark empty, erase")),
        (_keys(Command.PASTE, Command.COPY_ADDRESS), _("Paste a puzzle, copy its address")),
        (_keys(Command.CLOCK, Command.FULL_SCREEN), _("Pause, full screen")),
    ]
    if piece.has_corners:
        note_keys = _keys(Command.NOTE_TOP_LEFT, Command.NOTE_SOME_PIECE)
        cursor.insert(3, (note_keys, _("Note a candidate, or that some triangle goes here")))
    else:
        cursor.insert(3, (_("Shift+arrows"), _("Note that one of two cells has a piece")))
    shortcuts = [(_keys(command), command.label) for command in _LISTED_KEYS]
    room = space.h - 2 * _HEADING_HEIGHT - 2 * GAP
    line_height = min(28, room / (len(mouse) + len(cursor) + _LINES_FOR_SHORTCUTS))
    draw_heading(canvas, space, _("Mouse"))
    _draw_table(canvas, cut_top(space, line_height * len(mouse)), mouse)
    draw_heading(canvas, space, _("Keyboard"))
    _draw_table(canvas, cut_top(space, line_height * len(cursor)), cursor)
    _draw_table(canvas, cut_top(space, line_height * _LINES_FOR_SHORTCUTS), shortcuts, across=3, key_share=0.33)
