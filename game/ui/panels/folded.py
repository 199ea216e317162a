"""The side panel when it is folded away: a narrow rail with only the tools."""

from collections.abc import Mapping

from pygame import FRect

from game.rules.grid import Grid
from game.ui.commands import Command
from game.ui.graphics.layout import cut_top, table
from game.ui.graphics.theme import GAP
from game.ui.widgets.buttons import Style, icon_button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame

RAIL_WIDTH = 88
_CRAMPED_CELL = 32  # Smaller cells are worth the panel's place,
_WORTHWHILE_GAIN = 1.12  # if they grow so many times as large.
_ROW = 34


def is_worth_folding(grid: Grid, space: FRect, panel: FRect) -> bool:
    """`space` is what the board has beside the open panel."""
    cell = min(space.w / grid.cols, space.h / grid.rows)
    folded_cell = min((space.w + panel.w - RAIL_WIDTH) / grid.cols, space.h / grid.rows)
    return cell < _CRAMPED_CELL and folded_cell > _WORTHWHILE_GAIN * cell


def draw_rail_head(
    frame: Frame, space: FRect, unfold: Action, has_news: bool, trial_offers: Mapping[Command, Action | None]
) -> None:
    """Takes its place off the top of `space`. The button lights up while the open panel would say something."""
    icon_button(frame, Control(Command.UNFOLD, cut_top(space, _ROW), unfold), Style.HINT if has_news else Style.PLAIN)
    if trial_offers:
        places = table(cut_top(space, _ROW), 2, gap=GAP / 2)
        for command, rect in zip((Command.KEEP_TRIAL, Command.DISCARD_TRIAL), places):
            icon_button(frame, Control(command, rect, trial_offers[command]), Style.PRIMARY)
