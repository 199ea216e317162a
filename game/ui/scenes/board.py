"""What all scenes with a playable board share: the toolbar's strip, the board, and the side panel."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.generate.generator import Level
from game.play.game import Game
from game.play.session import Session
from game.solve.solver import Verdict
from game.ui.board.hand import Hand
from game.ui.board.pane import Pane
from game.ui.board.pen import Pen
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BUTTON, GAP, HEADING, PAD, SMALL
from game.ui.panels.notes import draw_note
from game.ui.panels.tools import draw_tools
from game.ui.panels.wand import Wand
from game.ui.scenes.scene import Scene
from game.ui.widgets.buttons import Style, icon_button

if TYPE_CHECKING:
    from game.ui.app import App

TOOL_WIDTH = 42


class BoardScene(Scene):
    def __init__(self, app: App, game: Game, level: Level | None) -> None:
        super().__init__(app)
        self.panel = FRect()  # The room below the panel's title.
        self._set_board(game, level)

    def _set_board(self, game: Game, level: Level | None) -> None:
        app = self.app
        self.game, self.session = game, Session(game, app.thinker, app.maker, app.tell)
        if level:
            self.session.verdict, self.session.grade = Verdict(1, level.solution), level.grade
        else:
            self.session.study()
        self.pane = Pane(app, self.session)
        self.hand = Hand(app, self.session, self.pane, self.on_move)
        self.wand = Wand(app, self.session, self.act)
        app.redraw()

    def swap_board(self, game: Game, level: Level) -> None:
        BoardScene.close(self)
        self._set_board(game, level)

    @abstractmethod
    def on_move(self) -> None:
        """After each finished move."""

    @abstractmethod
    def titles(self) -> tuple[str, str]: ...

    @abstractmethod
    def draw_toolbar(self, canvas: Canvas, strip: FRect) -> None: ...

    @abstractmethod
    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        """The panel's content while the wand has nothing to say."""

    def act(self, change: Callable[[], bool]) -> None:
        self.hand.let_go()
        if self.pane.apply(change):
            self.on_move()

    def on_pointer(self, event: pygame.Event) -> None:
        self.hand.on_pointer(event)

    def on_key(self, key: str) -> bool:
        return self.hand.on_key(key)

    def suspend(self) -> None:
        self.hand.let_go()

    def close(self) -> None:
        self.session.close()
        self.pane.painter.forget()

    def _notice_hint(self) -> None:
        if hint := self.wand.notice_hint():
            self.app.sound("error" if hint.technique == "mistake" else "hint")
            if hint.moves:
                self.pane.view.bring_into_view(hint.moves[0][0])

    def draw(self, canvas: Canvas) -> None:
        self._notice_hint()
        self.wand.play_on(canvas)
        room = inset(canvas.rect, GAP * 1.5)
        strip = cut_top(room, BUTTON + 12, GAP * 1.5)
        panel = cut_right(room, min(320, max(262, room.w * 0.26)))
        self.pane.draw(canvas, room, self.draw_over_board)
        canvas.card(strip)
        self.draw_toolbar(canvas, inset(strip, 6))
        canvas.card(panel)
        self._draw_panel(canvas, inset(panel, PAD))

    def draw_over_board(self, pen: Pen) -> None:
        self.wand.draw_on_board(pen)
        self.hand.draw(pen)

    def _draw_panel(self, canvas: Canvas, room: FRect) -> None:
        session, theme, (title, subtitle) = self.session, canvas.theme, self.titles()
        canvas.text(title, cut_top(room, 24, 0).midleft, HEADING + 2, bold=True, width=room.w)
        canvas.text(subtitle, cut_top(room, 20, GAP * 1.5).midleft, SMALL, theme.muted, width=room.w)
        self.panel = room.copy()
        if not session.is_locked:
            draw_tools(canvas, room, session.puzzle, self.hand, self.pane.view)
            room.h -= GAP / 2
        if session.hint:
            self.wand.draw_panel(canvas, room, session.hint)
        elif session.is_thinking and canvas.now > self.wand.asked_at + 0.2:
            draw_note(
                canvas,
                room,
                "Thinking…",
                "You can play on meanwhile.",
                theme.hint_text,
                [("Stop", session.dismiss)],
            )
        else:
            if session.is_thinking:
                canvas.redraw_at(self.wand.asked_at + 0.21)
            self.draw_words(canvas, room)

    def draw_complaint(self, canvas: Canvas, room: FRect) -> None:
        """Says what the broken rule nearest to the last move is, if there is one to show."""
        broken, near = self.session.broken, 1 << self.game.last_cell
        if not broken or not self.app.store.settings.live_errors:
            return
        near |= self.session.puzzle.grid.around(near)
        rule = next((each for each in broken if each.cells & near), broken[0]).rule
        draw_note(canvas, room, "A rule is broken", rule.complaint, canvas.theme.error_text)

    def draw_history(self, canvas: Canvas, strip: FRect) -> None:
        """Undo and redo, off the left of the toolbar's strip."""
        for name, icon, done in (
            ("Undo", "undo-2", self.game.done - 1),
            ("Redo", "redo-2", self.game.done + 1),
        ):
            is_possible = 0 <= done <= len(self.game.moves) and not self.session.is_locked
            action = partial(self.act, partial(self.session.go_to, done)) if is_possible else None
            icon_button(canvas, cut_left(strip, TOOL_WIDTH, 2), name, icon, action, Style.QUIET)
