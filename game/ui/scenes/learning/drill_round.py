"""A round of drills: one board after another, each with one question."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.hints.techniques import TECHNIQUES
from game.modes.drill import DrillMode
from game.play.game import Game
from game.points import Point
from game.progression.drills import Drill
from game.review.questions import Question
from game.review.rounds import Answer, note_answer
from game.rules.kinds import kind_of, kind_title_of
from game.rules.marks import EMPTY, TRIANGLES, UNDECIDED, changed
from game.rules.rule import Broken
from game.ui.board.pen import Pen
from game.ui.board.tiles import TileLook, sample_tile
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_left, cut_top, table
from game.ui.graphics.theme import BUTTON, GAP, HEADING, PAD
from game.ui.panels.messages import draw_message
from game.ui.pointer import PointerEvent, Press
from game.ui.scenes.base.board import BoardScene
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _

_AS_THEY_LIE = "2134"  # The triangles, in the places of their black corners.


def draw_answers(frame: Frame, rect: FRect, answers: Sequence[Answer], count: int, current: int = -1) -> None:
    theme = frame.theme
    for at, place in enumerate(table(centred(rect, 40 * count, rect.h), count)):
        if at >= len(answers):
            is_next = at == current
            frame.place(
                sprites.disc(frame.pixels(20 if is_next else 14), theme.accent if is_next else theme.button),
                place.center,
            )
            continue
        answer = answers[at]
        frame.place(sprites.disc(frame.pixels(28), theme.good if answer.is_right else theme.muted), place.center)
        frame.icon("check" if answer.is_right else "x", place.center, 18, theme.card)


class DrillRoundScene(BoardScene):
    has_cursor = False
    offers_tools = False

    def __init__(self, context: Context, questions: list[tuple[Question, Drill | None]], answers: list[Answer]) -> None:
        self._questions = questions
        self._answers = answers
        self._at = 0
        super().__init__(context, self._game_on_question(), self.question.level)
        self._begin()

    @property
    def question(self) -> Question:
        question, _drill = self._questions[self._at]
        return question

    @property
    def _answer(self) -> Answer | None:
        return self._answers[self._at] if self._at < len(self._answers) else None

    def _game_on_question(self) -> Game:
        return Game(self.question.level.puzzle, DrillMode(), start=self.question.marks)

    def _begin(self) -> None:
        self.wand.last_label = _("Got it")
        self._seconds = 0.0

    def _go_on(self) -> None:
        if self._at + 1 == len(self._questions):
            self.back()
            return
        self._at += 1
        self.swap_board(self._game_on_question(), self.question.level)
        self._begin()

    def _note(self, is_right: bool) -> None:
        question, drill = self._questions[self._at]
        answer = Answer(self.district, question.technique, is_right, self._seconds, drill)
        self._answers.append(answer)
        self.context.store.update(partial(note_answer, answer=answer, today=self.context.clock.today))
        if is_right:
            self.cheer()
            self.context.sound(Sound.SKILL)
        else:
            self._show_the_answer()

    def _show_the_answer(self) -> None:
        question = self.question
        self.session.show_position(changed(question.marks, [(question.cell, question.answer)]))

    def _show_reasons(self) -> None:
        self.session.show_position(self.question.marks)
        self.session.show_steps(self.question.reasons)

    def _give_up(self) -> None:
        self._note(is_right=False)
        self._show_reasons()

    def _choose(self, mark: str) -> None:
        self.act(partial(self.session.play, [(self.question.cell, mark)]))

    def on_move(self) -> None:
        mark = self.game.marks[self.question.cell]
        if self._answer is None and mark != UNDECIDED:
            self._note(mark == self.question.answer)

    def pass_time(self, seconds: float) -> None:
        self._seconds += seconds

    def _takes_marks_at(self, point: Point) -> bool:
        return self._answer is None and self.view.viewport.cell_at(point) == self.question.cell

    def on_pointer(self, event: PointerEvent) -> None:
        if not isinstance(event, Press) or self._takes_marks_at(event.point):
            super().on_pointer(event)

    def on_commands(self, commands: list[Command]) -> bool:
        """The answers are buttons, which the keyboard reaches like any other."""
        return False

    @property
    def obstacle(self) -> Broken | None:
        return None

    def titles(self) -> tuple[Words, Words]:
        _question, drill = self._questions[self._at]
        title = _("Drill {number} of {last}", number=self._at + 1, last=len(self._questions))
        return title, _("An old sticking point, turned round") if drill else kind_title_of(self.game.puzzle)

    def draw_pointer(self, pen: Pen, pointer: Point) -> None:
        if self._takes_marks_at(pointer):
            super().draw_pointer(pen, pointer)

    def draw_over_board(self, pen: Pen) -> None:
        cell = self.question.cell
        if self._answer is None:
            pen.cell_badge(cell, "?", pen.theme.hint, share=0.62)
        if not self.session.hint:
            pen.outline(1 << cell, pen.theme.good if self._answer and self._answer.is_right else pen.theme.hint)
        super().draw_over_board(pen)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        draw_answers(frame, strip, self._answers, len(self._questions), self._at)
        button(frame, Control(Command.BACK, cut_left(strip, 100), self.back), Style.QUIET)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        if self._answer is None:
            self._draw_choices(frame, space)
            return
        title = TECHNIQUES[self.question.technique].title
        offers = [(Command.NEXT, self._go_on), (Command.WHY, self._show_reasons)]
        if self._answer.is_right:
            draw_message(
                frame, space, _("That's it!"), _("The trick: {technique}.", technique=title), frame.theme.good, offers
            )
        else:
            words = _("The board now shows the right answer. The trick: {technique}.", technique=title)
            draw_message(frame, space, _("Not quite"), words, frame.theme.hint_text, offers)

    def _draw_choices(self, frame: Frame, space: FRect) -> None:
        puzzle = self.game.puzzle
        piece = kind_of(puzzle).piece
        frame.text(
            _("What goes at the ?"),
            cut_top(space, 28).midleft,
            HEADING,
            frame.theme.hint_text,
            bold=True,
            width=space.w,
        )
        pieces = _AS_THEY_LIE if piece.marks == TRIANGLES else piece.marks
        places = table(
            cut_top(space, 132 if piece.has_corners else 62, GAP + 2),
            *((2, 2) if piece.has_corners else (1, 1)),
            GAP + 2,
        )
        for mark, rect in zip(pieces + EMPTY, [*places, cut_top(space, 62, GAP + 2)]):
            label = _("Empty") if mark == EMPTY else piece.tool
            face(frame, Control(Command.ANSWER, rect, partial(self._choose, mark), mark, label))
            centre = rect.center
            if mark not in TRIANGLES:
                centre = (rect.x + 3 * PAD, rect.centery)
                frame.text(label, (centre[0] + 2.5 * PAD, rect.centery), HEADING, bold=True, width=rect.w / 2)
            frame.place(sample_tile(TileLook(mark, has_stars=puzzle.stars > 0), frame.pixels(42), frame.theme), centre)
        button(frame, Control(Command.SHOW_REASON, cut_top(space, BUTTON), self._give_up), Style.QUIET)
