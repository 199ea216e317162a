"""The toolbar of the play scene."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.rules.tiers import TIER_NAMES
from game.ui import routes
from game.ui.captions import time_caption
from game.ui.commands import Command
from game.ui.graphics.layout import cut_left, cut_right
from game.ui.graphics.theme import BODY, GAP
from game.ui.panels.clock import draw_clock, draw_technique
from game.ui.panels.wand import draw_price
from game.ui.scenes.base.board import BoardScene
from game.ui.scenes.play.number_box import NumberBox
from game.ui.widgets.buttons import Style, face, tool_button, tool_label
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim

_NUMBER_WIDTH = 60
_DIFFICULTY_WIDTH = 62
_NARROW_CLOCK = 104
_WIDE_CLOCK = 140
_TOOLS = 11
_WIDEST_TOOL = 68


class Toolbar:
    def __init__(self, scene: BoardScene, number_box: NumberBox, actions: Mapping[Command, Action]) -> None:
        self._scene = scene
        self._context = scene.context
        self._number_box = number_box
        self._actions = actions

    def draw(self, frame: Frame, strip: FRect, clock_flashes: bool) -> None:
        scene = self._scene
        session = self._scene.session
        game = self._scene.game
        clock_width = _WIDE_CLOCK if strip.w > 900 else _NARROW_CLOCK
        free = strip.w - _NUMBER_WIDTH - _DIFFICULTY_WIDTH - clock_width - 2 * _TOOLS - GAP
        width = min(_WIDEST_TOOL, (free - 3 * GAP / 2) // _TOOLS)
        spare = free - _TOOLS * width

        def tool(command: Command, is_usable: bool = True, is_on: bool = False, tip_if_on: Words | None = None) -> None:
            rect = cut_left(strip, width, 2)
            action = self._actions[command] if is_usable else None
            control = Control(command, rect, action, tip=tip_if_on if is_on else None)
            tool_button(frame, control, Style.PRIMARY if is_on else Style.QUIET)

        def divide() -> None:
            gap = cut_left(strip, min(spare / 3, 4 * GAP), 0)
            frame.box(FRect(gap.centerx - 2, gap.y + GAP, 2, gap.h - 2 * GAP), frame.theme.button, 1)

        tool_button(frame, Control(Command.MENU, cut_left(strip, width, 2), self._context.link(routes.Menu(game))))
        tool(Command.NEW_GAME)
        divide()
        scene.wand.draw_nudge_button(frame, cut_left(strip, width, 2))
        scene.wand.draw_button(frame, cut_left(strip, width, 2))
        check = strip.move_to(w=width)
        tool(Command.CHECK, not session.is_locked, is_on=bool(session.wrong), tip_if_on=_("Clear the wrong marks"))
        draw_price(frame, check, session)
        tool(Command.SOLUTION, not game.is_won, is_on=session.shows_solution, tip_if_on=_("Back to your own board"))
        divide()
        self._number_box.draw(frame, cut_left(strip, _NUMBER_WIDTH, 4))
        self._draw_difficulty(frame, cut_left(strip, _DIFFICULTY_WIDTH, 0))
        divide()
        scene.draw_history(frame, strip, width)
        tool(Command.RESTART, (game.marks != game.start or bool(game.notes)) and not session.shows_solution)
        tool(
            Command.TRIAL,
            not session.is_locked,
            is_on=bool(game.trials),
            tip_if_on=_("End the trial"),
        )
        self._draw_clock(frame, cut_right(strip, clock_width, 4).inflate(0, -4).move(0, -1), clock_flashes)
        tool_button(
            frame, Control(Command.RULES, cut_right(strip, width), self._context.link(routes.Help(game.puzzle)))
        )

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
        face(frame, Control(Command.DIFFICULTY, rect, partial(self._context.tell, words), tip=words), Style.QUIET)
        frame.icon(Command.DIFFICULTY.icon, (rect.x + 15, rect.centery - 8), 18, muted)
        frame.text(verbatim(score), (rect.x + 28, rect.centery - 8), BODY, muted, bold=True)
        tool_label(frame, rect, Command.DIFFICULTY.label, muted)

    def _draw_clock(self, frame: Frame, rect: FRect, flashes: bool) -> None:
        game = self._scene.game
        hint = self._scene.session.hint
        pause = self._context.link(routes.Pause())
        if hint:
            tip = _("The code of {technique}; a click pauses", technique=hint.title)
            draw_technique(frame, Control(Command.CLOCK, rect, pause, tip=tip), hint)
        elif game.is_won:
            control = Control(Command.CLOCK, rect, None, tip=_("Your time"))
            draw_clock(frame, control, time_caption(game.seconds), flashes=flashes)
        else:
            time = None if self._context.settings.hide_clock else time_caption(game.shown_seconds)
            draw_clock(frame, Control(Command.CLOCK, rect, pause), time)
