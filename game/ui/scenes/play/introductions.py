"""What the guide says when a control arrives."""

from typing import NamedTuple

from pygame import FRect

from game.progression.features import Feature
from game.ui.commands import Command
from game.ui.panels.messages import draw_message
from game.ui.widgets.frame import Frame
from game.words import Words, _


class _Introduction(NamedTuple):
    title: Words
    words: Words
    command: Command | None  # The control to point at.


_INTRODUCTIONS = {
    Feature.TOOLS: _Introduction(
        _("New: tools"), _("Choose below what a click does. A right click marks empty."), Command.TOOL
    ),
    Feature.CLOCK: _Introduction(_("New: the clock"), _("Beat the par time for a star. No hurry."), Command.CLOCK),
    Feature.SCORE: _Introduction(
        _("New: points"), _("Finish shapes in a row, with no slip, and each pays more."), None
    ),
    Feature.RESTART: _Introduction(_("New: Restart"), _("It clears the board. Undo brings it back."), Command.RESTART),
    Feature.RULES: _Introduction(_("New: Rules"), _("Every rule and trick, in pictures."), Command.RULES),
    Feature.CHECK: _Introduction(_("New: Check"), _("It finds wrong marks, for one star."), Command.CHECK),
    Feature.NOTES: _Introduction(_("New: notes"), _("Pencil in what could go where."), Command.TOOL),
    Feature.TRIAL: _Introduction(_("New: Trial"), _("Try some marks, then keep or discard them."), Command.TRIAL),
}


def draw_introduction(frame: Frame, space: FRect, feature: Feature, points_at_it: bool) -> None:
    """The control must have been drawn by now."""
    title, words, command = _INTRODUCTIONS[feature]
    draw_message(frame, space, title, words, frame.theme.accent)
    if points_at_it and (places := [control.rect for control in frame.controls if control.command is command]):
        frame.outline(places[0].unionall(places).inflate(8, 8), frame.theme.accent, 2)
