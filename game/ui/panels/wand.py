"""The wand's part of the screen: its buttons, its panel, and the explanation that plays."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.content.chapters import chapters
from game.hints.hint import Hint
from game.play.events import Event, HintShown
from game.play.session import Session
from game.rules.grid import Cell
from game.rules.marks import Change
from game.rules.technique_id import MISTAKE
from game.ui.board.input.gestures import with_neighbours
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_question
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.graphics.theme import BODY, BUTTON, GAP, SMALL
from game.ui.panels.messages import draw_message
from game.ui.panels.playback import Playback
from game.ui.scene import Context
from game.ui.widgets.buttons import Style, button, icon_button, tool_button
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
        self.names_the_trick = True  # Unless the toolbar does.
        self._playback: Playback | None = None
        self._thinking_since = math.inf
        self._has_answered = False  # Whether the hint that is up answers a click on a cell.

    @property
    def playback(self) -> Playback | None:
        """This is the explanation of the hint that is up, once the player has asked for it."""
        return self._playback if self._playback and self._playback.hint is self._session.hint else None

    def hear(self, event: Event) -> None:
        if isinstance(event, HintShown):
            self._playback = None
            self._has_answered = event.with_reason
            if event.with_reason or event.hint.technique in _WITHOUT_A_REASON:
                self.explain()

    def wave(self) -> None:
        session = self._session
        if session.hint:
            changes = list(session.hint.moves)
            if self._context.settings.mark_neighbours:
                changes = with_neighbours(session.puzzle, session.game.marks, changes)
            self._act(partial(session.follow_hint, changes))
        elif session.costly_steps:
            session.agree_to_the_cost()
        elif not session.is_thinking:
            session.ask_hint()

    def explain(self) -> None:
        if self._session.hint and not self.playback:
            self._playback = Playback(self._context, self._session.hint)

    def update(self) -> None:
        now = self._context.clock.now
        self._thinking_since = min(self._thinking_since, now) if self._session.is_thinking else math.inf

    def draw_on_board(self, pen: Pen, pointed: Change | None = None) -> None:
        if self.playback:
            self.playback.draw_on_board(pen, pointed)
        elif hint := self._session.hint:
            draw_question(pen, hint)
        if later := self._session.later_steps:
            goal, _mark = later[-1].moves[0]
            pen.ring(pen.view.rect(goal).center, 0.9, pen.theme.accent)

    def asks_about(self, cell: Cell) -> bool:
        """While the wand is up, a click asks about another cell. Only one does, so whoever meant to play on can."""
        hint = self._session.hint
        verdict = self._session.analysis.verdict
        may_ask = verdict and verdict.solutions == 1 and not self._has_answered
        return bool(hint and may_ask and cell not in dict(hint.moves))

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
        explain = self.explain if is_up and not self.playback else None
        tool_button(
            frame, Control(Command.WHY, places[Command.WHY], explain), Style.PRIMARY if explain else Style.QUIET
        )

    def draw_panel(self, frame: Frame, space: FRect, pointed: Change | None = None) -> bool:
        """Returns whether the wand had anything to say."""
        session = self._session
        if session.hint:
            self._draw_hint(frame, space, session.hint, pointed)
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
        title = hint.title if self.names_the_trick else Command.HINT.label
        frame.text(title, head.midleft, BODY + 2, theme.hint_text, bold=True, width=head.w)

    def _move_label(self, hint: Hint) -> Words:
        if self._session.later_steps:
            return _("On to the next step")
        return self.last_label or (_("Take it back") if hint.technique == MISTAKE else Command.FOLLOW_HINT.label)

    def draw_way_on(self, frame: Frame, space: FRect, hint: Hint) -> None:
        session = self._session
        if not hint.moves:
            return
        row = cut_bottom(space, BUTTON)
        if (point := session.rewind_point()) is not None:
            place = cut_left(row, row.w / 2) if space.w > space.h * 2 else cut_bottom(space, BUTTON)
            button(frame, Control(Command.REWIND, place, partial(self._act, partial(session.go_to, point))))
        button(frame, Control(Command.FOLLOW_HINT, row, self.wave, label=self._move_label(hint)), Style.HINT)

    def _draw_hint(self, frame: Frame, space: FRect, hint: Hint, pointed: Change | None) -> None:
        session = self._session
        theme = frame.theme
        self._draw_hint_title(frame, cut_top(space, 30), hint)
        if later := len(session.later_steps):
            words = ngettext("{count} more step to the ringed cell", "{count} more steps to the ringed cell", later)
            frame.text(words, cut_top(space, 16).midleft, SMALL, theme.accent, bold=True, width=space.w)
        if self.playback:
            self.playback.draw_panel(frame, space, pointed)
            return
        ideas = (each.idea for each in chapters(session.puzzle.kind) if each.technique == hint.technique)
        lesson = next(ideas, hint.lesson)  # The Journey says it in fewer words.
        offers = [(Command.SHOW_REASON, self.explain), (Command.FOLLOW_HINT, self.wave)]
        draw_message(frame, space, _("Look at the orange mark"), lesson, theme.hint_text, offers)
        if session.analysis.doubt is None:
            words = _("Or click any other cell to ask about it.")
            cut_top(space, frame.paragraph(words, space, SMALL + 1, theme.muted), 2 * GAP)
