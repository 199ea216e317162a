"""A run of Rush."""

import math

from pygame import FRect

from game.modes.puzzles import PracticeMode
from game.modes.rush import SKIP_SECONDS, START_SECONDS, Rush, rush_spec
from game.play.events import Event, RuleBroken, ShapesClosed
from game.play.game import Game
from game.rules.kinds import kind_title_of
from game.rules.level import Level
from game.ui.captions import boards_caption, points_caption, time_caption
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_top
from game.ui.graphics.motion import NEVER, sprung
from game.ui.graphics.theme import TITLE
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.panels.toolbar import draw_clock, toolbar_places
from game.ui.pointer import PointerEvent
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene
from game.ui.sounds import Sound, Tune
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _, verbatim

COUNTDOWN = 3
_ADMIRING_SECONDS = 0.7
_HURRY_SECONDS = 10
_CALL_SECONDS = 0.7
_SOLVES_AHEAD = 2


class RushScene(BoardScene):
    tune = Tune.RUSH
    is_timed = True

    def __init__(self, context: Context, rush: Rush, level: Level) -> None:
        self.rush = rush
        super().__init__(context, Game(level.puzzle, PracticeMode()), level)
        self._starts_in = float(COUNTDOWN)
        self._next_at = math.inf  # While a board is over, the clock waits for the next.
        self._saved = rush.result
        self._call(verbatim(COUNTDOWN), Sound.COUNT)
        self._order()

    def _order(self) -> None:
        solved = self.rush.solved
        self.orders = {rush_spec(self.district, solved + _SOLVES_AHEAD): 2} | {rush_spec(self.district, solved): 3}

    def _call(self, words: Words, sound: Sound | None = None) -> None:
        self._called = words
        self._called_at = self.context.clock.now
        if sound:
            self.context.sound(sound)
        self.context.redraw()

    @property
    def _is_running(self) -> bool:
        return self._starts_in <= 0 and self._next_at == math.inf

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, RuleBroken):
            self.rush.combo = 0
        elif isinstance(event, ShapesClosed):
            for area in event.areas:
                self.rush.count_shape(area, self.game.marks, self.session.solution or "")

    def on_pointer(self, event: PointerEvent) -> None:
        if self._is_running:
            super().on_pointer(event)

    def on_commands(self, commands: list[Command]) -> bool:
        return self._is_running and super().on_commands(commands)

    def on_move(self) -> None:
        """The score is saved whenever it changes, so it counts however the run ends."""
        if self.game.is_won:
            self._call(_("+{seconds} s", seconds=self.rush.count_solve(self.game.puzzle)))
            self._next_at = self.context.clock.now + _ADMIRING_SECONDS
            self._order()
        if (run := self.rush.result) != self._saved:
            self._saved = run
            self.context.store.update(lambda progress: progress.with_rush(self.district, run))

    def _skip(self) -> None:
        self.rush.count_skip()
        self._next_at = self.context.clock.now
        self.context.sound(Sound.COMBO_LOST)

    def _finish(self) -> None:
        self.context.sound(Sound.TIME_UP)
        self.back()

    def pass_time(self, seconds: float) -> None:
        count = math.ceil(self._starts_in)
        shown = math.ceil(self.rush.seconds_left)
        if count > 0:
            self._starts_in -= seconds
            next_count = math.ceil(self._starts_in)
            if next_count <= 0:
                self._call(_("Go!"), Sound.GO)
            elif next_count != count:
                self._call(verbatim(next_count), Sound.COUNT)
        elif self._is_running:
            self.rush.seconds_left -= seconds
            if math.ceil(self.rush.seconds_left) != shown:
                if shown <= _HURRY_SECONDS + 1:
                    self.context.sound(Sound.COUNT)
                self.context.redraw()

    def update(self) -> None:
        super().update()
        self.tune = Tune.RUSH_FINALE if self.rush.seconds_left <= _HURRY_SECONDS else Tune.RUSH
        if self.rush.seconds_left <= 0:
            self._finish()
        elif self.context.clock.now >= self._next_at:
            queue = self.context.pool.queue(rush_spec(self.district, self.rush.solved))
            if level := queue.take():
                self._next_at = math.inf
                self._called_at = NEVER
                self.swap_board(Game(level.puzzle, PracticeMode()), level)
            elif queue.has_failed:
                self._finish()

    def titles(self) -> tuple[Words, Words]:
        solved = boards_caption(self.rush.solved)
        return Command.RUSH.label, _("{kind} · {name}", kind=kind_title_of(self.game.puzzle), name=solved)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        scale = sprung(frame.motion(self._called_at, 0.2))
        if self._starts_in > 0:  # The board stays covered, so that nobody can work ahead of the clock.
            frame.box(frame.board.inflate(6, 6), frame.theme.night, 6)
            frame.outlined_text(self._called, self.space.center, 180, frame.theme.gold, scale)
        elif frame.now < (end := self._called_at + _CALL_SECONDS):
            frame.redraw_at(end)
            share = frame.motion(self._called_at, _CALL_SECONDS) % 1
            frame.outlined_text(self._called, self.space.center, 90, frame.theme.gold, scale, 2.5 * (1 - share))

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        places = toolbar_places(strip)
        left = max(0, math.ceil(self.rush.seconds_left))
        colour = frame.theme.hint_text if left <= _HURRY_SECONDS else None
        button(frame, Control(Command.GIVE_UP, places[Command.BACK], self._finish), Style.QUIET)
        self.draw_history(frame, strip)
        skip = self._skip if self._is_running else None
        cost = _("Costs {skip} seconds", skip=SKIP_SECONDS)
        rect = places[Command.LEVEL_NUMBER].union(places[Command.DIFFICULTY])
        button(frame, Control(Command.SKIP_BOARD, rect, skip, tip=cost), Style.QUIET)
        clock = Control(Command.CLOCK, places[Command.CLOCK], self.context.link(Route.PAUSE))
        draw_clock(frame, clock, time_caption(left), colour)
        track = places[Command.HINT].union(places[Command.SOLUTION])
        bar(frame, centred(track, track.w, 16), left / START_SECONDS, colour)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        theme = frame.theme
        line = cut_top(space, 40)
        frame.text(points_caption(self.rush.points), line.midleft, TITLE, theme.accent, bold=True)
        ink = theme.hint_text if self.rush.combo else theme.muted
        frame.text(verbatim(f"×{self.rush.rate}"), line.midright, TITLE - 4, ink, bold=True, anchor="midright")
        self.draw_complaint(frame, space)
        draw_reminder(frame, space, self.game.puzzle)
