"""Learning by doing: a kind's lesson, and a technique's practice board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.generate.generator import Level
from game.hints.difficulty import Grade
from game.hints.hint import Hint
from game.hints.techniques import TECHNIQUES
from game.hints.wand import hint_for
from game.play.game import Game, Mode
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, TRIANGLES, UNDECIDED
from game.solve.solver import Verdict
from game.storage.packs import Entry, example, lesson_boards
from game.ui.board.gestures import Tool
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_guide, draw_question
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from game.ui.graphics.theme import GAP, PAD
from game.ui.panels.notes import draw_note, reading_size
from game.ui.panels.tools import tool_names
from game.ui.scenes.board import TOOL_WIDTH, BoardScene
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.gauges import bar

if TYPE_CHECKING:
    from game.ui.app import App

_CORNERS = dict(zip(TRIANGLES, ("top right", "top left", "bottom left", "bottom right")))


def _game_and_level(entry: Entry) -> tuple[Game, Level]:
    level = Level(entry.puzzle, entry.picture("solution"), Grade("starter", 0))
    return Game(entry.puzzle, Mode.PRACTICE, start=entry.picture("marks")), level


class LessonScene(BoardScene):
    def __init__(self, app: App, kind: str) -> None:
        self._kind, self._boards, self.at = kind, lesson_boards(kind), 0
        super().__init__(app, *_game_and_level(self._boards[0]))
        self.guide: Hint | None = None  # On a guided board, the move that is shown beforehand.
        self.on_move()

    def on_move(self) -> None:
        board, game = self._boards[self.at], self.game
        guided = board.fields["guided"]
        verdict, empties = Verdict(1, board.picture("solution")), game.puzzle.grid.size * (guided == "all")
        self.guide = None if guided == "no" else hint_for(game.puzzle, game.marks, verdict, game.last_cell, empties)

    def _go_on(self) -> None:
        if self.at + 1 == len(self._boards):
            self.app.games.open_after_lesson(self._kind)
            return
        self.at += 1
        self.swap_board(*_game_and_level(self._boards[self.at]))
        self.on_move()

    def titles(self) -> tuple[str, str]:
        return self._boards[self.at].fields[
            "title"
        ], f"{KINDS[self._kind].title} lesson, {self.at + 1} of {len(self._boards)}"

    def draw_toolbar(self, canvas: Canvas, strip: FRect) -> None:
        skip = partial(self.app.games.open_after_lesson, self._kind)
        button(
            canvas,
            cut_right(strip, 150, PAD),
            "Skip lesson",
            skip,
            Style.QUIET,
            icon="skip-forward",
            name="Cancel",
        )
        self.wand.draw_button(canvas, cut_left(strip, TOOL_WIDTH))
        self.draw_history(canvas, strip)
        bar(canvas, centred(strip, strip.w - PAD, 10), (self.at + self.game.is_won) / len(self._boards))

    def draw_over_board(self, pen: Pen) -> None:
        if self.guide and not self.session.hint:
            draw_guide(pen, self.guide)
        super().draw_over_board(pen)

    def _instruction(self, guide: Hint) -> tuple[str, str]:
        mark, names = guide.moves[0][1], tool_names(self.game.puzzle)
        if mark == UNDECIDED:
            return (
                "Not quite",
                f"Undo that with the curved arrow above, or choose {names[Tool.ERASE]} below and click the cross.",
            )
        tool = Tool.EMPTY if mark == EMPTY else Tool.PIECE
        if self.hand.tool is not tool:
            return f"Choose {names[tool]} below", guide.text
        return (
            f"Click its {_CORNERS[mark]} corner" if mark in _CORNERS else "Click in the orange frame",
            guide.text,
        )

    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        theme, fields = canvas.theme, self._boards[self.at].fields
        if self.game.is_won:
            label = "Play the levels" if self.at + 1 == len(self._boards) else "Next"
            button(
                canvas,
                cut_bottom(room, 52),
                label,
                self._go_on,
                Style.PRIMARY,
                icon="arrow-right",
                name="Next",
            )
            draw_note(canvas, room, "Well done!", fields["moral"], theme.good)
            return
        cut_top(room, canvas.paragraph(fields["text"], room.move_to(h=room.h * 0.5), reading_size(room)), GAP * 1.5)
        if self.guide:
            draw_note(canvas, room, *self._instruction(self.guide), theme.hint_text)
        else:
            self.draw_complaint(canvas, room)


class PracticeScene(BoardScene):
    """One question: what goes in this cell? The rest of the board can be played too."""

    def __init__(self, app: App, kind: str, technique: str) -> None:
        entry = example(kind, technique, for_practice=True)
        super().__init__(app, *_game_and_level(entry))
        self._technique, self.question = TECHNIQUES[technique], entry.hint
        app.store.update(lambda progress: progress.note_technique(technique))

    @property
    def is_answered(self) -> bool:
        cell, mark = self.question.moves[0]
        return self.game.marks[cell] == mark or self.game.is_won

    def on_move(self) -> None:
        if self.is_answered and self.game.last_cell == self.question.moves[0][0]:
            self.app.sound("hint")

    def _show_reason(self) -> None:
        self.act(self.session.restart)
        self.session.hint = self.question
        self.wand.explain()

    def titles(self) -> tuple[str, str]:
        return (
            self._technique.title,
            f"Practice · {self._technique.code} · {KINDS[self.game.puzzle.kind].title}",
        )

    def draw_toolbar(self, canvas: Canvas, strip: FRect) -> None:
        button(canvas, cut_left(strip, 100), "Back", self.back, Style.QUIET, icon="arrow-left")
        self.wand.draw_button(canvas, cut_left(strip, TOOL_WIDTH))
        self.draw_history(canvas, strip)

    def draw_over_board(self, pen: Pen) -> None:
        if not self.session.hint and not self.game.is_won and self.game.marks[self.question.moves[0][0]] == UNDECIDED:
            draw_question(pen, self.question)
        super().draw_over_board(pen)

    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        theme, offer = canvas.theme, [("Show me", self._show_reason)]
        if self.is_answered:
            draw_note(canvas, room, "That's it!", self.question.text, theme.good, [("Done", self.back)])
        elif self.game.marks[self.question.moves[0][0]] != UNDECIDED:
            draw_note(canvas, room, "Not that one", self._technique.lesson, theme.error_text, offer)
        else:
            draw_note(canvas, room, "What goes at the ?", self._technique.lesson, theme.hint_text, offer)
