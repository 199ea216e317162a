"""A draft as its player would meet it. The marks stay with the draft, and nothing is counted."""

from functools import partial

from pygame import FRect

from game.modes.puzzles import PracticeMode
from game.rules.kinds import kind_title_of
from game.ui.commands import Command
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import SMALL
from game.ui.panels.messages import draw_message
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.panels.toolbar import toolbar_places
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene
from game.ui.widgets.buttons import Style, button, tool_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, clock_text, verbatim
from game.workshop.editing.draft import Draft
from game.workshop.scenes.draft_saving import save_change


class TryOutScene(BoardScene):
    offers_notes = True
    is_free_play = True

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context, draft.resume_test(PracticeMode()), None)
        self._draft = draft

    def on_move(self) -> None:
        save_change(self.context, self._draft)

    def pass_time(self, seconds: float) -> None:
        if not self.game.is_won:
            shown = self.game.shown_seconds
            self.game.seconds += seconds
            if self.game.shown_seconds != shown:
                self.context.redraw()

    def close(self) -> None:
        super().close()
        self.session.analysis.cancel()
        if self.game.moves:
            save_change(self.context, self._draft)

    def titles(self) -> tuple[Words, Words]:
        puzzle = self.game.puzzle
        return verbatim(puzzle.title) if puzzle.title else _("Your draft"), _(
            "Test · {kind}", kind=kind_title_of(puzzle)
        )

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        places = toolbar_places(strip)
        game = self.game
        button(frame, Control(Command.BACK, places[Command.BACK], self.back), Style.QUIET)
        self.wand.draw_buttons(frame, places)
        self.draw_history(frame, strip)
        has_marks = game.marks != game.start or bool(game.notes)
        restart = partial(self.act, self.session.restart) if has_marks and not game.is_won else None
        tool_button(frame, Control(Command.RESTART, places[Command.LEVEL_NUMBER], restart))
        self.draw_clock(frame, places[Command.CLOCK])

    def draw_words(self, frame: Frame, space: FRect) -> None:
        if self.game.is_won:
            words = _("That took you {time}.", time=clock_text(self.game.seconds))
            draw_message(frame, space, _("Solved!"), words, frame.theme.good, [(Command.DONE, self.back)])
            return
        self.trials.draw(frame, space)
        self.draw_complaint(frame, space)
        draw_reminder(frame, space, self.game.puzzle)
        if space.h >= 60 and (doubt := self.session.analysis.doubt):
            cut_top(space, frame.paragraph(doubt, space, SMALL, frame.theme.error_text))
