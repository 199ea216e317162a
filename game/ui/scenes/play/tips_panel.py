"""The side panel when nothing is urgent: the offer of a lesson, a card for a new technique, or the rules."""

from functools import partial

from pygame import FRect

from game.background.jobs import Job, Urgency
from game.content.chapters import chapters
from game.content.curriculum import curriculum, needs_of
from game.content.packs import lesson_boards
from game.hints.techniques import TECHNIQUES
from game.play.session import Session
from game.progression.knowledge import known_techniques
from game.rules.kinds import kind_of
from game.rules.technique_id import TechniqueId
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import SMALL
from game.ui.panels.messages import draw_message
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.widgets.frame import Frame
from game.words import _

_NEEDS_SECONDS = 20


class TipsPanel:
    def __init__(self, context: Context, session: Session) -> None:
        self._context = context
        self._session = session
        self._kind = kind_of(session.puzzle)
        self._job: Job | None = None
        self.card = ""  # The technique that it offers to teach.
        game = session.game
        if not (game.mode.introduces_techniques and context.settings.technique_cards) or game.is_won:
            return
        if entry := game.mode.entry:
            self._offer_one_of(entry.needs)
        elif solution := session.solution:
            work = partial(needs_of, game.puzzle, solution)
            job = Job(work, self._offer_one_of, lambda: None, Urgency.AWAITED, _NEEDS_SECONDS, too_slow=None)
            self._job = context.jobs.submit(job)

    def _offer_one_of(self, needs: frozenset[TechniqueId]) -> None:
        """A board that the game picked has at most one that is new. Of several, the first to be learnt is offered."""
        new = needs - known_techniques(self._kind.name, self._context.store.progress)
        self.card = next((technique for technique in curriculum(self._kind.name) if technique in new), "")

    @property
    def is_teaching(self) -> bool:
        return bool(self.card) or self._offers_lesson

    @property
    def _offers_lesson(self) -> bool:
        kind = self._kind.name
        return kind not in self._context.store.progress.lessons_offered and bool(lesson_boards(kind))

    def update(self) -> None:
        """Its card is chosen once, when the board opens."""

    def close(self) -> None:
        self._context.jobs.cancel(self._job)

    def _put_card_away(self) -> None:
        self._context.store.note_technique(self.card)
        self.card = ""

    def _teach(self) -> None:
        self._context.go(routes.Practice(self._kind.name, self.card))
        self._put_card_away()

    def _decline_lesson(self) -> None:
        kind = self._kind.name
        self._context.store.update(lambda progress: progress.note_lesson(kind))

    def draw(self, frame: Frame, space: FRect, is_alone: bool) -> None:
        """Unless it `is_alone`, a message above it has the player's attention."""
        analysis = self._session.analysis
        puzzle = self._session.puzzle
        theme = frame.theme
        kind = self._kind
        if is_alone and self._offers_lesson:
            offers = [
                (Command.TAKE_LESSON, self._context.link(routes.Lesson(kind.name))),
                (Command.DECLINE_LESSON, self._decline_lesson),
            ]
            title = _("New to {kind}?", kind=kind.title)
            draw_message(frame, space, title, _("Learn it on a few tiny boards."), theme.accent, offers)
        elif is_alone and self.card:
            technique = TECHNIQUES[self.card]
            offers = [(Command.TAKE_LESSON, self._teach), (Command.GOT_IT, self._put_card_away)]
            title = _("New here: {technique}", technique=technique.title)
            ideas = (chapter.idea for chapter in chapters() if chapter.technique == self.card)  # These are shorter.
            draw_message(frame, space, title, next(ideas, technique.lesson), theme.hint_text, offers)
        draw_reminder(frame, space, puzzle)
        if space.h >= 60 and analysis.doubt:
            cut_top(space, frame.paragraph(analysis.doubt, space, SMALL, theme.error_text))
