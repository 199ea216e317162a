"""The play scene's toolbar: the whole one, or the few controls that have arrived so far."""

from collections.abc import Collection, Mapping
from functools import partial

from pygame import FRect

from game.hints.hint import Hint
from game.progression.features import Feature
from game.rules.tiers import TIER_NAMES
from game.ui import routes
from game.ui.captions import time_caption
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_left, cut_right
from game.ui.graphics.theme import BODY, GAP
from game.ui.panels.clock import draw_clock, draw_technique
from game.ui.panels.wand import draw_price
from game.ui.scenes.base.board import TOOL_WIDTH, BoardScene
from game.ui.scenes.play.number_box import NumberBox
from game.ui.widgets.buttons import Style, face, tool_button, tool_label
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_NUMBER_WIDTH = 60
_DIFFICULTY_WIDTH = 62
_NARROW_CLOCK = 104
_WIDE_CLOCK = 140
_TOOLS = 11
_WIDEST_TOOL = 68
_HELP_WIDTH = 170


class Toolbar:
    def __init__(self, scene: BoardScene, number_box: NumberBox, actions: Mapping[Command, Action]) -> None:
        self._scene = scene
        self._context = scene.context
        self._number_box = number_box
        self._actions = actions

    def _draw_tool(self, frame: Frame, rect: FRect, command: Command) -> None:
        session = self._scene.session
        game = self._scene.game
        is_usable, tip_while_on = {
            Command.CHECK: (not session.is_locked, _("Clear the wrong marks") if session.wrong else None),
            Command.SOLUTION: (not game.is_won, _("Back to your own board") if session.shows_solution else None),
            Command.RESTART: ((game.marks != game.start or bool(game.notes)) and not session.shows_solution, None),
            Command.TRIAL: (not session.is_locked, _("End the trial") if game.trials else None),
        }.get(command, (True, None))
        control = Control(command, rect, self._actions[command] if is_usable else None, tip=tip_while_on)
        tool_button(frame, control, Style.PRIMARY if tip_while_on else Style.QUIET)
        if command is Command.CHECK:
            draw_price(frame, rect, session)

    def draw_whole(self, frame: Frame, strip: FRect, clock_flashes: bool) -> None:
        scene = self._scene
        clock_width = _WIDE_CLOCK if strip.w > 900 else _NARROW_CLOCK
        free = strip.w - _NUMBER_WIDTH - _DIFFICULTY_WIDTH - clock_width - 2 * _TOOLS - GAP
        width = min(_WIDEST_TOOL, (free - 3 * GAP / 2) // _TOOLS)
        spare = free - _TOOLS * width

        def tools(*commands: Command) -> None:
            for command in commands:
                self._draw_tool(frame, cut_left(strip, width, 2), command)

        def divide() -> None:
            gap = cut_left(strip, min(spare / 3, 4 * GAP), 0)
            frame.box(FRect(gap.centerx - 2, gap.y + GAP, 2, gap.h - 2 * GAP), frame.theme.button, 1)

        tools(Command.MENU, Command.NEW_GAME)
        divide()
        scene.wand.draw_nudge_button(frame, cut_left(strip, width, 2))
        scene.wand.draw_button(frame, cut_left(strip, width, 2))
        tools(Command.CHECK, Command.SOLUTION)
        divide()
        self._number_box.draw(frame, cut_left(strip, _NUMBER_WIDTH, 4))
        self._draw_difficulty(frame, cut_left(strip, _DIFFICULTY_WIDTH, 0))
        divide()
        scene.draw_history(frame, strip, width)
        tools(Command.RESTART, Command.TRIAL)
        self._draw_clock(frame, cut_right(strip, clock_width, 4), clock_flashes, scene.session.hint)
        self._draw_tool(frame, cut_right(strip, width), Command.RULES)

    def draw_arrived(
        self, frame: Frame, strip: FRect, features: Collection[Feature], offers_new: bool, clock_flashes: bool
    ) -> None:
        """Each control has a place of its own, so that none moves when another arrives."""
        scene = self._scene
        width = _WIDEST_TOOL if strip.w > 900 else TOOL_WIDTH
        if not scene.game.is_won:
            scene.wand.draw_help_button(frame, centred(strip, _HELP_WIDTH, strip.h - 2).move(0, -1))
        self._draw_tool(frame, cut_left(strip, width, 2), Command.MENU)
        if offers_new:
            self._draw_tool(frame, cut_left(strip, width, 2), Command.NEW_GAME)
        scene.draw_history(frame, strip, width, hides_idle_redo=True)
        if Feature.RESTART in features:
            self._draw_tool(frame, cut_left(strip, width, 2), Command.RESTART)
        if Feature.CLOCK in features:
            self._draw_clock(frame, cut_right(strip, _NARROW_CLOCK, 4), clock_flashes, hint=None)
        for feature, command in (
            (Feature.RULES, Command.RULES),
            (Feature.CHECK, Command.CHECK),
            (Feature.TRIAL, Command.TRIAL),
        ):
            if feature in features:
                self._draw_tool(frame, cut_right(strip, width, 2), command)

    def _draw_difficulty(self, frame: Frame, rect: FRect) -> None:
        grade = self._scene.session.analysis.grade
        muted = frame.theme.muted
        score = f"{grade.difficulty:.1f}" if grade else "?"
        words = (
            _("Difficulty {score} of 100, {tier}: it counts the reasoning that the puzzle needs").filled(
                score=score, tier=TIER_NAMES[grade.tier]
            )
            if grade
            else _("Only a puzzle that is known to have one solution has a difficulty")
        )
        face(
            frame,
            Control(Command.DIFFICULTY, rect, partial(self._context.tell, words, about_the_board=True), tip=words),
            Style.QUIET,
        )
        frame.icon(Command.DIFFICULTY.icon, (rect.x + 15, rect.centery - 8), 18, muted)
        frame.text(verbatim(score), (rect.x + 28, rect.centery - 8), BODY, muted, bold=True)
        tool_label(frame, rect, Command.DIFFICULTY.label, muted)

    def _draw_clock(self, frame: Frame, rect: FRect, flashes: bool, hint: Hint | None) -> None:
        """A hint's code takes the place of the time."""
        game = self._scene.game
        pause = self._context.link(routes.Pause())
        rect = rect.inflate(0, -4).move(0, -1)
        if hint:
            tip = _("The code of {technique}; a click pauses", technique=hint.title)
            draw_technique(frame, Control(Command.CLOCK, rect, pause, tip=tip), hint)
        elif game.is_won:
            control = Control(Command.CLOCK, rect, None, tip=_("Your time"))
            draw_clock(frame, control, time_caption(game.seconds), flashes=flashes)
        else:
            time = None if self._context.settings.hide_clock else time_caption(game.shown_seconds)
            draw_clock(frame, Control(Command.CLOCK, rect, pause), time)
