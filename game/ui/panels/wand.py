"""The wand's part of the screen: its button, the nudge's, its panel, and a reason's pages."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.hints.hint import Hint
from game.hints.techniques import TECHNIQUES
from game.lines import reading_length
from game.play.events import Event, HintShown
from game.play.session import Session
from game.rules.technique_id import MISTAKE
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_nudge, draw_question, draw_reason, ways_picture
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, SMALL, mix
from game.ui.panels.messages import draw_message, reading_size
from game.ui.widgets.buttons import STEPS, Style, button, icon_button, pager, tool_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_WITHOUT_A_REASON = ("mistake", "reveal")
_QUICK_SECONDS = 0.2  # An answer that comes sooner needs no word of waiting.


def _reading_seconds(text: object) -> float:
    return 2 + reading_length(str(text)) / 18


def draw_price(frame: Frame, rect: FRect, session: Session) -> None:
    """Puts a small star with a minus on a button that would cost the star for playing without help."""
    if session.game.mode.is_saved and not (session.game.helped or session.is_locked):
        frame.star((rect.centerx + 18, rect.y + 5), 11, is_earned=True)
        frame.box(FRect(rect.centerx + 8, rect.y + 5, 4, 1.5), frame.theme.muted, radius=0)


class Wand:
    def __init__(self, context: Context, session: Session, act: Callable[[Callable[[], bool]], None]) -> None:
        """`act` makes a change to the session as a move."""
        self._context = context
        self._session = session
        self._act = act
        self._is_explaining = False
        self._thinking_since = math.inf
        self._step = 0
        self._next_step_at = math.inf

    def hear(self, event: Event) -> None:
        if isinstance(event, HintShown):
            self._is_explaining = event.hint.technique in _WITHOUT_A_REASON
            self._show_step(0, plays_on=self._is_explaining)

    def wave(self) -> None:
        if self._session.hint:
            self._act(self._session.follow_hint)
        elif not self._session.is_thinking:
            self._session.ask_hint()

    def nudge(self) -> None:
        if self._session.nudge:
            self._session.dismiss()
        elif not self._session.is_thinking:
            self._session.ask_nudge()

    def explain(self) -> None:
        if (hint := self._session.hint) and not self._is_explaining:
            self._is_explaining = True
            self._show_step(0, plays_on=True)
            self._context.store.note_technique(hint.technique)

    def update(self) -> None:
        now = self._context.clock.now
        self._thinking_since = min(self._thinking_since, now) if self._session.is_thinking else math.inf
        if now >= self._next_step_at:
            self._show_step(self._step + 1, plays_on=True)
            self._context.redraw()

    def _show_step(self, step: int, plays_on: bool = False) -> None:
        self._step = step
        self._next_step_at = math.inf
        hint = self._session.hint
        if plays_on and hint and step + 1 < len(hint.pages):
            self._next_step_at = self._context.clock.now + _reading_seconds(hint.pages[step].text)

    def _hold_step(self) -> None:
        self._show_step(self._step)

    def draw_on_board(self, pen: Pen) -> None:
        if (hint := self._session.hint) and self._is_explaining:
            draw_reason(pen, hint, self._step)
        elif hint:
            draw_question(pen, hint)
        elif self._session.nudge:
            draw_nudge(pen, self._session.nudge)

    @property
    def shows_ways(self) -> bool:
        """Says whether any page of the open reason has small boards, which need room beside the large one."""
        hint = self._session.hint
        return self._is_explaining and hint is not None and hint.has_ways

    def draw_ways(self, frame: Frame, rect: FRect) -> None:
        session = self._session
        size = frame.pixel_rect(inset(rect, GAP / 2)).size
        if not (session.hint and self._is_explaining):
            return
        page = session.hint.pages[self._step]
        if ways := ways_picture(session.puzzle, session.game.marks, page, size, frame.theme):
            frame.card(rect)
            frame.place(ways, rect.center)

    def draw_nudge_button(self, frame: Frame, rect: FRect) -> None:
        control = Control(Command.NUDGE, rect, None if self._session.is_locked else self.nudge)
        tool_button(frame, control, Style.HINT if self._session.nudge else Style.QUIET)

    def draw_button(self, frame: Frame, rect: FRect) -> None:
        is_active = self._session.hint is not None
        tip = None
        if is_active:
            tip = _("Click again to make the move; a middle click explains it")
        elif self._session.has_free_hints:
            tip = _("Ask for a hint; on this board it is free")
        wave = None if self._session.is_locked else self.wave
        control = Control(Command.HINT, rect, wave, tip=tip, middle_action=self.explain)
        tool_button(frame, control, Style.HINT if is_active else Style.QUIET, mirrored=is_active)
        if not self._session.has_free_hints:
            draw_price(frame, rect, self._session)

    def draw_panel(self, frame: Frame, space: FRect) -> bool:
        """Returns whether the wand had anything to say."""
        session = self._session
        if session.hint:
            self._draw_hint(frame, space, session.hint)
        elif session.nudge:
            words = _("The next step lies in the lit area. Can you find it?")
            offers = [(Command.DISMISS_NUDGE, session.dismiss), (Command.TELL_MORE, self.wave)]
            draw_message(frame, space, _("Look here"), words, frame.theme.hint_text, offers)
        elif session.is_thinking and frame.now >= self._thinking_since + _QUICK_SECONDS:
            stop = [(Command.STOP_THINKING, session.dismiss)]
            draw_message(frame, space, _("Thinking…"), _("You can play on meanwhile."), frame.theme.hint_text, stop)
        else:
            frame.redraw_at(self._thinking_since + _QUICK_SECONDS)
            return False
        return True

    def _draw_hint_title(self, frame: Frame, head: FRect, hint: Hint) -> None:
        session = self._session
        theme = frame.theme
        icon_button(frame, Control(Command.DISMISS_HINT, cut_right(head, 30), session.dismiss), Style.QUIET)
        if self._is_explaining and self._step + 1 < len(hint.pages):
            is_playing = self._next_step_at < math.inf
            command = Command.PAUSE_STEPS if is_playing else Command.PLAY_STEPS
            switch = partial(self._show_step, self._step, plays_on=not is_playing)
            icon_button(frame, Control(command, cut_right(head, 30), switch), Style.QUIET)
        frame.text(hint.title, head.midleft, BODY + 2, theme.hint_text, bold=True, width=head.w)

    def _draw_hint(self, frame: Frame, space: FRect, hint: Hint) -> None:
        session = self._session
        theme = frame.theme
        self._draw_hint_title(frame, cut_top(space, 30), hint)
        if (point := session.rewind_point()) is not None:
            rewind = partial(self._act, partial(session.go_to, point))
            button(frame, Control(Command.REWIND, cut_bottom(space, BUTTON), rewind))
        if hint.moves:
            label = _("Take it back") if hint.technique == MISTAKE else None
            follow = Control(Command.FOLLOW_HINT, cut_bottom(space, BUTTON), self.wave, label=label)
            button(frame, follow, Style.HINT if self._is_explaining else Style.PLAIN)
        if not self._is_explaining:
            words = _("The cell with the orange question mark can be worked out now. Can you see how?")
            cut_top(space, frame.paragraph(words, space.move_to(h=space.h - 56), reading_size(space)), 2 * GAP)
            button(frame, Control(Command.WHY, cut_top(space, BUTTON), self.explain), Style.HINT)
        elif hint.chain:
            self._draw_steps(frame, space, hint)
        else:
            cut_top(space, frame.paragraph(hint.text, space, reading_size(space)), 2 * GAP)
            if hint.technique not in _WITHOUT_A_REASON and space.h > 150:
                words = _("For next time: {lesson}", lesson=TECHNIQUES[hint.technique].lesson)
                cut_top(space, frame.paragraph(words, space, SMALL, theme.muted), 2 * GAP)

    def _draw_steps(self, frame: Frame, space: FRect, hint: Hint) -> None:
        theme = frame.theme
        # With the pointer on the arrows, the player is taking over.
        pager(frame, cut_top(space, 32), self._step, len(hint.pages), self._show_step, STEPS, self._hold_step)
        frame.redraw_at(self._next_step_at)
        sprite = frame.wrapped(hint.pages[self._step].text, inset(space, GAP), reading_size(space), theme.text)
        box = cut_top(space, sprite.height / frame.unit + 2 * GAP)
        frame.box(box, mix(theme.card, theme.hint, 0.14))
        frame.place(sprite, inset(box, GAP).topleft, "topleft")
