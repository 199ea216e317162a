"""A technique's practice board. It has one question: what goes in this cell? The rest can be played too."""

from pygame import FRect

from game.content.packs import example
from game.hints.techniques import TECHNIQUES
from game.rules.kinds import kind_title_of
from game.rules.marks import UNDECIDED
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_question
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_left
from game.ui.panels.messages import draw_message
from game.ui.scenes.base.board import BoardScene
from game.ui.scenes.journey.teaching_boards import teaching_board
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _


class PracticeScene(BoardScene):
    def __init__(self, context: Context, kind: str, technique: str, is_shown: bool = False) -> None:
        """If it `is_shown`, the board is the one that the help book shows."""
        entry = example(kind, technique, for_practice=not is_shown)
        super().__init__(context, *teaching_board(entry))
        self._technique = TECHNIQUES[technique]
        self.question = entry.hint
        self._cell, self._answer = self.question.moves[0]
        context.store.note_technique(technique)

    @property
    def is_answered(self) -> bool:
        return self.game.marks[self._cell] == self._answer or self.game.is_won

    @property
    def is_mistaken(self) -> bool:
        return self.game.marks[self._cell] not in (UNDECIDED, self._answer)

    def on_move(self) -> None:
        if self.is_answered and self.game.last_cell == self._cell:
            self.context.sound(Sound.HINT)

    def _show_reason(self) -> None:
        self.act(self.session.restart)
        self.session.show_hint(self.question)
        self.wand.explain()

    def titles(self) -> tuple[Words, Words]:
        subtitle = _("Practice · {kind}", kind=kind_title_of(self.game.puzzle))
        return self._technique.title, subtitle

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        button(frame, Control(Command.BACK, cut_left(strip, 100), self.back), Style.QUIET)
        self.draw_history(frame, strip)

    def draw_over_board(self, pen: Pen) -> None:
        if not self.session.hint and not self.game.is_won and self.game.marks[self._cell] == UNDECIDED:
            draw_question(pen, self.question)
        super().draw_over_board(pen)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        theme = frame.theme
        lesson = self._technique.lesson
        offer = [(Command.SHOW_REASON, self._show_reason)]
        if self.is_answered:
            draw_message(frame, space, _("That's it!"), lesson, theme.good, [(Command.DONE, self.back)])
        elif self.is_mistaken:
            draw_message(frame, space, _("Not that one"), lesson, theme.error_text, offer)
        else:
            draw_message(frame, space, _("What goes at the ?"), lesson, theme.hint_text, offer)
