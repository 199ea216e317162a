"""The panel beside a run's board: the boss, and whatever needs saying now."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.hints.hint import Hint
from game.hints.mistakes import mistake_hint
from game.hints.wand import HINT_SECONDS, hint_for
from game.night.bosses import BOSSES
from game.night.curses import MOST_CURSES
from game.night.events import BurntOut, Lifted, Overwhelmed, RunEvent, Scored, Slipped
from game.night.residents import Link, role_of
from game.night.run import NightRun
from game.play.analysis import SLACK_SECONDS
from game.points import Point
from game.rules.grid import Cell
from game.rules.marks import changed
from game.solve.solver import Verdict
from game.ui.board.pen import Pen
from game.ui.captions import points_caption
from game.ui.graphics.layout import centred, cut_left, cut_top
from game.ui.graphics.motion import bump
from game.ui.graphics.theme import BODY, GAP, HEADING
from game.ui.panels.messages import draw_message
from game.ui.panels.playback import Playback
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.scene import Context
from game.ui.scenes.night.show import Show
from game.ui.town.night import draw_art, resident_at
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _, verbatim

_WINCE_SECONDS = 0.9


def draw_boss(frame: Frame, space: FRect, run: NightRun, show: Show, size: float) -> Point:
    """Takes its place off the top of `space`, and returns where its face is."""
    missing = run.missing | show.cells_to_come & run.pieces
    theme = frame.theme
    boss = BOSSES[run.boss]
    stage = cut_top(space, size + 42)
    frame.box(stage, theme.night, 12)
    hits = [at for at, _lifted in show.lately(Lifted, frame.now, _WINCE_SECONDS)]
    mood = "beaten" if not missing else "hurt" if hits else "warning" if run.aims else "idle"
    for at in hits:
        frame.redraw_at(at + _WINCE_SECONDS)
    shake = 8 * math.sin(frame.now * 50) * bump(frame.motion(hits[-1], _WINCE_SECONDS)) if hits else 0
    face = stage.centerx + shake, stage.y + 4 + size / 2 + 3 * math.sin(2 * frame.drift())
    draw_art(frame, run.boss, face, size, mood)
    name = stage.centerx, stage.bottom - 28
    frame.text(boss.name, name, HEADING, theme.on_sky, bold=True, anchor="center", width=stage.w - GAP)
    health = centred(stage, stage.w - 3 * GAP, 8).move_to(bottom=stage.bottom - GAP)
    bar(frame, health, missing.bit_count() / run.pieces.bit_count(), theme.error)
    return face


def _draw_what_to_do(frame: Frame, space: FRect, run: NightRun) -> None:
    theme = frame.theme
    if run.boss:
        cut_top(space, frame.paragraph(BOSSES[run.boss].threat, space, BODY + 1))
        if run.curses:
            words = _("Place a piece inside the purple line to hit back!")
            count = _("Curses: {count}. At {most} you lose a heart.", count=len(run.curses), most=MOST_CURSES)
            cut_top(space, frame.paragraph(count, space, BODY + 1, theme.error_text))
            cut_top(space, frame.paragraph(words, space, BODY + 1, theme.accent))
        if run.aims:
            frame.paragraph(_("The stripes show where the next blow falls."), space, BODY + 1, theme.muted)
    else:
        if (run.night, run.place) == (1, 0):
            name = resident_at(run.kind, run.crew[0].house).name
            words = _("Place a piece, and {name} plays on from it when the trick fits.", name=name)
            draw_message(frame, space, _("Start a chain"), words, theme.accent)
            cut_top(space, frame.paragraph(_("Yellow cells are known to stay empty."), space, BODY - 1), GAP)
        draw_reminder(frame, space, run.puzzle, with_pictures=False)


def _draw_the_sum(frame: Frame, space: FRect, run: NightRun, shape: Scored) -> None:
    theme = frame.theme
    factors = [(1 + shape.chain, _("A chain of {count}", count=shape.chain))] if shape.chain else []
    factors += [(2, role.quirk) for house in shape.doubled_by if isinstance(role := role_of(run.kind, house), Link)]
    plain = shape.points // math.prod(factor for factor, _why in factors)
    for figure, why in ((str(plain), _("Its size")), *((f"×{factor}", why) for factor, why in factors)):
        line = cut_top(space, 36, 2)
        frame.text(
            verbatim(figure), cut_left(line, 44).midright, HEADING + 2, theme.accent, bold=True, anchor="midright"
        )
        frame.place(frame.wrapped(why, line, BODY, theme.text), line.midleft, "midleft")
    words = _("That shape paid {points}", points=points_caption(shape.points))
    frame.text(words, cut_top(space, 30).midleft, HEADING, bold=True, width=space.w)


class Advice:
    """It says one thing at a time, until the player's next move."""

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
        elif self._best_shape and not (self._news or run.boss):
            _draw_the_sum(frame, space, run, self._best_shape)
        elif not self._news:
            _draw_what_to_do(frame, space, run)
