"""A run of Rush."""

import math
from functools import partial

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.content.curriculum import needs_of
from game.modes.rush import SKIP_SECONDS, START_SECONDS, Rush, rush_spec
from game.play.game import Game
from game.progression.medals import medals_for, next_medal
from game.rules.kinds import kind_title_of
from game.rules.level import Level
from game.rules.marks import completed
from game.rules.technique_id import TechniqueId
from game.ui import routes
from game.ui.captions import medal_caption, points_caption, time_caption
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_left, cut_right, cut_top
from game.ui.graphics.motion import NEVER, bump, sprung
from game.ui.graphics.theme import BODY, GAP, PAD, SMALL, mix, rgb
from game.ui.panels.clock import CLOCK_WIDTH, draw_clock
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.panels.score import SCORE_HEIGHT, ScorePanel
from game.ui.pointer import PointerEvent
from game.ui.scenes.base.board import BoardScene
from game.ui.sounds import Sound, Tune
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.ui.widgets.medal import draw_medal
from game.words import Words, _, ngettext, verbatim

COUNTDOWN = 3
_ADMIRING_SECONDS = 0.7
_HURRY_SECONDS = 10
_CALL_SECONDS = 0.7
_SOLVES_AHEAD = 2
_NEEDS_SECONDS = 10
_MARKER = ((0, 0), (1, 0), (0.5, 1))


class RushScene(BoardScene):
    tune = Tune.RUSH

    def __init__(self, context: Context, level: Level) -> None:
        self.rush = Rush(context.clock.stamp)
        super().__init__(context, self.rush.game_on(level.puzzle), level)
        self._best = context.store.progress.best_rush(self.district)
        self._starts_in = float(COUNTDOWN)
        self._beat_at = NEVER  # When the latest of the last seconds began.
        self._next_at = math.inf  # While a board is over, the clock waits for the next.
        self._run = self.rush.result()
        self._call(verbatim(COUNTDOWN), Sound.COUNT)
        self._order()

    def _set_board(self, game: Game, level: Level | None) -> None:
        super()._set_board(game, level)
        self._score = ScorePanel(self.context, self.session, self.view, is_shown=lambda: True)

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

    def on_pointer(self, event: PointerEvent) -> None:
        if self._is_running:
            super().on_pointer(event)

    def on_commands(self, commands: list[Command]) -> bool:
        return self._is_running and super().on_commands(commands)

    def on_move(self) -> None:
        if self.game.is_won:
            self._call(_("+{seconds} s", seconds=self.rush.count_solve(self.game, self.session.finished)))
            self._next_at = self.context.clock.now + _ADMIRING_SECONDS
            self._order()
            self._credit_techniques()
            won = medals_for(self.rush.solved)
            if won and won[-1].boards == self.rush.solved:
                self._call(_("{medal}!", medal=won[-1].title), Sound.BADGE)
        self._save_score()

    def _credit_techniques(self) -> None:
        """The board is not saved, so what it needed is found out now."""
        store = self.context.store
        kind = self.district

        def credit(needs: frozenset[TechniqueId]) -> None:
            store.update(lambda progress: progress.note_needs(kind, needs, is_unaided=True))

        work = partial(needs_of, self.game.puzzle, completed(self.game.marks))
        self.context.jobs.submit(Job(work, credit, lambda: None, Urgency.SPARE_TIME, _NEEDS_SECONDS, too_slow=None))

    def _skip(self) -> None:
        self.rush.count_skip(self.game)
        self._next_at = self.context.clock.now
        self.context.sound(Sound.COMBO_LOST)
        self._save_score()

    def _save_score(self) -> None:
        """The score is saved whenever it changes, so it counts however the run ends."""
        if self._is_running:
            run = self.rush.result_during(self.game, self.session.finished, self.session.solution or "")
        else:
            run = self.rush.result()
        if run != self._run:
            self._run = run
            self.context.store.update(lambda progress: progress.note_rush(self.district, run))

    def _finish(self) -> None:
        self.back()
        run = self._run
        rush = self.rush
        self.context.go(routes.RushResult(self.district, run, rush.board_points, run.points > self._best, rush.is_over))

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
                    self._beat_at = self.context.clock.now
                    self.context.sound(Sound.TICK if self.context.settings.calm else Sound.COUNT)
                self.context.redraw()

    def update(self) -> None:
        super().update()
        self.tune = Tune.RUSH_FINALE if self.rush.seconds_left <= _HURRY_SECONDS else Tune.RUSH
        if self.rush.is_over:
            self._finish()
        elif self.context.clock.now >= self._next_at:
            queue = self.context.pool.queue(rush_spec(self.district, self.rush.solved))
            if level := queue.take():
                self._next_at = math.inf
                self._called_at = NEVER
                self.swap_board(self.rush.game_on(level.puzzle), level)
            elif queue.has_failed:
                self._finish()

    def titles(self) -> tuple[Words, Words]:
        solved = ngettext("{count} board solved", "{count} boards solved", self.rush.solved)
        return self.game.mode.caption, _("{kind} · {name}", kind=kind_title_of(self.game.puzzle), name=solved)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        self._score.draw_points_in_flight(frame, self.score_place)
        scale = sprung(frame.motion(self._called_at, 0.2))
        if self._starts_in > 0:  # The board stays covered, so that nobody can work ahead of the clock.
            frame.box(frame.board.inflate(6, 6), frame.theme.night, 6)
            frame.outlined_text(self._called, self.space.center, 180, frame.theme.gold, scale)
        elif frame.now < (end := self._called_at + _CALL_SECONDS):
            frame.redraw_at(end)
            share = frame.motion(self._called_at, _CALL_SECONDS) % 1
            frame.outlined_text(self._called, self.space.center, 90, frame.theme.gold, scale, 2.5 * (1 - share))

    @property
    def _is_urgent(self) -> bool:
        return self.rush.seconds_left <= _HURRY_SECONDS and not self.context.settings.calm

    def draw_round_board(self, frame: Frame) -> None:
        if self._is_urgent:
            beat = bump(frame.motion(self._beat_at, 0.4))
            frame.outline(frame.board.inflate(34, 34), mix(frame.theme.hint, frame.theme.on_sky, beat), 8 + 4 * beat)
            frame.outline(frame.rect, frame.theme.hint, 4 + 6 * beat)
        self._score.draw_combo_lights(frame)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        left = max(0, math.ceil(self.rush.seconds_left))
        button(frame, Control(Command.GIVE_UP, cut_left(strip, 110), self._finish), Style.QUIET)
        self.draw_history(frame, strip)
        skip = self._skip if self._is_running else None
        cost = _("Costs {skip} seconds", skip=SKIP_SECONDS)
        button(frame, Control(Command.SKIP_BOARD, cut_left(strip, 96, PAD), skip, tip=cost), Style.QUIET)
        colour = frame.theme.hint_text if left <= _HURRY_SECONDS else None
        clock = Control(Command.CLOCK, cut_right(strip, CLOCK_WIDTH, PAD), self.context.link(routes.Pause()))
        draw_clock(frame, clock, time_caption(left), colour)
        bar(frame, centred(strip, strip.w, 16), left / START_SECONDS, colour)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        points = self.rush.points + (self._score.points if self._is_running else 0)
        self._score.draw(frame, cut_top(space, SCORE_HEIGHT), points)
        if self._is_urgent:
            self._draw_last_seconds(frame, cut_top(space, 150))
        self._draw_medal_chase(frame, cut_top(space, 44))
        if self._best:
            self._draw_chase(frame, cut_top(space, 40, GAP * 1.5), points)
        self.draw_complaint(frame, space)
        if not self._is_urgent:
            draw_reminder(frame, space, self.game.puzzle)

    def _draw_last_seconds(self, frame: Frame, rect: FRect) -> None:
        left = verbatim(max(0, math.ceil(self.rush.seconds_left)))
        frame.box(rect, frame.theme.hint, 14)
        frame.outlined_text(
            left, rect.center, 110, frame.theme.on_sky, 1 + 0.2 * bump(frame.motion(self._beat_at, 0.25))
        )

    def _draw_medal_chase(self, frame: Frame, rect: FRect) -> None:
        solved = self.rush.solved
        medal = next_medal(solved) or medals_for(solved)[-1]
        words = medal_caption(medal, solved) if solved < medal.boards else _("{medal}!", medal=medal.title)
        draw_medal(frame, cut_left(rect, 40).center, 40, "zap", True, rgb(medal.colour))
        frame.text(words, (rect.x, rect.y + 12), BODY - 1, bold=True, width=rect.w)
        bar(frame, FRect(rect.x, rect.y + 27, rect.w, 8), solved / medal.boards)

    def _draw_chase(self, frame: Frame, rect: FRect, points: int) -> None:
        """Draws a bar that grows towards a marker at the best score."""
        theme = frame.theme
        end = max(self._best * 1.15, points)
        is_ahead = points > self._best
        track = rect.move_to(h=12, bottom=rect.bottom)
        x = rect.x + rect.w * self._best / end
        bar(frame, track, points / end, theme.star if is_ahead else None)
        frame.place(sprites.polygon(frame.pixels(12), theme.hint, _MARKER), (x, track.y - 5))
        frame.box(FRect(x - 1, track.y, 2, track.h), theme.hint, 0)
        words = _("Past your best!") if is_ahead else _("Best score {points}", points=points_caption(self._best))
        frame.text(words, (rect.right, rect.y + 7), SMALL, theme.hint_text, bold=True, anchor="midright")
