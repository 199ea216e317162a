"""A technique's practice board. It has one question: what goes in this cell? The rest can be played too."""

from functools import partial

from pygame import FRect

from game.content.chapters import Chapter
from game.content.packs import Entry, example
from game.hints.techniques import TECHNIQUES
from game.modes.puzzles import PracticeMode
from game.play.game import Game
from game.rules.grid import cells_in
from game.rules.kinds import kind_of, kind_title_of
from game.rules.level import Grade, Level
from game.rules.marks import EMPTY, UNDECIDED, Change, cells_with, changed
from game.rules.tiers import TIERS
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_question
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom
from game.ui.graphics.theme import HEADING
from game.ui.panels.messages import draw_message
from game.ui.panels.toolbar import toolbar_places
from game.ui.panels.town_view import draw_chapter
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _


def nearly_solved(entry: Entry) -> tuple[str, Change]:
    """Returns the solved board without the piece nearest to its middle, and the move that puts it back."""
    puzzle = entry.puzzle
    solution = entry.picture("solution")
    grid = puzzle.grid
    from_the_middle = partial(grid.distance, grid.rows // 2 * grid.cols + grid.cols // 2)
    gap = min(cells_in(cells_with(solution, kind_of(puzzle).pieces) & ~puzzle.blocks), key=from_the_middle)
    return changed(solution.replace(EMPTY, UNDECIDED), [(gap, UNDECIDED)]), (gap, solution[gap])


def teaching_board(entry: Entry, marks: str = "") -> tuple[Game, Level]:
    level = Level(entry.puzzle, entry.picture("solution"), Grade(TIERS[0], 0))
    return Game(entry.puzzle, PracticeMode(), start=marks or entry.picture("marks")), level


class PracticeScene(BoardScene):
    def __init__(self, context: Context, kind: str, technique: str, is_shown: bool = False) -> None:
        """If it `is_shown`, the board is the one that the help book shows."""
        entry = example(kind, technique, for_practice=not is_shown)
        super().__init__(context, *teaching_board(entry))
        self._technique = TECHNIQUES[technique]
        self.question = entry.hint
        self._cell, self._answer = self.question.moves[0]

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
        button(frame, Control(Command.BACK, toolbar_places(strip)[Command.BACK], self.back), Style.QUIET)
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
            draw_message(frame, space, _("What goes at the orange mark?"), lesson, theme.hint_text, offer)


class TrickScene(PracticeScene):
    def __init__(self, context: Context, chapter: Chapter) -> None:
        super().__init__(context, chapter.kind, chapter.technique, is_shown=True)
        self._chapter = chapter
        self._begin = context.link(Route.BOARD, chapter.boards[0])

    def titles(self) -> tuple[Words, Words]:
        return self._chapter.title, _("A new trick")

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        button(frame, Control(Command.SKIP_LESSON, toolbar_places(strip)[Command.CLOCK], self._begin), Style.QUIET)
        super().draw_toolbar(frame, strip)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        chapter = self._chapter
        theme = frame.theme
        if self.is_answered:
            begin = Control(Command.NEXT, cut_bottom(space, 52), self._begin, label=_("To the first board"))
            button(frame, begin, Style.GOLD, size=HEADING)
            why = [(Command.WHY, self._show_reason)]
            draw_message(frame, space, chapter.cheer, self._technique.lesson, theme.good, why, is_quiet=True)
        else:
            title = _("Not that one") if self.is_mistaken else _("What goes at the orange mark?")
            draw_message(frame, space, title, chapter.idea, theme.hint_text, [(Command.SHOW_REASON, self._show_reason)])
        draw_chapter(frame, space, chapter, chapter.boards[0], self.context.progress)
