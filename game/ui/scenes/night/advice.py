"""What the panel says of a slip, a lost heart or the wand, until the player's next move."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.hints.hint import HINT_SECONDS, Hint
from game.hints.mistakes import mistake_hint
from game.hints.wand import hint_for
from game.night.events import BurntOut, Overwhelmed, RunEvent, Scored, Slipped
from game.night.run import NightRun
from game.play.analysis import SLACK_SECONDS
from game.rules.grid import Cell
from game.rules.marks import changed
from game.solve.solver import Verdict
from game.ui.board.pen import Pen
from game.ui.panels.messages import draw_message
from game.ui.panels.playback import Playback
from game.ui.scene import Context
from game.ui.scenes.night.panel import draw_what_to_do
from game.ui.widgets.frame import Frame
from game.words import Words, _


class Advice:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._job: Job | None = None
        self._news: tuple[Words, Words] | None = None
        self._best_shape: Scored | None = None  # Of the last move.
        self.playback: Playback | None = None

    @property
    def is_waving(self) -> bool:
        return bool(self.playback or self._job) and not self._news

    def clear(self) -> None:
        self._context.jobs.cancel(self._job)
        self._job = self._news = self._best_shape = self.playback = None

    def put_the_slip_away(self) -> None:
        if self._news:
            self.clear()

    def hear(self, event: RunEvent, run: NightRun) -> None:
        if isinstance(event, Slipped):
            self.clear()
            price = _("The next one costs a heart.") if not run.pardons else _("You have more to spare.")
            self._news = (
                (_("That slip was free"), price) if event.is_forgiven else (_("Wrong piece"), _("It cost a heart."))
            )
            cell, _mark = event.change
            self._ask(partial(mistake_hint, run.puzzle, changed(run.marks, [event.change]), run.solution, cell))
        elif isinstance(event, Scored) and (event.chain or event.doubled_by):
            self._best_shape = max(event, self._best_shape or event, key=lambda shape: shape.points)
        elif isinstance(event, Overwhelmed) and not self.is_waving:
            self._news = _("Too many curses"), _("It cost a heart.")
        elif isinstance(event, BurntOut) and not self.is_waving:
            self._news = _("The candle went out"), _("It cost a heart. Every right piece feeds the flame.")

    def refuse(self) -> None:
        self.clear()
        self._news = _("That cell is cursed"), _("Place a piece beside it, inside the purple line.")

    def wave(self, run: NightRun, near: Cell) -> None:
        self.clear()
        self._ask(partial(hint_for, run.puzzle, run.marks, Verdict(1, run.solution), near, own_empties=0))

    def _ask(self, work: Callable[[], Hint | None]) -> None:
        self._job = self._context.jobs.submit(
            Job(work, self._answered, self.clear, Urgency.ANSWER, HINT_SECONDS + SLACK_SECONDS)
        )

    def _answered(self, hint: Hint) -> None:
        self._job = None
        self.playback = Playback(self._context, hint)

    def draw_on_board(self, pen: Pen) -> None:
        if self.playback:
            self.playback.draw_on_board(pen)

    def draw(self, frame: Frame, space: FRect, run: NightRun) -> None:
        theme = frame.theme
        if self._news:
            draw_message(frame, space, *self._news, theme.error_text)
        if self.playback:
            self.playback.draw_panel(frame, space)
        elif not self._news:
            draw_what_to_do(frame, space, run, self._best_shape)
