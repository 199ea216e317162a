"""The switch for what the left button does, and the zoom buttons."""

from functools import partial

from pygame import FRect

from game.play.game import Game
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.ui.board.input.gestures import Tool
from game.ui.board.input.play import BoardInput
from game.ui.board.tiles import TileLook, sample_tile
from game.ui.board.viewport import Viewport
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_right, rows_of, table
from game.ui.graphics.theme import GAP, SMALL
from game.ui.panels.overview import draw_overview
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _

_NARROWEST_ROW = 150  # In less than this, the buttons stand in a column.
_ZOOM_ROW = 32
_SMALL_CELL = 40  # Below this, the zoom buttons show.
_TIPS = {
    Tool.PIECE: _("Click a cell to place one, and again to remove it"),
    Tool.EMPTY: _("Mark cells that stay empty. A right click does that too"),
    Tool.NOTE: _("A click in a corner notes a triangle that could go there; in the middle, that some triangle does"),
    Tool.ERASE: _("A click on the board erases"),
}
_ROOM_TIPS = _TIPS | {Tool.NOTE: _("Drag between cells to note “one of these two”. A click notes “perhaps here”")}


def tool_names(puzzle: Puzzle) -> dict[Tool, Words]:
    return {Tool.PIECE: kind_of(puzzle).piece.tool, Tool.EMPTY: _("Empty"), Tool.ERASE: Command.ERASE.label}


def draw_tool(frame: Frame, control: Control, is_on: bool, picture: TileLook | str) -> None:
    """`picture` is a cell, or the name of an icon."""
    rect = control.rect
    ink = face(frame, control, Style.PRIMARY if is_on else Style.PLAIN)
    centre = (rect.centerx, rect.centery - 8)
    label = control.label or control.command.label
    if isinstance(picture, TileLook):
        frame.place(sample_tile(picture, frame.pixels(24), frame.theme), centre)
    else:
        frame.icon(picture, centre, 22, ink)
    frame.text(label, (rect.centerx, rect.centery + 16), SMALL, ink, bold=True, anchor="center", width=rect.w - 4)


def draw_zoom(frame: Frame, space: FRect, viewport: Viewport, marks: str) -> FRect | None:
    """Takes its place off the bottom of `space`, if the cells are small. Returns the place of a third button.

    The buttons stay where they are when the overview appears.
    """
    if not viewport.is_zoomed and viewport.size >= frame.pixels(_SMALL_CELL):
        return None
    if space.w < _NARROWEST_ROW:
        third = cut_bottom(space, _ZOOM_ROW, GAP * 0.75)
        closer, farther = table(cut_bottom(space, _ZOOM_ROW), 2, gap=GAP / 2)
        overview = cut_bottom(space, min(space.w, space.h))
    else:
        block = cut_bottom(space, _ZOOM_ROW * (2 if viewport.is_zoomed else 1))
        overview = cut_right(block, block.w * 0.34, GAP * 0.75)
        row = cut_bottom(block, _ZOOM_ROW)
        third = cut_right(row, row.w / 2, GAP / 2)
        closer, farther = table(row, 2, gap=GAP / 2)
    if viewport.is_zoomed:
        draw_overview(frame, overview, viewport, marks)
    zoom_in = partial(viewport.zoom_by, 1) if viewport.can_zoom_in else None
    zoom_out = partial(viewport.zoom_by, -1) if viewport.is_zoomed else None
    icon_button(frame, Control(Command.ZOOM_IN, closer, zoom_in))
    icon_button(frame, Control(Command.ZOOM_OUT, farther, zoom_out))
    return third


def draw_tools(
    frame: Frame, space: FRect, game: Game, board: BoardInput, viewport: Viewport, toggle_trial: Action | None
) -> None:
    """Takes its place off the bottom of `space`. Notes and trials come together, or not at all."""
    puzzle = game.puzzle
    names = tool_names(puzzle)
    pictures: dict[Tool, TileLook | str] = {
        Tool.PIECE: TileLook(kind_of(puzzle).pieces[0], has_stars=puzzle.stars > 0),
        Tool.EMPTY: TileLook(EMPTY),
        Tool.ERASE: "eraser",
    }
    tips = _TIPS if kind_of(puzzle).piece.has_corners else _ROOM_TIPS
    is_column = space.w < _NARROWEST_ROW
    if toggle_trial:
        note, trial = table(cut_bottom(space, _ZOOM_ROW, GAP * 0.75), 2, gap=GAP * 0.75)
        draw = icon_button if is_column else button
        noting = Control(Command.NOTE_TOOL, note, partial(board.choose, Tool.NOTE), tip=tips[Tool.NOTE])
        draw(frame, noting, Style.PRIMARY if board.tool is Tool.NOTE else Style.PLAIN)
        draw(frame, Control(Command.TRIAL, trial, toggle_trial), Style.PRIMARY if game.trials else Style.PLAIN)
    rows = len(names) if is_column else 1
    places = rows_of(cut_bottom(space, 58 * rows), len(names), rows, GAP * 0.75)
    for (tool, name), rect in zip(names.items(), places):
        control = Control(Command.TOOL, rect, partial(board.choose, tool), tool, name, tips[tool])
        draw_tool(frame, control, board.tool is tool, pictures[tool])
    if rect_for_pan := draw_zoom(frame, space, viewport, game.marks):
        pan = Control(Command.PAN, rect_for_pan, partial(board.choose, Tool.PAN) if viewport.is_zoomed else None)
        button(frame, pan, Style.PRIMARY if board.tool is Tool.PAN else Style.PLAIN)
