"""A draft as its player would meet it. Nothing here is saved or counted."""

from pygame import FRect

from game.modes.practice import PracticeMode
from game.play.game import Game
from game.play.scoring import clock_text
from game.rules.kinds import kind_title_of
from game.rules.puzzle import Puzzle
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_left, cut_top
from game.ui.graphics.theme import SMALL
from game.ui.panels.messages import draw_message
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.scenes.base.board import TOOL_WIDTH, BoardScene
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim


class TryOutScene(BoardScene):
    offers_notes = True

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context, Game(puzzle, PracticeMode()), None)

    def on_move(self) -> None:
        pass

    def pass_time(self, seconds: float) -> None:
        if not self.game.is_won:
            self.game.seconds += seconds

    def close(self) -> None:
        super().close()
        self.session.analysis.cancel()

    def titles(self) -> tuple[Words, Words]:
        puzzle = self.game.puzzle
        return verbatim(puzzle.title) if puzzle.title else _("Your draft"), _(
            "Test · {kind}", kind=kind_title_of(puzzle)
        )

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        button(
            frame, Control(Command.BACK, cut_left(strip, 190), self.back, label=_("Back to the editor")), Style.QUIET
        )
        self.wand.draw_nudge_button(frame, cut_left(strip, TOOL_WIDTH))
        self.wand.draw_button(frame, cut_left(strip, TOOL_WIDTH))
        self.draw_history(frame, strip)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        if self.game.is_won:
            words = _("That took you {time}.", time=clock_text(self.game.seconds))
            draw_message(frame, space, _("Solved!"), words, frame.theme.good, [(Command.DONE, self.back)])
            return
        self.draw_complaint(frame, space)
        draw_reminder(frame, space, self.game.puzzle)
        if space.h >= 60 and (doubt := self.session.analysis.doubt):
            cut_top(space, frame.paragraph(doubt, space, SMALL, frame.theme.error_text))
