"""The wand's part of the screen: its button, its panel, and a reason's steps on the board."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.hints.hint import Hint
from game.hints.techniques import TECHNIQUES
from game.play.session import Session
from game.rules.marks import Change
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_question, draw_reason
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, SMALL, mix
from game.ui.panels.notes import reading_size
from game.ui.widgets.buttons import Style, button, face, icon_button, pager
from game.ui.widgets.controls import Control

if TYPE_CHECKING:
    from game.ui.app import App

_WITHOUT_A_REASON = ("mistake", "reveal")


def _reading_seconds(text: str) -> float:
    return 2 + len(text) / 18


def _draw_legend(canvas: Canvas, room: FRect, ghosts: Iterable[Change]) -> None:
    if room.h > 36 and any(len(marks) > 1 for _, marks in ghosts):
        words = "Small marks show what a cell can still be; a dot is empty."
        cut_top(room, canvas.paragraph(words, room, SMALL, canvas.theme.accent))


class Wand:
    def __init__(self, app: App, session: Session, act: Callable[[Callable[[], bool]], None]) -> None:
        """`act` makes a change to the session as a move."""
        self._app, self._session, self._act = app, session, act
        self._hint: Hint | None = None
        self.is_explaining, self.asked_at = False, 0.0
        self._step, self._next_step_at = 0, math.inf

    def notice_hint(self) -> Hint | None:
        """The session's hint, if it is a new one."""
        hint = self._session.hint
        if hint is self._hint:
            return None
        self._hint, self._step, self._next_step_at = hint, 0, math.inf
        self.is_explaining = hint is not None and hint.technique in _WITHOUT_A_REASON
        return hint

    def wave(self) -> None:
        if self._session.hint:
            self._act(self._session.follow_hint)
        elif not self._session.is_thinking:
            self.asked_at = self._app.now
            self._session.ask_hint()

    def explain(self) -> None:
        self.notice_hint()
        if self._hint and not self.is_explaining:
            self.is_explaining, name = True, self._hint.technique
            self._show_step(0, plays_on=True)
            if name not in self._app.store.progress.techniques_met:
                self._app.store.update(lambda progress: progress.note_technique(name))

    def _show_step(self, step: int, plays_on: bool = False) -> None:
        self._step, self._next_step_at = step, math.inf
        if plays_on and self._hint and step + 1 < self._hint.pages:
            self._next_step_at = self._app.now + _reading_seconds(self._hint.chain[step].text)

    def play_on(self, canvas: Canvas) -> None:
        pointed_at = canvas.controls.under_pointer()
        if pointed_at and pointed_at.name in ("Previous step", "Next step"):  # The player is taking over.
            self._next_step_at = math.inf
        if canvas.now >= self._next_step_at:
            self._show_step(self._step + 1, plays_on=True)
        canvas.redraw_at(self._next_step_at)

    def draw_on_board(self, pen: Pen) -> None:
        if self._hint and self.is_explaining:
            draw_reason(pen, self._hint, self._step if self._step < len(self._hint.chain) else None)
        elif self._hint:
            draw_question(pen, self._hint)

    def draw_button(self, canvas: Canvas, rect: FRect) -> None:
        is_active = self._hint is not None
        tip = (
            "Make the move; Why? or a middle click explains it" if is_active else "Ask for a hint; help costs one star"
        )
        control = Control("Hint", rect, None if self._session.is_locked else self.wave, tip, self.explain)
        ink = face(canvas, control, Style.HINT if is_active else Style.QUIET)
        canvas.icon("wand-sparkles", rect.center, 22, ink, mirrored=is_active)

    def draw_panel(self, canvas: Canvas, room: FRect, hint: Hint) -> None:
        session, theme = self._session, canvas.theme
        head = cut_top(room, 30)
        icon_button(canvas, cut_right(head, 30), "Put the hint away", "x", session.dismiss, Style.QUIET)
        if self.is_explaining and self._step + 1 < hint.pages:
            is_playing = self._next_step_at < math.inf
            name, icon = ("Pause the steps", "pause") if is_playing else ("Play the steps", "play")
            switch = partial(self._show_step, self._step, not is_playing)
            icon_button(canvas, cut_right(head, 30), name, icon, switch, Style.QUIET)
        canvas.text(hint.title, head.midleft, BODY + 2, theme.hint_text, bold=True, width=head.w)
        if (point := session.rewind_point()) is not None:
            rewind = cut_bottom(room, BUTTON)
            button(canvas, rewind, "Rewind to before it", lambda: self._act(lambda: session.go_to(point)),
                   icon="history", name="Rewind", tip="Undo back to just before the mistake")  # fmt: skip
        if hint.moves:
            label = "Take it back" if hint.technique == "mistake" else "Make the move"
            style = Style.HINT if self.is_explaining else Style.PLAIN
            button(canvas, cut_bottom(room, BUTTON), label, self.wave, style)
        if not self.is_explaining:
            words = "The cell with the orange question mark can be worked out now. Can you see how?"
            cut_top(room, canvas.paragraph(words, room.move_to(h=room.h - 56), reading_size(room)), 2 * GAP)
            button(canvas, cut_top(room, BUTTON), "Why?", self.explain, Style.HINT, icon="lightbulb")
        elif hint.chain:
            self._draw_steps(canvas, room, hint)
        else:
            cut_top(room, canvas.paragraph(hint.text, room, reading_size(room)), 2 * GAP)
            _draw_legend(canvas, room, hint.ghosts)
            if hint.technique not in _WITHOUT_A_REASON and room.h > 150:
                canvas.paragraph(f"For next time: {TECHNIQUES[hint.technique].lesson}", room, SMALL, theme.muted)

    def _draw_steps(self, canvas: Canvas, room: FRect, hint: Hint) -> None:
        theme, is_last = canvas.theme, self._step + 1 == hint.pages
        pager(canvas, cut_top(room, 32), self._step, hint.pages, self._show_step, "step")
        words = hint.text if is_last else hint.chain[self._step].text
        sprite = canvas.wrapped(words, inset(room, GAP), reading_size(room), theme.text)
        box = cut_top(room, sprite.height / canvas.unit + 2 * GAP)
        canvas.box(box, mix(theme.card, theme.hint, 0.14))
        canvas.place(sprite, inset(box, GAP).topleft, "topleft")
        _draw_legend(canvas, room, hint.chain[self._step].ghosts if self._step < len(hint.chain) else hint.ghosts)
