"""Puts a booklet together: its puzzles in order, its title and its look, with each page in view before it is saved."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.content.packs import with_level_title
from game.formats.user_text import one_line
from game.rules.puzzle import Puzzle
from game.storage.exports import file_stem
from game.ui.commands import Command
from game.ui.graphics.canvas import Screen
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BUTTON, GAP, PAD, SMALL
from game.ui.pointer import PointerEvent, Scroll
from game.ui.scene import Context
from game.ui.scenes.base.pages import Page, page_area
from game.ui.widgets.buttons import Style, button, choice, pager
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar, switch
from game.ui.widgets.text_field import TextField
from game.words import Words, _, ngettext, verbatim
from game.workshop.printing.booklet import PER_PAGE, Booklet
from game.workshop.printing.worker_jobs import booklet_pdf, boxes_warning
from game.workshop.scenes.booklet_list import BookletList
from game.workshop.scenes.files import file_name, files_note, save_file
from game.workshop.scenes.page_preview import PagePreview

_PAPERS = {"a4": verbatim("A4"), "letter": _("US Letter")}
_AUTOMATIC: dict[int | None, Words] = {None: _("Auto")}
_COUNTS: dict[int | None, Words] = {count: verbatim(count) for count in PER_PAGE}
_USUAL_TITLE = _("Puzzles")
_PRINTING_SECONDS = 600
_INNER = 12


class PrintScene(Page):
    def __init__(self, context: Context, puzzles: tuple[Puzzle, ...]) -> None:
        super().__init__(context)
        self._has_a_list = len(puzzles) > 1
        self._list = BookletList([with_level_title(each) for each in puzzles], self._follow_list, self._show_puzzle)
        title = str(_USUAL_TITLE) if self._has_a_list else ""
        self._title = TextField(Command.EDIT_TITLE, title, self._set_title)
        self.text_fields = (self._title,)
        self.booklet = Booklet(self._list.puzzles, title, paper=context.settings.paper)
        self.preview = PagePreview(context.jobs)
        self._page = 0
        self._scrolled = 0.0  # The part of a notch that a trackpad has left over.
        self._saving: Job | None = None
        self._list_card = FRect()
        self._choices_card = FRect()
        self._middle = FRect()

    def _change(self, **changes: Any) -> None:
        self.booklet = replace(self.booklet, **changes)
        self._turn_to(min(self._page, self.booklet.page_count - 1))

    def _follow_list(self) -> None:
        self._change(puzzles=self._list.puzzles)

    def _set_title(self, text: str) -> None:
        self._change(title=one_line(text))
        self._turn_to(0)

    def _choose_paper(self, paper: str) -> None:
        self._change(paper=paper)
        self.context.store.change_settings(paper=paper)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _show_puzzle(self, place: int) -> None:
        self._turn_to(self.booklet.page_with(place))

    def _print(self) -> None:
        booklet = self.booklet
        save = partial(self._save, booklet)
        job = Job(
            partial(booklet_pdf, booklet), save, self._end_saving, Urgency.AWAITED, _PRINTING_SECONDS, reports=True
        )
        self._saving = self.context.jobs.submit(job)

    def _end_saving(self) -> None:
        self._saving = None

    def _save(self, booklet: Booklet, data: bytes) -> None:
        """The booklet stays open, so that it can be saved again with its answers."""
        self._end_saving()
        first, *others = booklet.puzzles
        is_named = others or file_stem(booklet.title)
        name = f"{file_stem(booklet.title) or 'puzzles'}.pdf" if is_named else file_name(first, ".pdf")
        save_file(self.context, name, data)

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Scroll):
            _right, up = event.by
            self._scrolled, notches = math.modf(self._scrolled - up)
            self._list.scroll(int(notches))

    def update(self) -> None:
        self.preview.update(self.booklet, self._page)

    def close(self) -> None:
        self.preview.close()
        self.context.jobs.cancel(self._saving)

    def lay_out(self, screen: Screen) -> None:
        self._middle = body = page_area(screen)
        cut_top(body, BUTTON + 4, PAD)
        self._choices_card = cut_right(body, max(236, body.w * 0.25), _INNER)
        if self._has_a_list:
            self._list_card = cut_left(body, max(200, body.w * 0.3), _INNER)
            self._list.lay_out(inset(self._list_card, GAP))

    def draw(self, frame: Frame) -> None:
        booklet = self.booklet
        self.draw_head(frame, ngettext("Print this puzzle", "Print {count} puzzles", len(booklet.puzzles)))
        if self._has_a_list:
            frame.card(self._list_card)
            sheet = booklet.plan_on(self._page)
            self._list.draw(frame, sheet.places if sheet else range(0))
        space = self._middle.copy()
        foot = cut_bottom(space, BUTTON - 4, _INNER)
        self.preview.draw(frame, space)
        if booklet.page_count > 1:
            pager(frame, centred(foot, 240, foot.h), self._page, booklet.page_count, self._turn_to, on_sky=True)
        frame.card(self._choices_card)
        self._draw_choices(frame, inset(self._choices_card, _INNER))

    def _draw_choices(self, frame: Frame, space: FRect) -> None:
        booklet = self.booklet

        def row(command: Command) -> FRect:
            frame.text(command.label, cut_top(space, 18, 4).midleft, SMALL, frame.theme.muted, bold=True)
            return cut_top(space, BUTTON, _INNER)

        self._title.draw(frame, row(Command.EDIT_TITLE), _("None, and no cover"))
        self._draw_counts(frame, row(Command.PER_PAGE))
        choice(frame, row(Command.PAPER), Command.PAPER, _PAPERS, booklet.paper, self._choose_paper)
        for field, label in (("with_answers", _("Answers")), ("saves_ink", _("Ink saver"))):
            turn = partial(self._turn_switch, field)
            switch(frame, cut_top(space, BUTTON, 0), field, label, getattr(booklet, field), turn)
        foot = cut_bottom(space, 48)
        if self._saving:
            bar(frame, centred(foot, foot.w, 12), max(0.03, self._saving.progress))
        else:
            button(frame, Control(Command.SAVE_PDF, foot, self._print), Style.PRIMARY)
        warning = self.preview.page and boxes_warning(self.preview.page.rare_signs)
        colour = frame.theme.error_text if warning else frame.theme.muted
        frame.paragraph(warning or files_note(self.context), cut_bottom(space, 54), SMALL, colour)

    def _turn_switch(self, field: str, is_on: bool) -> None:
        self._change(**{field: is_on})

    def _draw_counts(self, frame: Frame, row: FRect) -> None:
        """The word needs a wider button than the digits."""
        automatic = cut_left(row, row.w * 0.28, GAP * 0.75)
        for rect, counts in ((automatic, _AUTOMATIC), (row, _COUNTS)):
            choice(
                frame, rect, Command.PER_PAGE, counts, self.booklet.per_page, lambda count: self._change(per_page=count)
            )
