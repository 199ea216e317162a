"""The wand's part of the screen: its button, the nudge's, its panel, and a reason's pages."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.hints.hint import Hint
from game.hints.techniques import TECHNIQUES
from game.play.events import Event, HintShown
from game.play.session import Session
from game.rules.technique_id import MISTAKE
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_nudge, draw_question, draw_reason, ways_picture
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, SMALL, mix
from game.ui.panels.messages import draw_message, reading_size
from game.ui.widgets.buttons import STEPS, Style, button, face, icon_button, pager, tool_button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext

_WITHOUT_A_REASON = ("mistake", "reveal")
_QUICK_SECONDS = 0.2  # An answer that comes sooner needs no word of waiting.


def draw_price(frame: Frame, rect: FRect, session: Session) -> None:
    """Puts a tag on a toolbar's button that would cost the star for playing without help."""
    if session.costs_a_star:
        tag = FRect(0, 0, 25, 14).move_to(topleft=(rect.centerx + 5, rect.y - 4))
        frame.box(tag, frame.theme.night, radius=7)
        frame.box(FRect(tag.x + 4, tag.centery - 1, 6, 2), frame.theme.on_sky, radius=0)
        frame.star((tag.right - 8, tag.centery), 12, is_earned=True)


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

    def nudge(self) -> None:
        if self._session.nudge:
            self._session.dismiss()
        elif not self._session.is_thinking:
            self._session.ask_nudge()

    def rise(self) -> None:
        """Gives the next larger help: the nudge, the hint, its reason, and then its move."""
        session = self._session
        if session.hint and not self._is_explaining:
            self.explain()
        elif session.hint or session.nudge or session.costly_steps:
            self.wave()
        else:
            self.nudge()

    def explain(self) -> None:
        if (hint := self._session.hint) and not self._is_explaining:
            self._is_explaining = True
            self._show_step(0)
            self._context.store.note_technique(hint.technique)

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
        elif self._session.nudge:
            draw_nudge(pen, self._session.nudge)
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

    def draw_nudge_button(self, frame: Frame, rect: FRect) -> None:
        control = Control(Command.NUDGE, rect, None if self._session.is_locked else self.nudge)
        tool_button(frame, control, Style.HINT if self._session.nudge else Style.QUIET)

    def _next_help(self) -> tuple[Words, Words]:
        """Returns what the help button gives next, and its price."""
        session = self._session
        if session.hint:
            return self._move_label(session.hint) if self._is_explaining else Command.WHY.label, _("free")
        if session.costly_steps:
            return Command.SHOW_COSTLY_HINT.label, _("costs the score")
        if session.nudge:
            return Command.HINT.label, _("costs one star") if self._costs_a_star else _("free")
        return Command.HELP_ME.label, _("a free nudge")

    @property
    def _costs_a_star(self) -> bool:
        return self._session.costs_a_star and not self._session.has_free_hints

    def draw_help_button(self, frame: Frame, rect: FRect) -> None:
        session = self._session
        label, price = self._next_help()
        control = Control(Command.HELP_ME, rect, None if session.is_locked else self.rise, middle_action=self.explain)
        ink = face(frame, control, Style.HINT if session.hint or session.nudge else Style.PLAIN)
        inner = inset(rect, GAP)
        icon = Command.HINT.icon if session.hint or session.nudge else Command.HELP_ME.icon
        frame.icon(icon, cut_left(inner, 28).center, 24, ink, mirrored=session.hint is not None)
        frame.text(label, (inner.x, inner.centery - 8), BODY + 1, ink, bold=True, width=inner.w)
        frame.text(price, (inner.x, inner.centery + 10), SMALL, ink, width=inner.w)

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
        elif session.costly_steps:
            words = _("Hints would then have shown most of this board. It would earn one star, and no score.")
            offers = [(Command.KEEP_TRYING, session.dismiss), (Command.SHOW_COSTLY_HINT, session.agree_to_the_cost)]
            draw_message(frame, space, _("One more hint?"), words, frame.theme.hint_text, offers)
        elif session.is_picking:
            words = _("Click it, and I show just the steps that it needs.")
            if self._costs_a_star:
                words = _("Click it, and I show just the steps that it needs. That costs one star.")
            draw_message(
                frame, space, _("Which cell?"), words, frame.theme.hint_text, [(Command.CANCEL, session.dismiss)]
            )
        elif session.nudge:
            self._draw_nudge(frame, space)
        elif session.is_thinking and frame.now >= self._thinking_since + _QUICK_SECONDS:
            stop = [(Command.STOP_THINKING, session.dismiss)]
            draw_message(frame, space, _("Thinking…"), _("You can play on meanwhile."), frame.theme.hint_text, stop)
        else:
            frame.redraw_at(self._thinking_since + _QUICK_SECONDS)
            return False
        return True

    @property
    def pick_a_cell(self) -> Action | None:
        verdict = self._session.analysis.verdict
        return self._session.pick_a_cell if verdict and verdict.solutions == 1 and not self._session.is_locked else None

    def _draw_nudge(self, frame: Frame, space: FRect) -> None:
        offers = [
            (Command.DISMISS_NUDGE, self._session.dismiss),
            (Command.TELL_MORE_FOR_A_STAR if self._costs_a_star else Command.TELL_MORE, self.wave),
            (Command.ASK_ABOUT_A_CELL, self.pick_a_cell),
        ]
        words = _("If your marks are right, the next step is in the lit area.")
        if self._session.is_forgiving or not self._session.game.moves:
            words = _("The next step is in the lit area.")
        if self._session.is_nudge_at_a_mistake:
            words = _("Something in the lit area is not right.")
        draw_message(frame, space, _("Look here"), words, frame.theme.hint_text, offers)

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
            button(frame, follow, Style.HINT if self._is_explaining else Style.PLAIN)
        if (point := session.rewind_point()) is not None:
            rewind = partial(self._act, partial(session.go_to, point))
            button(frame, Control(Command.REWIND, cut_bottom(space, BUTTON), rewind))

    def _draw_hint(self, frame: Frame, space: FRect, hint: Hint) -> None:
        session = self._session
        theme = frame.theme
        self._draw_hint_title(frame, cut_top(space, 30), hint)
        self._draw_way_on(frame, space, hint)
        if later := len(session.later_steps):
            words = ngettext("{count} more step to the ringed cell", "{count} more steps to the ringed cell", later)
            frame.text(words, cut_top(space, 16).midleft, SMALL, theme.accent, bold=True, width=space.w)
        if not self._is_explaining:
            words = _("The cell with the ? can be worked out now. Can you see how?")
            cut_top(space, frame.paragraph(words, space.move_to(h=space.h - 56), reading_size(space)), 2 * GAP)
            button(frame, Control(Command.WHY, cut_top(space, BUTTON), self.explain), Style.HINT)
            button(frame, Control(Command.ASK_ABOUT_A_CELL, cut_top(space, BUTTON), self.pick_a_cell), Style.QUIET)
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
