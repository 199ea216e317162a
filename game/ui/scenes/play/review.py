"""The review of a won game: a replay to scrub, and the few moments that mattered."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.hints.hint import HINT_SECONDS, Hint
from game.hints.techniques import TECHNIQUES
from game.modes.puzzles import PracticeMode
from game.play.analysis import SLACK_SECONDS
from game.play.game import Game
from game.points import Point
from game.review.moments import Moment, Review, Sort, highlights, kept_moments, position_of, reasons_for, review_of
from game.review.replay import replay_of
from game.rules.grid import cell_set
from game.rules.level import Grade, Level
from game.rules.marks import completed
from game.rules.rule import Broken
from game.rules.tiers import TIERS
from game.ui.board.pen import Pen
from game.ui.captions import time_caption
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, GAP, PAD, SMALL, THEMES, Colour, Theme
from game.ui.panels.messages import reading_size
from game.ui.panels.toolbar import toolbar_places
from game.ui.panels.town_view import draw_chapter
from game.ui.pointer import PointerEvent, Press, Scroll
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _, clock_text

_REVIEW_SECONDS = 120
_HIGHLIGHTS = 3
_MOST_MARKED = 40
_WHOLE_REPLAY_SECONDS = 12
_SLOWEST_TURN = 0.5


class ReviewScene(BoardScene):
    offers_tools = False

    def __init__(self, context: Context, won: Game) -> None:
        self._solution = completed(won.marks)
        level = Level(won.puzzle, self._solution, Grade(TIERS[0], 0))
        super().__init__(context, Game(won.puzzle, PracticeMode(), start=self._solution), level)
        self.wand.last_label = _("Back to the review")
        self._mode = won.mode
        self._is_own_work = won.is_own_work
        self._replay = replay_of(won)
        self.turns = len(self._replay.turns)  # How many are on the board.
        self.review: Review | None = None
        self.moment: Moment | None = None  # The one that is being explained.
        self._has_failed = False
        self._next_turn_at = math.inf
        self._reasons_job: Job | None = None
        work = partial(review_of, won.puzzle, self._solution, self._replay, won.hinted)
        self._job = context.jobs.submit(Job(work, self._take_review, self._fail, Urgency.AWAITED, _REVIEW_SECONDS))

    def _take_review(self, review: Review) -> None:
        """The places that earlier versions kept as drills are among its moments."""
        drills = self.context.progress.earlier.drills.values()
        kept = [(drill.cell, drill.marks) for drill in drills if drill.key == self.game.puzzle.key]
        moments = kept_moments(kept, self._replay, self._solution)
        self.review = review._replace(moments=sorted([*review.moments, *moments], key=lambda moment: moment.turns))

    def _fail(self) -> None:
        self._has_failed = True

    def close(self) -> None:
        self.context.jobs.cancel(self._job)
        self.context.jobs.cancel(self._reasons_job)
        super().close()

    def _show_turn(self, turns: int, plays_on: bool = False) -> None:
        last = len(self._replay.turns)
        self.context.jobs.cancel(self._reasons_job)
        self._reasons_job = None
        self.turns = max(0, min(last, turns))
        self.moment = None
        self.session.show_position(self._solution if self.turns == last else self._replay.marks_after(self.turns))
        self._next_turn_at = math.inf
        if plays_on and self.turns < last:
            self._next_turn_at = self.context.clock.now + min(_SLOWEST_TURN, _WHOLE_REPLAY_SECONDS / last)
        self.context.redraw()

    def _play(self) -> None:
        self._show_turn(0 if self.turns == len(self._replay.turns) else self.turns + 1, plays_on=True)

    def _explain(self, moment: Moment) -> None:
        self._show_turn(moment.turns)
        self.moment = moment
        marks = position_of(moment, self._replay, self._solution)
        self.session.show_position(marks)
        work = partial(reasons_for, self.game.puzzle, marks, self._solution, moment.cell)
        job = Job(
            work, self._show_reasons, partial(self._show_reasons, []), Urgency.ANSWER, HINT_SECONDS + SLACK_SECONDS
        )
        self._reasons_job = self.context.jobs.submit(job)

    def _show_reasons(self, steps: list[Hint]) -> None:
        self._reasons_job = None
        self.session.show_steps(steps)

    def on_move(self) -> None:
        """A step of a reason was made, which `update` takes back once the reason is over."""

    def update(self) -> None:
        super().update()
        session = self.session
        is_explaining = session.hint or session.is_thinking or self._reasons_job
        if not is_explaining and (self.moment or self.game.moves):
            self._show_turn(len(self._replay.turns) if self.moment else self.turns)
        if self.context.clock.now >= self._next_turn_at:
            self._show_turn(self.turns + 1, plays_on=True)

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Scroll):
            self.view.viewport.scroll(event)
        elif isinstance(event, Press) and (cell := self.view.viewport.cell_at(event.point)) is not None:
            # On the finished board, the question is how the cell could be known when it was marked.
            marked_in = [count for count, turn in enumerate(self._replay.turns) if cell in dict(turn.changes)]
            is_finished = self.turns == len(self._replay.turns)
            self._show_turn(marked_in[-1] if is_finished and marked_in else self.turns)
            self.ask_about(cell)

    def on_commands(self, commands: list[Command]) -> bool:
        step = (Command.RIGHT in commands) - (Command.LEFT in commands)
        if step:
            self._show_turn(self.turns + step)
        return bool(step)

    @property
    def is_picture(self) -> bool:
        return self.game.marks == self._solution

    @property
    def obstacle(self) -> Broken | None:
        return None

    def titles(self) -> tuple[Words, Words]:
        if self.moment:
            return look_of(self.moment, THEMES["light"]).title, _("Move {number}", number=self.moment.turns + 1)
        return Command.REVIEW.label, self._mode.caption

    def draw_pointer(self, pen: Pen, pointer: Point) -> None:
        if not self.session.hint:
            self.draw_asking_pointer(pen, pointer)

    def draw_over_board(self, pen: Pen) -> None:
        if 0 < self.turns < len(self._replay.turns) and not (self.moment or self.session.hint):
            pen.outline(cell_set(cell for cell, _mark in self._replay.turns[self.turns - 1].changes), pen.theme.accent)
        super().draw_over_board(pen)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        turns = self._replay.turns
        button(
            frame, Control(Command.BACK, cut_left(strip, toolbar_places(strip)[Command.BACK].w), self.back), Style.QUIET
        )
        frame.redraw_at(self._next_turn_at)
        rect = cut_left(strip, 48).inflate(0, -4)
        if self._next_turn_at < math.inf:
            icon_button(frame, Control(Command.PAUSE_REPLAY, rect, partial(self._show_turn, self.turns)))
        else:
            icon_button(frame, Control(Command.PLAY_REPLAY, rect, self._play))
        seconds = turns[self.turns - 1].seconds if self.turns else 0
        place = _("Move {number}", number=self.turns) if seconds is None else time_caption(seconds)
        frame.text(place, cut_right(strip, 70).center, BODY + 1, bold=True, anchor="center", width=70)
        self._draw_scrubber(frame, strip)

    def _draw_scrubber(self, frame: Frame, rect: FRect) -> None:
        last = max(1, len(self._replay.turns))
        track = centred(rect, rect.w - 2 * PAD, 8).move(0, 12)

        def scrub(point: Point) -> None:
            self._show_turn(round((point[0] - track.x) / track.w * last))

        face(frame, Control(Command.SCRUB, rect, lambda: None, drag=scrub), Style.QUIET)
        bar(frame, track, self.turns / last)
        frame.box(
            FRect(0, 0, 18, 18).move_to(center=(track.x + track.w * self.turns / last, track.centery)),
            frame.theme.accent,
        )
        for moment in reversed(highlights(self.review.moments, _MOST_MARKED) if self.review else []):
            look = look_of(moment, frame.theme)
            place = FRect(0, 0, 24, 24).move_to(center=(track.x + track.w * moment.turns / last, rect.y + 11))
            frame.controls.append(
                Control(Command.MOMENT_MARK, place, partial(self._explain, moment), moment, tip=look.title)
            )
            frame.place(sprites.disc(frame.pixels(26 if moment == self.moment else 22), look.colour), place.center)
            frame.icon(look.icon, place.center, 14, frame.theme.card)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        theme = frame.theme
        if self.moment:
            space.h = 0
            return
        if self.review is None:
            words = _("The replay is all that there is.") if self._has_failed else _("Looking through your solve…")
            cut_top(space, frame.paragraph(words, space, reading_size(space), theme.muted))
            return
        cut_top(space, frame.paragraph(verdict_on(self.review, self._is_own_work), space, reading_size(space) + 2), PAD)
        moments = highlights(self.review.moments, _HIGHLIGHTS)
        height = min(58, space.h / max(1, len(moments)) - GAP)
        for moment in moments:
            self._draw_moment(frame, cut_top(space, height), moment)
        if space.h > PAD:
            words = _("Or click any cell to ask why.")
            cut_top(space, frame.paragraph(words, space, SMALL + 1, theme.muted, centred=True), PAD)
        if (chapter := self._mode.chapter) and (entry := self._mode.entry):
            draw_chapter(frame, space, chapter, entry, self.context.progress)

    def _draw_moment(self, frame: Frame, rect: FRect, moment: Moment) -> None:
        look = look_of(moment, frame.theme)
        face(frame, Control(Command.MOMENT, rect, partial(self._explain, moment), moment, look.title))
        inner = inset(rect, GAP)
        medal = cut_left(inner, 38).center
        frame.place(sprites.disc(frame.pixels(36), look.colour), medal)
        frame.icon(look.icon, medal, 20, frame.theme.card)
        frame.icon("chevron-right", cut_right(inner, 14, 2).center, 18, frame.theme.muted)
        frame.text(look.title, (inner.x, inner.centery - 9), BODY + 1, bold=True, width=inner.w)
        frame.text(look.detail, (inner.x, inner.centery + 11), SMALL, frame.theme.muted, width=inner.w)


class MomentLook(NamedTuple):
    icon: str
    colour: Colour
    title: Words
    detail: Words


def look_of(moment: Moment, theme: Theme) -> MomentLook:
    technique = TECHNIQUES[moment.technique].title if moment.technique else _("See the steps")
    pause = _("A pause of {time}", time=clock_text(moment.seconds))
    return {
        Sort.BEST: MomentLook("gem", theme.good, _("Your best deduction"), technique),
        Sort.TRIAL: MomentLook(
            "flask-conical", theme.accent, _("A trial that paid off"), _("See why the guess failed")
        ),
        Sort.MISTAKE: MomentLook("x", theme.error_text, _("A wrong mark"), _("See what it broke")),
        Sort.STALL: MomentLook("timer", theme.accent, pause, _("See the step that was there")),
        Sort.LEAP: MomentLook("clover", theme.hint_text, _("A bold leap"), _("See the reasoning")),
        Sort.HINT: MomentLook("lightbulb", theme.muted, _("A hint"), technique),
        Sort.KEPT: MomentLook("flag", theme.accent, _("A place that stumped you"), _("See the step that was there")),
    }[moment.sort]


def verdict_on(review: Review, is_own_work: bool) -> Words:
    """Returns one kind sentence."""
    sorts = [moment.sort for moment in review.moments]
    if not (review.reasoned and is_own_work):
        return _("You saw it through, and each step is here to look at.")
    if Sort.MISTAKE in sorts:
        return _("You took a wrong turn, and found your way back.")
    if Sort.HINT in sorts:
        return _("A little help, and the rest was your own work.")
    if Sort.LEAP in sorts:
        return _("No wrong mark, even where you leapt ahead.")
    return _("A clean solve: every mark had its reason.")
