"""Chooses how puzzles are printed, and saves the PDF file."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.content.packs import (
    with_level_title,
)
from game.printing.booklet import PER_PAGE, Booklet
from game.printing.orders import booklet_pdf
from game.rules.puzzle import Puzzle
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_top
from game.ui.graphics.theme import BUTTON, PAD, SMALL
from game.ui.scenes.base.pages import Dialog
from game.ui.scenes.workshop.files import file_name, files_note, save_file
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar, switch
from game.words import _, ngettext, verbatim

_PAPERS = {"a4": verbatim("A4"), "letter": _("US Letter")}
_PRINTING_SECONDS = 600


class PrintScene(Dialog):
    def __init__(self, context: Context, puzzles: tuple[Puzzle, ...]) -> None:
        super().__init__(context, 480, 410)
        self._booklet = Booklet(tuple(map(with_level_title, puzzles)), paper=context.settings.paper)
        self._job: Job | None = None

    def _choose_per_page(self, count: int) -> None:
        self._booklet = replace(self._booklet, per_page=count)

    def _choose_paper(self, paper: str) -> None:
        self._booklet = replace(self._booklet, paper=paper)
        self.context.store.change_settings(paper=paper)

    def _choose_answers(self, is_on: bool) -> None:
        self._booklet = replace(self._booklet, with_answers=is_on)

    def _print(self) -> None:
        job = Job(
            partial(booklet_pdf, self._booklet), self._save, self.back, Urgency.AWAITED, _PRINTING_SECONDS, reports=True
        )
        self._job = self.context.jobs.submit(job)

    def _save(self, data: bytes) -> None:
        first, *others = self._booklet.puzzles
        self.back()
        save_file(self.context, "puzzles.pdf" if others else file_name(first, ".pdf"), data)

    def close(self) -> None:
        self.context.jobs.cancel(self._job)

    def draw(self, frame: Frame) -> None:
        booklet = self._booklet
        body = self.draw_card(frame, ngettext("Print this puzzle", "Print {count} puzzles", len(booklet.puzzles)))
        foot = cut_bottom(body, 48)
        if self._job:
            bar(frame, centred(foot, foot.w, 12), max(0.03, self._job.progress))
        else:
            button(frame, Control(Command.SAVE_PDF, foot, self._print), Style.PRIMARY)

        def row(command: Command) -> tuple[Frame, FRect, Command]:
            frame.text(command.label, cut_top(body, 18, 4).midleft, SMALL, frame.theme.muted, bold=True)
            return frame, cut_top(body, BUTTON, PAD), command

        counts = {count: verbatim(count) for count in PER_PAGE}
        choice(*row(Command.PER_PAGE), counts, booklet.sheets()[0].layout.boxes, self._choose_per_page)
        choice(*row(Command.PAPER), _PAPERS, booklet.paper, self._choose_paper)
        label = _("Answers, on pages of their own")
        switch(frame, cut_top(body, BUTTON), "answers", label, booklet.with_answers, self._choose_answers)
        frame.paragraph(files_note(self.context), body, SMALL, frame.theme.muted)
