"""A night run while it is played."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.modes.puzzles import PracticeMode
from game.night import moves
from game.night.choices import Offer, choose, next_deal, seats_of
from game.night.curses import barred
from game.night.dealing import dealt
from game.night.events import (
    BurntOut,
    HeartLost,
    Lifted,
    Outcome,
    Overwhelmed,
    Played,
    RunEvent,
    Scored,
    Slipped,
    Struck,
    Warned,
)
from game.night.nights import boards_solved, is_night_won, is_over, sizes_of
from game.night.run import MOST_SEATS, USUAL_HEARTS, NightRun, Seat
from game.play.analysis import PuzzleAnalysis
from game.play.events import RuleBroken
from game.play.game import Game
from game.play.session import Session
from game.points import Point
from game.rules.grid import Cell, has_cell
from game.rules.level import Grade, Level
from game.rules.marks import Change
from game.ui.board.overlays.effects import draw_confetti
from game.ui.board.pen import Pen
from game.ui.board.view import BoardView
from game.ui.captions import points_caption
from game.ui.commands import Command
from game.ui.graphics.canvas import Screen
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.motion import NEVER
from game.ui.graphics.theme import BUTTON, GAP, PAD, SMALL, TITLE
from game.ui.pointer import PointerEvent, Press
from game.ui.routes import Route
from game.ui.scene import Context, Scene
from game.ui.scenes.base.board import draw_heading, draw_hidden_board, is_tall
from game.ui.scenes.night import sparks
from game.ui.scenes.night.advice import Advice
from game.ui.scenes.night.between import draw_choice, draw_ending
from game.ui.scenes.night.crew import draw_crew
from game.ui.scenes.night.gauges import HEART, draw_breaking_heart, draw_candle, draw_charms, draw_hearts
from game.ui.scenes.night.hand import Hand
from game.ui.scenes.night.keeping import keep, new_run
from game.ui.scenes.night.panel import draw_boss, draw_resident
from game.ui.scenes.night.show import Show
from game.ui.sounds import RISING_NOTES, Sound, Tune
from game.ui.town.sky import draw_sky
from game.ui.widgets.buttons import Style, button, icon_button
from game.ui.widgets.controls import NOWHERE, Control
from game.ui.widgets.frame import Frame
from game.words import _

_ADMIRING_SECONDS = 1.4
_DEALING_SECONDS = 120
_SOUNDS = {
    Scored: Sound.STAR,
    Slipped: Sound.ERROR,
    HeartLost: Sound.HEARTBREAK,
    BurntOut: Sound.TIME_UP,
    Overwhelmed: Sound.BOSS,
    Warned: Sound.WARNING,
    Struck: Sound.STRIKE,
    Lifted: Sound.SKILL,
}


class NightScene(Scene):
    has_cursor = True  # Keys must not wander onto the buttons while the player is busy on the board.

    def __init__(self, context: Context, run: NightRun) -> None:
        super().__init__(context)
        self.district = run.kind
        self._advice = Advice(context)
        self._dealing: Job | None = None
        self._head = self._panel = self._below_the_head = FRect()
        self._seats: list[FRect] = []
        self._set_board(run)

    def _set_board(self, run: NightRun) -> None:
        context = self.context
        self.run = run
        self.tune = Tune.NIGHT_BOSS if run.boss else Tune.NIGHT
        level = Level(run.puzzle, run.solution, Grade("", 0))
        game = Game(run.puzzle, PracticeMode())
        self.session = Session(game, PuzzleAnalysis(run.puzzle, context.jobs, level), context.jobs)
        self.session.play(enumerate(run.marks))
        self.view = BoardView(self.session, context.clock.now)
        self.session.listen(lambda event: self.view.hear(event, context.clock.now))
        self._hand = Hand(self.view.viewport, self._place, self._note)
        self._show = Show()
        self._opened_at = context.clock.now if run.is_in_play else NEVER
        self._cards_at = math.inf if run.is_in_play else -math.inf
        self._next_level: Level | None = None
        if run.place + 1 < len(sizes_of(run.kind, run.night)):
            work = partial(dealt, next_deal(run))
            self._dealing = context.jobs.submit(Job(work, self._dealt, self._dealt, Urgency.AWAITED, _DEALING_SECONDS))
        if run.boss and run.is_in_play:
            context.sound(Sound.BOSS)

    def _dealt(self, level: Level | None = None) -> None:
        self._next_level = level

    def _swap_board(self, run: NightRun) -> None:
        self.close()
        self._set_board(run)

    def _take(self, offer: Offer) -> None:
        self._swap_board(choose(self.run, offer, self._next_level or dealt(next_deal(self.run))))
        keep(self.context.store, self.run)

    def _start(self, night: int) -> None:
        self._swap_board(new_run(self.context, self.run.kind, night, self.run.is_timed))

    def _apply(self, outcome: Outcome) -> None:
        context = self.context
        self.run, events = outcome
        keep(context.store, self.run)
        self._show.add(events, context.clock.now, context.settings.reduced_motion)
        self.update()
        context.redraw()

    def _place(self, pieces: list[Change]) -> None:
        self._advice.clear()
        self._apply(moves.place(self.run, pieces))

    def _note(self, changes: list[Change]) -> None:
        self.context.sound(Sound.MARK)
        self._apply(moves.note(self.run, changes))

    def _use(self, seat: Seat) -> None:
        self._advice.clear()
        self.context.sound(Sound.CHATTER)
        self._apply(moves.use_power(self.run, seat))

    def _drop_the_timer(self) -> None:
        self._apply((replace(self.run, is_timed=False, step=1), []))

    def _wave(self) -> None:
        self._apply(moves.wave_the_wand(self.run))
        self._advice.wave(self.run, self.session.game.last_cell)

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Press):
            self._advice.put_the_slip_away()
            cell = self.view.viewport.cell_at(event.point)
            if cell is not None and has_cell(barred(self.run) & self.run.undecided, cell):
                self._advice.refuse()
                self.session.report(RuleBroken())
        if self.run.is_in_play:
            self._hand.on_pointer(event, self.run)

    @property
    def _is_burning(self) -> bool:
        """The night waits for the player's first move."""
        return self.run.is_timed and self.run.is_in_play and self.run.step > 0

    def pass_time(self, seconds: float) -> None:
        if self._is_burning:
            run, events = moves.wait(self.run, seconds)
            if run.since_tick < self.run.since_tick + seconds:
                self.context.sound(Sound.WARNING if run.light <= moves.LOW_LIGHT else Sound.TICK)
                self._apply((run, events))
            else:
                self.run = run

    def _perform(self, event: RunEvent) -> None:
        self._advice.hear(event, self.run)
        if isinstance(event, Played):
            self.session.play(event.changes)
            self.context.sound(RISING_NOTES[min(event.chain, len(RISING_NOTES) - 1)] if event.house else Sound.PLACE)
            return
        if isinstance(event, Slipped):
            self.session.report(RuleBroken())
        self.context.sound(_SOUNDS[type(event)])

    def update(self) -> None:
        now = self.context.clock.now
        for event in self._show.take_due(now):
            self._perform(event)
        if not (self.run.is_in_play or self._show.is_busy) and self._cards_at == math.inf:
            self._hand.let_go()
            self._cards_at = now + _ADMIRING_SECONDS * (2 if self.run.is_lost else 1)
            if not self.run.is_lost:
                self.context.sound(Sound.FANFARE if is_night_won(self.run) else Sound.WIN)
        if self._show.is_busy:
            self.context.redraw()

    def suspend(self) -> None:
        self._hand.let_go()
        keep(self.context.store, self.run)

    def close(self) -> None:
        self.context.jobs.cancel(self._dealing)
        self._advice.clear()
        self.session.close()
        self.view.close()

    def lay_out(self, screen: Screen) -> None:
        space = inset(screen.rect, GAP * 1.5)
        self._head = cut_top(space, BUTTON + 4, PAD)
        self._below_the_head = space.copy()
        if is_tall(screen):
            self._panel = cut_bottom(space, 250)
            self._seats = table(cut_bottom(space, 120), MOST_SEATS)
        else:
            self._panel = cut_right(space, min(290, max(220, space.w * 0.24)))
            self._seats = table(cut_left(space, min(160, max(120, space.w * 0.13))), 1, MOST_SEATS)
        self.view.lay_out(screen, space)

    def _feet_at(self, frame: Frame, cell: Cell) -> Point:
        """A resident stands on the cell's upper edge, so that their piece stays in view."""
        rect = frame.unit_rect(self.view.viewport.rect(cell))
        return rect.centerx, rect.top + rect.h * 0.2

    def draw(self, frame: Frame) -> None:
        run, show = self.run, self._show
        frame.board = frame.unit_rect(self.view.viewport.board)
        frame.beside_board = self._panel
        lair = self._draw_panel(frame)
        pen = Pen(frame.surface, run.puzzle, self.view.viewport, frame.theme)
        self.view.draw(frame, False, True, self.session.game.is_won, partial(self._draw_over_board, frame))
        if not self.session.game.is_won:
            sparks.draw_trail(frame, pen, show)
            sparks.draw_signatures(frame, pen, run, show)
        sparks.draw_curses(frame, pen, run, show, lair)
        sparks.draw_slip(frame, pen, show)
        if self._is_burning and not self.context.scenes.passes_time_for(self):
            draw_hidden_board(frame)
        draw_crew(
            frame, self._seats[: seats_of(run)], run, show, partial(self._feet_at, frame), self._use, self._hand.eager
        )
        sparks.draw_bursts(frame, pen, show)
        if frame.now >= self._cards_at:
            self._draw_cards(frame)
        elif not run.is_in_play:
            frame.redraw_at(self._cards_at)
        self._draw_head(frame, self._head.copy())
        sparks.draw_chain(frame, (frame.board.centerx, self._head.centery), show)
        if run.boss:
            sparks.draw_entrance(frame, run, self._opened_at)
        draw_breaking_heart(frame, frame.board, show)

    def _draw_over_board(self, frame: Frame, pen: Pen) -> None:
        self._advice.draw_on_board(pen)
        pointer = NOWHERE if self._advice.playback else frame.pixel_point(frame.pointer)
        self._hand.draw(pen, pointer, self.run)

    def _draw_cards(self, frame: Frame) -> None:
        if self.run.is_lost:
            frame.dim(0.8)
        else:  # The morning comes nearer with each board.
            dawn = boards_solved(self.run) / len(sizes_of(self.run.kind, self.run.night))
            draw_sky(frame, self.district, dawn**2, frame.rect.bottom)
        frame.controls.clear()
        frame.writing.clear()
        frame.board = FRect()
        if is_over(self.run):
            draw_ending(frame, self._below_the_head, self.run, self.context.progress, self._start)
            if is_night_won(self.run):
                draw_confetti(frame, self._below_the_head, self._cards_at)
        else:
            draw_choice(frame, self._below_the_head, self.run, self._take)

    def _draw_head(self, frame: Frame, head: FRect) -> None:
        run = self.run
        leave = Control(Command.BACK, cut_left(head, 100, PAD), self.back, tip=_("The run is saved, and waits for you"))
        button(frame, leave, Style.NIGHT)
        if run.is_timed:
            pause = self.context.link(Route.PAUSE) if run.is_in_play else None
            icon_button(frame, Control(Command.CLOCK, cut_right(head, head.h), pause), Style.NIGHT)
        draw_hearts(frame, cut_left(head, max(USUAL_HEARTS, run.hearts) * HEART), run)
        draw_charms(frame, head, run)
        points = points_caption(max(0, run.points - self._show.points_to_come))
        frame.text(points, cut_right(head, 140).midright, TITLE + 4, frame.theme.gold, bold=True, anchor="midright")
        if run.is_timed:
            draw_candle(frame, head, run)

    def _draw_panel(self, frame: Frame) -> Point:
        """Returns where the boss is."""
        run = self.run
        frame.card(self._panel)
        space = inset(self._panel, PAD * 0.75)
        first = cut_left(space, space.w * 0.4, PAD) if is_tall(frame) else space
        boards = _("Board {number} of {last}", number=run.place + 1, last=len(sizes_of(run.kind, run.night)))
        draw_heading(frame, first, _("Night {number}", number=run.night), boards)
        if best := self.context.progress.best_night(run.kind, run.night, run.is_timed):
            words = _("Your record: {points}", points=points_caption(best))
            frame.text(words, cut_top(first, 12).midleft, SMALL, frame.theme.accent, bold=True, width=first.w)
        price = moves.wand_price(run)
        label = (_("Hint, for {count} s") if run.is_timed else _("Hint, for {count} points")).filled(
            count=points_caption(price)
        )
        wave = self._wave if run.is_in_play and not self._advice.is_waving else None
        tip = _("Shows a piece, and why it goes there")
        button(frame, Control(Command.HINT, cut_bottom(first, BUTTON), wave, label=label if price else None, tip=tip))
        if run.step == 0 and run.is_timed:
            button(frame, Control(Command.TIMER, cut_bottom(first, BUTTON), self._drop_the_timer, label=_("No timer")))
        size = (first.h - 42 if is_tall(frame) else min(170, first.h * 0.3)) // 10 * 10
        pointed = [seat for seat, rect in zip(run.crew, self._seats) if rect.collidepoint(frame.pointer)]
        if pointed and run.is_in_play:
            draw_resident(frame, space, run, *pointed)
            return self._panel.center
        shows_boss = run.boss and not self._advice.playback  # An explanation needs the room.
        lair = draw_boss(frame, first, run, self._show, size) if shows_boss else (0, 0)
        self._advice.draw(frame, space, run)
        return lair
