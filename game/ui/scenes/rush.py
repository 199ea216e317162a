"""Rush: its start page with the high scores, and the run itself."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.generate.generator import Level
from game.play.game import Game, Mode
from game.play.rush import SKIP_SECONDS, START_SECONDS, Rush, rush_terms
from game.play.scoring import clock_text
from game.play.supply import Supply, random_orders
from game.rules.kinds import KINDS
from game.storage.progress import RUSH_PLACES
from game.ui.board.effects import NEVER, draw_confetti
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, TITLE, mix
from game.ui.panels.clock import CLOCK_WIDTH, draw_clock
from game.ui.panels.notes import draw_reminder
from game.ui.scenes.board import BoardScene
from game.ui.scenes.endless import KIND_TITLES
from game.ui.scenes.frames import Page
from game.ui.scenes.making import MakingScene
from game.ui.scenes.pause import PauseScene
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.gauges import bar

if TYPE_CHECKING:
    from game.ui.app import App

_AHEAD = 3
_ADMIRING_SECONDS, _HURRY_SECONDS = 0.7, 10


class RushStartScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.kind = app.games.kind
        self.last_run: tuple[str, int] | None = None  # When it ended, and its boards.
        self._is_record, self._record_at = False, NEVER

    def _choose(self, kind: str) -> None:
        self.kind, self.last_run = kind, None

    def _start(self) -> None:
        app = self.app
        supply = Supply(app.maker, random_orders(KINDS[self.kind], rush_terms, app.random), _AHEAD)
        app.scenes.push(
            MakingScene(app, supply, supply.close, lambda level: app.scenes.swap(RushScene(self, supply, level)))
        )

    def note_run(self, solved: int) -> None:
        store, kind, when = self.app.store, self.kind, self.app.wall_clock().isoformat(timespec="seconds")
        self.last_run = when, solved
        self._is_record = solved > max(store.progress.rush.get(kind, {}).values(), default=0)
        if self._is_record:
            self._record_at = self.app.now
            self.app.sound("fanfare")
        if solved:
            store.update(lambda progress: progress.note_rush(kind, when, solved))

    def draw(self, canvas: Canvas) -> None:
        _, body = self.frame(canvas, "Rush", 860)
        body.h = min(body.h, 480)
        choice(canvas, cut_top(body, 46, PAD), KIND_TITLES, self.kind, self._choose, Style.CARD)
        about, scores = table(body, 2, gap=PAD)
        canvas.card(about)
        inner = inset(about, PAD * 1.5)
        label = "Go again" if self.last_run else "Start"
        button(canvas, cut_bottom(inner, 52), label, self._start, Style.PRIMARY, icon="play", name="Next")
        canvas.icon("zap", cut_top(inner, 100).center, 72, canvas.theme.star)
        solved = self.last_run[1] if self.last_run else None
        title = "Beat the clock" if solved is None else f"{solved} board{'' if solved == 1 else 's'} solved"
        canvas.text(title, cut_top(inner, 40, PAD).center, TITLE, bold=True, anchor="center", width=inner.w)
        words = (
            f"You start with {START_SECONDS} seconds. Each small board that you solve adds about 20, and a skip "
            f"costs {SKIP_SECONDS}. There are no hints."
        )
        if self.last_run:
            words = "The run is over. " + ("That is your best yet!" if self._is_record else "Can you do one more?")
        canvas.paragraph(words, inner, BODY + 1, canvas.theme.muted, centred=True)
        self._draw_scores(canvas, scores)
        draw_confetti(canvas, canvas.rect, self._record_at)

    def _draw_scores(self, canvas: Canvas, rect: FRect) -> None:
        theme, inner = canvas.theme, inset(rect, PAD * 1.5)
        canvas.card(rect)
        canvas.text("High scores", cut_top(inner, 28, PAD).midleft, HEADING, bold=True)
        scores = list(self.app.store.progress.rush.get(self.kind, {}).items())
        for at, line in enumerate(table(inner, 1, RUSH_PLACES)):
            score = scores[at] if at < len(scores) else None
            canvas.box(
                line,
                mix(theme.card, theme.star, 0.3) if score and score == self.last_run else theme.background,
            )
            line = line.inflate(-2 * PAD, 0)
            canvas.text(str(at + 1), cut_left(line, 24).midleft, BODY, theme.muted, bold=True)
            if score:
                canvas.text(f"{score[1]} board{'' if score[1] == 1 else 's'}", line.midleft, HEADING, bold=True)
                canvas.text(score[0][:10], line.midright, BODY, theme.muted, anchor="midright")


class RushScene(BoardScene):
    def __init__(self, start: RushStartScene, supply: Supply, level: Level) -> None:
        super().__init__(start.app, Game(level.puzzle, Mode.PRACTICE), level)
        self._start, self._supply, self.rush = start, supply, Rush()
        self._next_at = math.inf  # While a board is over, the countdown waits for the next.
        self._bonus = 0

    def on_move(self) -> None:
        if self.game.is_won:
            self._bonus = self.rush.count_solve(self.game.puzzle)
            self._next_at = self.app.now + _ADMIRING_SECONDS

    def _skip(self) -> None:
        self.rush.seconds_left -= SKIP_SECONDS
        self._next_at = self.app.now

    def pass_time(self, seconds: float) -> None:
        shown = math.ceil(self.rush.seconds_left)
        if self._next_at == math.inf:
            self.rush.seconds_left -= seconds
        if math.ceil(self.rush.seconds_left) != shown:
            if shown <= _HURRY_SECONDS:
                self.app.sound("tick")
            self.app.redraw()

    def update(self) -> None:
        if self.rush.is_over:
            self.app.tell("Time is up!")
            self.back()
        elif self.app.now >= self._next_at:
            if level := self._supply.take():
                self._next_at = math.inf
                self.swap_board(Game(level.puzzle, Mode.PRACTICE), level)
            elif self._supply.error:
                self.app.tell(self._supply.error)
                self.back()

    def close(self) -> None:
        super().close()
        self._supply.close()
        self._start.note_run(self.rush.solved)

    def titles(self) -> tuple[str, str]:
        return "Rush", KIND_TITLES[self._start.kind]

    def draw_toolbar(self, canvas: Canvas, strip: FRect) -> None:
        theme, left = canvas.theme, max(0, math.ceil(self.rush.seconds_left))
        button(canvas, cut_left(strip, 110), "Give up", self.back, Style.QUIET, icon="x")
        self.draw_history(canvas, strip)
        skip = self._skip if self._next_at == math.inf else None
        button(
            canvas,
            cut_left(strip, 96, PAD),
            "Skip",
            skip,
            Style.QUIET,
            icon="skip-forward",
            tip=f"Costs {SKIP_SECONDS} seconds",
        )
        colour = theme.error_text if left <= _HURRY_SECONDS else None
        pause = partial(self.app.scenes.push, PauseScene(self.app))
        draw_clock(canvas, cut_right(strip, CLOCK_WIDTH, PAD), clock_text(left), pause, colour)
        bar(canvas, centred(strip, strip.w, 12), left / START_SECONDS, colour)

    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        theme, line = canvas.theme, cut_top(room, 52, GAP * 1.5)
        count = canvas.text(str(self.rush.solved), line.midleft, 44, theme.accent, bold=True)
        canvas.text("solved", (count.right + GAP, line.centery + 8), BODY, theme.muted)
        if self.game.is_won:
            canvas.text(f"+{self._bonus} s", line.midright, TITLE, theme.good, bold=True, anchor="midright")
        self.draw_complaint(canvas, room)
        draw_reminder(canvas, room, self.game.puzzle)
