"""A run of Rush."""

import math

from pygame import FRect

from game.generate.generator import Level
from game.play.game import Game, Mode
from game.play.rush import SKIP_SECONDS, START_SECONDS, Rush
from game.play.supply import PuzzleSupply
from game.rules.kinds import kind_of
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_left, cut_right, cut_top
from game.ui.graphics.theme import BODY, GAP, PAD, TITLE
from game.ui.panels.captions import (
    time_caption,
)
from game.ui.panels.clock import CLOCK_WIDTH, draw_clock
from game.ui.panels.notes import draw_reminder
from game.ui.scenes.base.board import BoardScene
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _, verbatim

_ADMIRING_SECONDS, _HURRY_SECONDS = 0.7, 10


class RushScene(BoardScene):
    def __init__(self, context: Context, supply: PuzzleSupply, level: Level) -> None:
        super().__init__(context, Game(level.puzzle, Mode.PRACTICE), level)
        self._kind, self._supply, self.rush = kind_of(level.puzzle), supply, Rush()
        self._next_at = math.inf  # While a board is over, the countdown waits for the next.
        self._bonus = 0
        self._ended_at = ""

    def on_move(self) -> None:
        if self.game.is_won:
            self._bonus = self.rush.count_solve(self.game.puzzle)
            self._next_at = self.context.clock.now + _ADMIRING_SECONDS

    def _skip(self) -> None:
        self.rush.seconds_left -= SKIP_SECONDS
        self._next_at = self.context.clock.now

    def _finish(self) -> None:
        kind, solved = self._kind.name, self.rush.solved
        best = max(self.context.store.progress.rush.get(kind, {}).values(), default=0)
        self.back()
        self.context.go(routes.RushResult(kind, self._ended_at, solved, solved > best))

    def pass_time(self, seconds: float) -> None:
        shown = math.ceil(self.rush.seconds_left)
        if self._next_at == math.inf:
            self.rush.seconds_left -= seconds
        if math.ceil(self.rush.seconds_left) != shown:
            if shown <= _HURRY_SECONDS:
                self.context.sound(Sound.TICK)
            self.context.redraw()

    def update(self) -> None:
        super().update()
        if self.rush.is_over:
            self.context.tell(_("Time is up!"))
            self._finish()
        elif self.context.clock.now >= self._next_at:
            if level := self._supply.take():
                self._next_at = math.inf
                self.swap_board(Game(level.puzzle, Mode.PRACTICE), level)
            elif self._supply.has_failed:
                self._finish()

    def close(self) -> None:
        """However the run ends, its score counts."""
        super().close()
        self._supply.close()
        self._ended_at = self.context.clock.stamp
        kind, when, solved = self._kind.name, self._ended_at, self.rush.solved
        if solved:
            self.context.store.update(lambda progress: progress.note_rush(kind, when, solved))

    def titles(self) -> tuple[Words, Words]:
        return Command.RUSH.label, self._kind.title

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        left = max(0, math.ceil(self.rush.seconds_left))
        button(frame, Control(Command.GIVE_UP, cut_left(strip, 110), self._finish), Style.QUIET)
        self.draw_history(frame, strip)
        skip, cost = self._skip if self._next_at == math.inf else None, _("Costs {skip} seconds", skip=SKIP_SECONDS)
        button(frame, Control(Command.SKIP_BOARD, cut_left(strip, 96, PAD), skip, tip=cost), Style.QUIET)
        colour = frame.theme.error_text if left <= _HURRY_SECONDS else None
        clock = Control(Command.CLOCK, cut_right(strip, CLOCK_WIDTH, PAD), self.context.link(routes.Pause()))
        draw_clock(frame, clock, time_caption(left), colour)
        bar(frame, centred(strip, strip.w, 12), left / START_SECONDS, colour)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        theme, line = frame.theme, cut_top(space, 52, GAP * 1.5)
        count = frame.text(verbatim(self.rush.solved), line.midleft, 44, theme.accent, bold=True)
        frame.text(_("solved"), (count.right + GAP, line.centery + 8), BODY, theme.muted)
        if self.game.is_won:
            bonus = _("+{seconds} s", seconds=self._bonus)
            frame.text(bonus, line.midright, TITLE, theme.good, bold=True, anchor="midright")
        self.draw_complaint(frame, space)
        draw_reminder(frame, space, self.game.puzzle)
