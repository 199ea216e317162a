"""The help book: a list of pages beside the open one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.hints.techniques import TECHNIQUES
from game.rules.kinds import KINDS, kind_of
from game.rules.marks import TRIANGLES
from game.rules.puzzle import Puzzle
from game.storage.packs import cover_board, example
from game.ui import help_pages
from game.ui.board.picture import fitting_size, reason_diagram
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, SMALL
from game.ui.scenes.endless import KIND_TITLES
from game.ui.scenes.frames import Page
from game.ui.widgets.buttons import Style, button, choice, face, pager
from game.ui.widgets.controls import Control

if TYPE_CHECKING:
    from game.ui.app import App

_PLAIN_PAGES = {"Rules": help_pages.draw_rules, "Controls": help_pages.draw_controls}
_CHART = {"Patterns chart": help_pages.draw_patterns}
_LINE = 29


class HelpScene(Page):
    def __init__(self, app: App, puzzle: Puzzle, page: str = "Rules") -> None:
        """The rules are shown as they hold for `puzzle`."""
        super().__init__(app)
        self._own_puzzle = self._puzzle = puzzle
        self.page, self._step = page, 0
        self._listed: int | None = None  # The part of the list in view; None follows the open page.

    def _choose_kind(self, kind: str) -> None:
        self._puzzle = self._own_puzzle if kind == self._own_puzzle.kind else cover_board(kind).puzzle
        self.page, self._listed = "Rules", None

    def _open(self, page: str) -> None:
        self.page, self._step = page, 0

    def draw(self, canvas: Canvas) -> None:
        head, body = self.frame(canvas, "Help")
        kind = kind_of(self._puzzle)
        choice(canvas, head.inflate(0, -6), KIND_TITLES, kind.name, self._choose_kind, Style.CARD)
        plain = _PLAIN_PAGES | (_CHART if kind.pieces == TRIANGLES else {})
        self._draw_list(canvas, cut_left(body, 220, PAD * 0.75), [*plain, *kind.techniques])
        canvas.card(body)
        room = inset(body, PAD)
        if self.page in plain:
            plain[self.page](canvas, room, self._puzzle)
        else:
            self._draw_technique(canvas, room, kind.name)

    def _draw_list(self, canvas: Canvas, rect: FRect, pages: list[str]) -> None:
        theme, room = canvas.theme, inset(rect, GAP)
        canvas.card(rect)
        legend = cut_bottom(room, 18, 4)
        canvas.icon("check", (legend.x + 14, legend.centery), 14, theme.good)
        canvas.text("Techniques you have met", (legend.x + 26, legend.centery), SMALL - 1, theme.muted)
        if len(pages) * _LINE > room.h:
            foot = cut_bottom(room, 30, 4)
            each = int(room.h // _LINE)
            parts = -(-len(pages) // each)
            part = pages.index(self.page) // each if self._listed is None else min(self._listed, parts - 1)
            pager(canvas, foot, part, parts, partial(setattr, self, "_listed"))
            pages = pages[part * each :][:each]
        for page in pages:
            line, title = cut_top(room, _LINE, 0), TECHNIQUES[page].title if page in TECHNIQUES else page
            style = Style.PRIMARY if page == self.page else Style.QUIET
            ink = face(canvas, Control(title, line, partial(self._open, page)), style, 8)
            canvas.text(
                title,
                (line.x + GAP, line.centery),
                BODY - 1,
                ink,
                bold=page not in TECHNIQUES,
                width=line.w - 34,
            )
            if page in self.app.store.progress.techniques_met:
                canvas.icon("check", (line.right - 14, line.centery), 16, ink if page == self.page else theme.good)

    def _draw_technique(self, canvas: Canvas, room: FRect, kind: str) -> None:
        theme, technique, entry = canvas.theme, TECHNIQUES[self.page], example(kind, self.page)
        head, hint = cut_top(room, BUTTON), entry.hint
        practise = partial(self.app.games.open_practice, kind, self.page)
        button(canvas, cut_right(head, 124), "Practise", practise, Style.PRIMARY, icon="play")
        title = canvas.text(technique.title, head.midleft, HEADING + 2, bold=True, width=head.w - 80)
        canvas.text(technique.code, (title.right + 12, head.centery + 2), BODY, theme.hint_text, bold=True)
        cut_top(room, canvas.paragraph(technique.lesson, room.move_to(h=100), BODY + 1), PAD)
        side = cut_right(room, max(200, room.w * 0.36), PAD)
        step = self._step if self._step < len(hint.chain) else None
        size = fitting_size(canvas, room, entry.puzzle)
        canvas.place(
            reason_diagram(entry.puzzle, entry.picture("marks"), hint, step, size, theme),
            room.midtop,
            "midtop",
        )
        example_of = "" if entry.puzzle.kind == kind else f" from {KINDS[entry.puzzle.kind].title}"
        canvas.text(f"An example{example_of}", cut_top(side, 28).midleft, BODY, theme.muted, bold=True, width=side.w)
        if hint.chain:
            pager(
                canvas,
                cut_top(side, 32),
                self._step,
                hint.pages,
                partial(setattr, self, "_step"),
                "step",
            )
        canvas.paragraph(hint.text if step is None else hint.chain[step].text, side)
