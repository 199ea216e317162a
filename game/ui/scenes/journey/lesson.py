"""A kind's lesson: learning by doing."""

from functools import partial

from pygame import FRect

from game.content.chapters import Chapter, chapters
from game.content.packs import Entry, lesson_boards
from game.hints.explaining.picture import HintStep
from game.hints.hint import Hint
from game.hints.mistakes import why_wrong
from game.hints.wand import hint_for
from game.points import Point
from game.progression.journey import is_begun, next_in
from game.rules.grid import cell_set
from game.rules.judge import broken_rules
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, TRIANGLES, UNDECIDED, changed, differences
from game.rules.rule import Broken
from game.rules.technique_id import REVEAL
from game.solve.solver import Verdict
from game.ui.board.input.gestures import Tool
from game.ui.board.overlays.errors import draw_obstacle
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_next_move
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_top
from game.ui.graphics.theme import GAP, HEADING
from game.ui.panels.messages import draw_message, reading_size
from game.ui.panels.toolbar import toolbar_places
from game.ui.panels.tools import tool_names
from game.ui.panels.town_view import draw_chapter
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene, is_tall
from game.ui.scenes.journey.practice import TrickScene, nearly_solved, teaching_board
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _, ngettext

_LAST_PIECE = 0  # The first step is a board that lacks one piece, so that the first move wins.


def enter_chapter(context: Context, chapter: Chapter, board: Entry | None = None) -> None:
    """Leads to the chapter's lesson if that is due, and else to this board or its next."""
    progress = context.progress
    is_new = not is_begun(chapter, progress) and not any(entry.key in progress.unfinished for entry in chapter.boards)
    if is_new and chapter.place == 1 and chapter.kind not in progress.lessons_offered:
        context.go(partial(LessonScene, leads_on=True), chapter.kind)
    elif is_new and chapter.place > 1 and board in (None, chapter.boards[0]):
        context.go(TrickScene, chapter)
    else:
        context.go(Route.BOARD, board or next_in(chapter, progress))


def _next_side(marks: str, solution: str) -> Hint:
    """On the board that teaches the drag, all the triangles that lie one way are one side."""
    missing = [(cell, mark) for cell, mark in enumerate(solution) if mark in TRIANGLES and marks[cell] != mark]
    side = tuple((cell, mark) for cell, mark in missing if mark == missing[0][1])
    words = _("Press in an orange corner, and drag along the slant to the other.")
    return Hint(REVEAL, side, (HintStep(words if len(side) > 1 else _("One piece is missing."), cell_set(dict(side))),))


class LessonScene(BoardScene):
    def __init__(self, context: Context, kind: str, leads_on: bool = False) -> None:
        self._leads_on = leads_on
        self._kind = kind
        self._boards = lesson_boards(kind)
        self.at = _LAST_PIECE
        marks, self._winning_move = nearly_solved(self._boards[0])
        super().__init__(context, *teaching_board(self._boards[0], marks))
        self.next_move: Hint | None = None  # The move that is shown beforehand.
        self.later_fault: tuple[Broken, str] | None = None  # With the finished board that has it.
        self.on_move()

    @property
    def _is_last(self) -> bool:
        return self.at + 1 == len(self._boards)

    def on_move(self) -> None:
        board = self._boards[self.at]
        game = self.game
        solution = board.picture("solution")
        self.offers_tools = board.fields["guided"] == "all"
        if self.at == _LAST_PIECE and not (game.is_won or differences(game.marks, solution)):
            cell, _mark = self._winning_move
            self.next_move = Hint(REVEAL, (self._winning_move,), (HintStep(_("One piece is missing."), 1 << cell),))
            self.later_fault = None
            return
        if board.fields["guided"] == "sides" and not (game.is_won or differences(game.marks, solution)):
            self.next_move = _next_side(game.marks, solution)
            self.later_fault = None
            return
        empties = game.puzzle.grid.size if self.offers_tools else 0
        self.next_move = hint_for(game.puzzle, game.marks, Verdict(1, solution), game.last_cell, empties)
        self._tell_wrong_move(solution)

    def _tell_wrong_move(self, solution: str) -> None:
        """Shows the rule that a wrong move breaks: at once, after a few steps, or else on the finished board."""
        session = self.session
        puzzle = self.game.puzzle
        cell = self.game.last_cell
        marks = self.game.marks
        self.later_fault = None
        if marks[cell] not in (UNDECIDED, solution[cell]) and not session.broken:
            session.show_hint(why_wrong(puzzle, marks, cell))
            finished = changed(solution, [(cell, marks[cell])])
            if not session.hint and (broken := session.nearest(broken_rules(puzzle, finished))):
                self.later_fault = broken, finished

    @property
    def shows_errors(self) -> bool:
        return True

    @property
    def obstacle(self) -> Broken | None:
        return None if self.next_move else super().obstacle

    def _leave(self) -> None:
        """In the Journey it leads on to the kind's first chapter, and else back to where it was offered."""
        self.context.store.update(lambda progress: progress.with_lessons(self._kind))
        if not self._leads_on:
            self.back()
        else:
            self.context.go(Route.BOARD, next_in(chapters(self._kind)[0], self.context.progress))

    def _go_on(self) -> None:
        if self._is_last:
            self._leave()
            return
        self.at += 1
        self.swap_board(*teaching_board(self._boards[self.at]))
        self.on_move()

    def titles(self) -> tuple[Words, Words]:
        subtitle = _("{kind} lesson, {number} of {last}", kind=KINDS[self._kind].title)
        return self._boards[self.at].words("title"), subtitle.filled(number=self.at + 1, last=len(self._boards))

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        places = toolbar_places(strip)
        button(frame, Control(Command.BACK, places[Command.BACK], self.back), Style.QUIET)
        button(frame, Control(Command.SKIP_LESSON, places[Command.CLOCK], self._leave), Style.QUIET)
        self.draw_history(frame, strip)
        track = places[Command.HINT].union(places[Command.SOLUTION])
        steps_done = self.at + 1 if self.game.is_won else self.at
        bar(frame, centred(track, track.w, 10), steps_done / len(self._boards))

    def draw_pointer(self, pen: Pen, pointer: Point) -> None:
        """A preview on a marked cell would falsify the picture that the lesson speaks of."""
        cell = self.view.viewport.cell_at(pointer)
        if self.input.cursor is not None or (cell is not None and self.game.marks[cell] == UNDECIDED):
            super().draw_pointer(pen, pointer)

    def draw_over_board(self, pen: Pen) -> None:
        if self.later_fault and not self.session.hint:
            draw_obstacle(pen, *self.later_fault)
        if self.next_move and not self.session.hint and not self.session.broken:
            draw_next_move(pen, self.next_move)
        super().draw_over_board(pen)

    def _instruction(self, next_move: Hint) -> tuple[Words, Words]:
        _cell, mark = next_move.moves[0]
        if mark == UNDECIDED:
            if broken := self.session.nearest(self.session.broken):
                return _("That breaks a rule"), _("{complaint} Click Undo above.", complaint=broken.rule.complaint)
            return _("Not quite"), _("Click Undo above.")
        count = len(next_move.moves)
        if mark == EMPTY and self.input.tool is not Tool.EMPTY:
            return ngettext("Right-click the orange cell", "Right-click each orange cell", count), next_move.text
        if mark != EMPTY and self.input.tool is not Tool.PIECE:
            return _("Choose {tool} below", tool=tool_names(self.game.puzzle)[Tool.PIECE]), next_move.text
        if mark in TRIANGLES and count > 1 and self._boards[self.at].fields["guided"] == "sides":
            return _("Drag along the side"), next_move.text
        if mark in TRIANGLES:
            return _("Click the orange corner"), next_move.text
        return ngettext("Click the orange cell", "Click each orange cell", count), next_move.text

    def draw_words(self, frame: Frame, space: FRect) -> None:
        if self.game.is_won:
            self._draw_moral(frame, space)
        else:
            self._draw_task(frame, space)
        if self._leads_on and not is_tall(frame):
            house = chapters(self.district)[0]
            draw_chapter(frame, space, house, house.boards[0], self.context.progress)

    def _draw_moral(self, frame: Frame, space: FRect) -> None:
        board = self._boards[self.at]
        label = (_("To the first board") if self._leads_on else Command.DONE.label) if self._is_last else None
        go_on = Control(Command.NEXT, cut_bottom(space, 52), self._go_on, label=label)
        button(frame, go_on, Style.GOLD, size=HEADING)
        draw_message(frame, space, _("Well done!"), board.words("moral"), frame.theme.good)

    def _draw_task(self, frame: Frame, space: FRect) -> None:
        theme = frame.theme
        words = self._boards[self.at].words("text")
        cut_top(space, frame.paragraph(words, space.move_to(h=space.h * 0.5), reading_size(space) + 2), GAP * 1.5)
        if self.later_fault:
            words = _("That breaks a rule later. {complaint} Click Undo above.")
            broken, _finished = self.later_fault
            complaint = broken.rule.complaint
            draw_message(frame, space, _("That leads to trouble"), words.filled(complaint=complaint), theme.error_text)
        elif self.next_move:
            draw_message(frame, space, *self._instruction(self.next_move), theme.hint_text)
        else:
            self.draw_complaint(frame, space)
