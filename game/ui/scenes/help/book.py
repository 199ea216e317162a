"""The help book: a list of pages beside the open one."""

import math
from functools import partial

from pygame import FRect

from game.content.packs import Entry, examples, lesson_boards
from game.hints.techniques import TECHNIQUES, techniques_of
from game.rules.kinds import KINDS, kind_of
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState
from game.ui.board.picture import board_picture, fitting_size
from game.ui.board.rule_cards import sample_board
from game.ui.captions import kind_titles
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, SMALL
from game.ui.panels.playback import Playback
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Page
from game.ui.scenes.help.reference_pages import RULES_PAGE, ReferencePage, reference_pages
from game.ui.widgets.buttons import Style, button, choice, face, pager
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import verbatim

_LINE_HEIGHT = 29
_LEAST_EXAMPLE_HEIGHT = 320

HelpPage = ReferencePage | str  # A string names a technique.


class HelpScene(Page):
    def __init__(self, context: Context, puzzle: Puzzle, technique: str = "") -> None:
        super().__init__(context)
        self._own_puzzle = puzzle
        self._puzzle = puzzle  # The rules are shown as they hold for this one.
        self.district = puzzle.kind
        self.page: HelpPage = technique or RULES_PAGE
        self._playback = self._example_of(self.page)
        self._part_in_view: int | None = None  # The part of the list in view; None follows the open page.

    def _choose_kind(self, kind: str) -> None:
        if kind == self._own_puzzle.kind:
            self._puzzle = self._own_puzzle
        else:
            self._puzzle, _solution = sample_board(KINDS[kind])
        self.district = kind
        self.page = RULES_PAGE
        self._part_in_view = None

    def _open(self, page: HelpPage) -> None:
        self.page = page
        self._playback = self._example_of(page)

    def _example_of(self, page: HelpPage) -> Playback | None:
        boards = () if isinstance(page, ReferencePage) else examples(self._puzzle.kind, page)
        return Playback(self.context, boards[0].hint) if boards else None

    def _show_part(self, part: int) -> None:
        self._part_in_view = part

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, Command.HELP.label)
        kind = kind_of(self._puzzle)
        choice(frame, head.inflate(0, -6), Command.KIND, kind_titles(), kind.name, self._choose_kind, Style.NIGHT)
        self._draw_list(frame, cut_left(body, 220, PAD * 0.75), [*reference_pages(kind), *techniques_of(kind)])
        frame.card(body)
        if self.page == RULES_PAGE and lesson_boards(kind.name):
            lesson = FRect(body.right - PAD - 124, body.y + GAP, 124, BUTTON - 4)
            button(frame, Control(Command.LESSON, lesson, self.context.link(Route.LESSON, kind.name)))
        if isinstance(self.page, ReferencePage):
            self.page.draw(frame, inset(body, PAD), self._puzzle)
        else:
            self._draw_technique(frame, inset(body, PAD), kind.name, self.page)

    def _draw_list(self, frame: Frame, rect: FRect, pages: list[HelpPage]) -> None:
        space = inset(rect, GAP)
        frame.card(rect)
        if len(pages) * _LINE_HEIGHT > space.h:
            foot = cut_bottom(space, 30, gap=4)
            per_part = int(space.h // _LINE_HEIGHT)
            parts = math.ceil(len(pages) / per_part)
            part = (
                pages.index(self.page) // per_part if self._part_in_view is None else min(self._part_in_view, parts - 1)
            )
            pager(frame, foot, part, parts, self._show_part)
            pages = pages[part * per_part : (part + 1) * per_part]
        for page in pages:
            self._draw_entry(frame, cut_top(space, _LINE_HEIGHT, gap=0), page)

    def _draw_entry(self, frame: Frame, line: FRect, page: HelpPage) -> None:
        is_open = page == self.page
        title = page.title if isinstance(page, ReferencePage) else TECHNIQUES[page].title
        control = Control(Command.HELP_PAGE, line, partial(self._open, page), page, title)
        ink = face(frame, control, Style.PRIMARY if is_open else Style.QUIET, radius=8)
        is_reference = isinstance(page, ReferencePage)
        frame.text(title, (line.x + GAP, line.centery), BODY - 1, ink, bold=is_reference, width=line.w - 2 * GAP)

    def _draw_technique(self, frame: Frame, space: FRect, kind: str, name: str) -> None:
        technique = TECHNIQUES[name]
        boards = examples(kind, name)
        head = cut_top(space, BUTTON)
        practise = self.context.link(Route.PRACTICE, kind, name) if boards else None
        button(frame, Control(Command.PRACTISE, cut_right(head, 124), practise), Style.PRIMARY)
        title = frame.text(technique.title, head.midleft, HEADING + 2, bold=True, width=head.w - 80)
        frame.text(verbatim(technique.code), (title.right + 12, head.centery + 2), SMALL, frame.theme.muted)
        cut_top(space, frame.paragraph(technique.lesson, space.move_to(h=100), BODY + 1), GAP * 1.5)
        if self._playback:
            self._draw_example(frame, space, boards[0], self._playback)

    def _draw_example(self, frame: Frame, space: FRect, entry: Entry, playback: Playback) -> None:
        side = cut_right(space, max(220, space.w * 0.38), PAD)
        size = fitting_size(frame, space, entry.puzzle, largest=88)
        state = BoardState(entry.picture("marks"))
        board = frame.place(
            board_picture(entry.puzzle, state, size, frame.theme, playback.draw_on_board), space.midtop, "midtop"
        )
        playback.draw_panel(frame, side.move_to(h=min(side.h, max(board.h, _LEAST_EXAMPLE_HEIGHT))))
