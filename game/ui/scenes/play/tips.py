"""The side panel when nothing is urgent: a Journey board's trick, the offer of a lesson, or the rules."""

from datetime import date
from functools import partial

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.content.chapters import Chapter
from game.content.packs import Entry, lesson_boards
from game.hints.hint import HINT_SECONDS, Hint
from game.modes.daily import Daily
from game.play.events import Event, HintShown, Marked
from game.play.session import Session
from game.rules.kinds import kind_of
from game.rules.marks import differences
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_question
from game.ui.cards.frames import WEEK_HEIGHT, draw_wall, draw_week, week_of
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_top
from game.ui.graphics.theme import SMALL
from game.ui.panels.messages import draw_message
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.panels.town_view import draw_chapter
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene
from game.ui.sounds import Sound
from game.ui.town.residents import resident_of
from game.ui.widgets.frame import Frame
from game.words import _

# For a first chapter's boards, from the second on.
_TIPS = (
    _("Stuck? Hint shows where to go on. In this house, help is free."),
    _("This one hides a picture. Each part takes its colour once it is right."),
)
_FIRST_LARGE_DAY = 3  # Thursday.


class ChapterPanel:
    """On a chapter's first board it looks ahead of the player, and points at the trick when that comes up."""

    def __init__(self, scene: BoardScene, chapter: Chapter, board: Entry) -> None:
        self._scene = scene
        self._session = session = scene.session
        self._chapter = chapter
        self._board = board
        self.is_teaching = board == chapter.boards[0]
        session.has_free_hints = self.is_teaching or chapter.place == 1
        session.taught = chapter.taught
        self.spot: Hint | None = None
        self._looked_at = ""
        self._job: Job | None = None
        self._praised_at = ""  # The marks just after the player has played the trick.
        session.listen(self._hear)

    def _hear(self, event: Event) -> None:
        marks = self._session.game.marks
        if isinstance(event, Marked):
            if self.spot and any(marks[cell] == mark for cell, mark in self.spot.moves):
                self.is_teaching = False
                self._praised_at = marks
                self._scene.cheer()
                self._scene.context.sound(Sound.SKILL)
            self.spot = None
        elif isinstance(event, HintShown) and event.hint.technique == self._chapter.technique:
            self.is_teaching = False
            self.spot = None

    def update(self) -> None:
        """Each position is looked at once."""
        game = self._session.game
        solution = self._session.solution
        if not (self.is_teaching and solution) or self._job or game.marks == self._looked_at:
            return
        self._looked_at = game.marks
        if not (self._session.is_locked or differences(game.marks, solution)):
            from game.hints.wand import hint_by  # A board's first frame waits for no finder.

            work = partial(hint_by, self._chapter.technique, game.puzzle, game.marks, solution)
            # A job that fails stays noted, which ends the looking on this board.
            job = Job(work, self._point_at, lambda: None, Urgency.SPARE_TIME, HINT_SECONDS, too_slow=None)
            self._job = self._scene.context.jobs.submit(job)

    def _point_at(self, hint: Hint | None) -> None:
        self._job = None
        if self.is_teaching and self._looked_at == self._session.game.marks:
            self.spot = hint

    def close(self) -> None:
        self._scene.context.jobs.cancel(self._job)

    def _show(self) -> None:
        self._session.show_hint(self.spot)
        self._scene.wand.explain()

    def draw_on_board(self, pen: Pen) -> None:
        if self.spot and not (self._session.hint or self._session.is_locked):
            draw_question(pen, self.spot)

    def _draw_advice(self, frame: Frame, space: FRect) -> None:
        chapter = self._chapter
        theme = frame.theme
        if self.spot:
            offers = [(Command.SHOW_REASON, self._show)]
            draw_message(frame, space, _("Try it at the orange mark"), chapter.idea, theme.hint_text, offers)
        elif self.is_teaching:
            words = _("Play on. I will point when the new trick comes up.")
            draw_message(frame, space, _("Your turn"), words, theme.accent)
        elif self._praised_at == self._session.game.marks:
            draw_message(frame, space, chapter.cheer, chapter.idea, theme.good)
        elif self._board == chapter.boards[-1]:
            words = _("Solve it to wake {name}.", name=resident_of(chapter).name)
            draw_message(frame, space, _("The last window"), words, theme.accent)
        elif chapter.place == 1 and (tip := dict(zip(chapter.boards[1:], _TIPS)).get(self._board)):
            draw_message(frame, space, _("Good to know"), tip, theme.accent)
        else:
            draw_message(frame, space, _("Look out for this"), chapter.idea, theme.accent)

    def draw(self, frame: Frame, space: FRect, is_alone: bool) -> None:
        """Unless it `is_alone`, a message above it has the player's attention."""
        if is_alone:
            self._draw_advice(frame, space)
        if self._chapter.place == 1:
            draw_reminder(frame, space, self._session.puzzle, with_pictures=False)
        draw_chapter(frame, space, self._chapter, self._board, self._scene.context.progress)


class TipsPanel:
    def __init__(self, context: Context, session: Session) -> None:
        self._context = context
        self._session = session
        self._kind = kind_of(session.puzzle)
        self._has_won_one = any(win.kind == self._kind.name for win in context.progress.wins)

    def _decline_lesson(self) -> None:
        self._context.store.update(lambda progress: progress.with_lessons(self._kind.name))

    def _draw_week(self, frame: Frame, space: FRect, day: date, is_alone: bool) -> None:
        """The week's boards grow, so a first daily late in the week points to Monday's."""
        context = self._context
        draw_week(frame, cut_bottom(space, WEEK_HEIGHT), day, context)
        if (
            is_alone
            and day.weekday() >= _FIRST_LARGE_DAY
            and not (context.progress.daily_labels or self._session.game.moves)
        ):
            offers = [(Command.PLAY_MONDAY, context.link(Route.DAILY, Daily.chosen(week_of(day)[0], context.settings)))]
            words = _("The pictures grow through the week. Monday's is the smallest.")
            draw_message(frame, space, _("A big one today"), words, frame.theme.accent, offers)

    def draw(self, frame: Frame, space: FRect, is_alone: bool) -> None:
        """Unless it `is_alone`, a message above it has the player's attention."""
        theme = frame.theme
        kind = self._kind
        is_new = not self._has_won_one and kind.name not in self._context.progress.lessons_offered
        if is_alone and is_new and lesson_boards(kind.name):
            offers = [
                (Command.TAKE_LESSON, self._context.link(Route.LESSON, kind.name)),
                (Command.DECLINE_LESSON, self._decline_lesson),
            ]
            title = _("New to {kind}?", kind=kind.title)
            draw_message(frame, space, title, _("Learn it on a few tiny boards."), theme.accent, offers)
        if (day := self._session.game.mode.day) and space.h > 3 * WEEK_HEIGHT:
            self._draw_week(frame, space, day, is_alone and not is_new)
        draw_reminder(frame, space, self._session.puzzle)
        if space.h >= 60 and (doubt := self._session.analysis.doubt):
            cut_top(space, frame.paragraph(doubt, space, SMALL, theme.error_text))
        if is_alone and self._has_won_one and (entry := self._session.game.mode.entry) and not day:
            draw_wall(frame, space, entry, self._context.progress)
