"""The wand's part of the screen: its buttons, its panel, and a reason's pages."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.hints.hint import Hint
from game.hints.techniques import TECHNIQUES
from game.play.events import Event, HintShown
from game.play.session import Session
from game.rules.grid import Cell
from game.rules.technique_id import MISTAKE
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_question, draw_reason, ways_picture
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, SMALL, mix
from game.ui.panels.messages import draw_message, reading_size
from game.ui.panels.toolbar import draw_price
from game.ui.scene import Context
from game.ui.widgets.buttons import STEPS, Style, button, icon_button, pager, tool_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext

_WITHOUT_A_REASON = ("mistake", "reveal")
_QUICK_SECONDS = 0.2  # An answer that comes sooner needs no word of waiting.


class Wand:
    def __init__(self, context: Context, session: Session, act: Callable[[Callable[[], bool]], None]) -> None:
        """`act` makes a change to the session as a move."""
        self._context = context
        self._session = session
        self._act = act
        self.last_label: Words | None = None  # Of the button that ends a reason, if it makes no move to keep.
        self._is_explaining = False
        self._thinking_since = math.inf
        self._step = 0

    def hear(self, event: Event) -> None:
        if isinstance(event, HintShown):
            self._is_explaining = event.with_reason or event.hint.technique in _WITHOUT_A_REASON
            self._show_step(0)

    def wave(self) -> None:
        if self._session.hint:
            self._act(self._session.follow_hint)
        elif self._session.costly_steps:
            self._session.agree_to_the_cost()
        elif not self._session.is_thinking:
            self._session.ask_hint()

    def explain(self) -> None:
        if self._session.hint and not self._is_explaining:
            self._is_explaining = True
            self._show_step(0)

    def update(self) -> None:
        now = self._context.clock.now
        self._thinking_since = min(self._thinking_since, now) if self._session.is_thinking else math.inf

    def _show_step(self, step: int) -> None:
        self._step = step

    def draw_on_board(self, pen: Pen) -> None:
        if (hint := self._session.hint) and self._is_explaining:
            draw_reason(pen, hint, self._step)
        elif hint:
            draw_question(pen, hint)
        if later := self._session.later_steps:
            goal, _mark = later[-1].moves[0]
            pen.ring(pen.view.rect(goal).center, 0.9, pen.theme.accent)

    @property
    def shows_ways(self) -> bool:
        """Says whether any page of the open reason has small boards, which need the room of the panel's tools."""
        hint = self._session.hint
        return self._is_explaining and hint is not None and hint.has_ways

    def draw_ways(self, frame: Frame, rect: FRect) -> None:
        session = self._session
        size = frame.pixel_rect(inset(rect, GAP / 2)).size
        if not (session.hint and self._is_explaining):
            return
        page = session.hint.pages[self._step]
        if ways := ways_picture(session.puzzle, session.game.marks, page, size, frame.theme):
            frame.box(rect, frame.theme.background, radius=12)
            frame.write(ways, rect.center, "center")

    def asks_about(self, cell: Cell) -> bool:
        """While the wand is up, a click asks about a cell, unless it is one that the hint is about."""
        hint = self._session.hint
        verdict = self._session.analysis.verdict
        return bool(hint and verdict and verdict.solutions == 1 and cell not in dict(hint.moves))

    def draw_buttons(self, frame: Frame, places: Mapping[Command, FRect]) -> None:
        session = self._session
        is_up = session.hint is not None
        tip = None
        if is_up:
            tip = _("Click again to make the move")
        elif session.has_free_hints:
            tip = _("Ask for a hint; on this board it is free")
        rect = places[Command.HINT]
        control = Control(
            Command.HINT, rect, None if session.is_locked else self.wave, tip=tip, middle_action=self.explain
        )
        tool_button(frame, control, Style.HINT if is_up else Style.QUIET, mirrored=is_up)
        if session.costs_a_star and not session.has_free_hints:
            draw_price(frame, rect)
        explain = self.explain if is_up and not self._is_explaining else None
        tool_button(
            frame, Control(Command.WHY, places[Command.WHY], explain), Style.PRIMARY if explain else Style.QUIET
        )

    def draw_panel(self, frame: Frame, space: FRect) -> bool:
        """Returns whether the wand had anything to say."""
        session = self._session
        if session.hint:
            self._draw_hint(frame, space, session.hint)
        elif session.costly_steps:
            words = _("Hints would then have shown most of this board. It would earn only one star.")
            offers = [(Command.KEEP_TRYING, session.dismiss), (Command.SHOW_COSTLY_HINT, session.agree_to_the_cost)]
            draw_message(frame, space, _("One more hint?"), words, frame.theme.hint_text, offers)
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
        frame.text(hint.title, head.midleft, BODY + 2, theme.hint_text, bold=True, width=head.w)

    def _move_label(self, hint: Hint) -> Words:
        if self._session.later_steps:
            return _("On to the next step")
        return self.last_label or (_("Take it back") if hint.technique == MISTAKE else Command.FOLLOW_HINT.label)

    def _draw_way_on(self, frame: Frame, space: FRect, hint: Hint) -> None:
        """One button turns the pages, and then makes the move."""
        session = self._session
        place = cut_bottom(space, BUTTON)
        if self._is_explaining and self._step + 1 < len(hint.pages):
            turn = partial(self._show_step, self._step + 1)
            button(frame, Control(Command.FOLLOW_HINT, place, turn, label=_("Go on")), Style.HINT)
        elif hint.moves:
            follow = Control(Command.FOLLOW_HINT, place, self.wave, label=self._move_label(hint))
            button(frame, follow, Style.HINT)
        if (point := session.rewind_point()) is not None:
            rewind = partial(self._act, partial(session.go_to, point))
            button(frame, Control(Command.REWIND, cut_bottom(space, BUTTON), rewind))

    def _draw_hint(self, frame: Frame, space: FRect, hint: Hint) -> None:
        session = self._session
        theme = frame.theme
        self._draw_hint_title(frame, cut_top(space, 30), hint)
        if self._is_explaining:
            self._draw_way_on(frame, space, hint)
        if later := len(session.later_steps):
            words = ngettext("{count} more step to the ringed cell", "{count} more steps to the ringed cell", later)
            frame.text(words, cut_top(space, 16).midleft, SMALL, theme.accent, bold=True, width=space.w)
        if not self._is_explaining:
            words = _("The cell with the ? can be worked out now. Click the wand again for the move.")
            cut_top(space, frame.paragraph(words, space.move_to(h=space.h * 0.6), reading_size(space)))
            if session.analysis.doubt is None:
                words = _("Or click any other cell to ask about it.")
                cut_top(space, frame.paragraph(words, space, SMALL + 1, theme.muted), 2 * GAP)
        elif hint.chain:
            self._draw_steps(frame, space, hint)
        else:
            cut_top(space, frame.paragraph(hint.text, space, reading_size(space)), 2 * GAP)
            if hint.technique not in _WITHOUT_A_REASON and not hint.has_ways and space.h > 150:
                words = _("For next time: {lesson}", lesson=TECHNIQUES[hint.technique].lesson)
                cut_top(space, frame.paragraph(words, space, SMALL, theme.muted), 2 * GAP)

    def _draw_steps(self, frame: Frame, space: FRect, hint: Hint) -> None:
        theme = frame.theme
        pager(frame, cut_top(space, 32), self._step, len(hint.pages), self._show_step, STEPS)
        sprite = frame.wrapped(hint.pages[self._step].text, inset(space, GAP), reading_size(space), theme.text)
        box = cut_top(space, sprite.height / frame.unit + 2 * GAP)
        frame.box(box, mix(theme.card, theme.hint, 0.14))
        frame.write(sprite, inset(box, GAP).topleft, "topleft")
