"""The side panel when nothing is urgent: the offer of a lesson, a card for a new technique, or the rules."""

from pygame import FRect

from game.content.packs import lesson_boards
from game.hints.hint import Hint
from game.hints.techniques import TECHNIQUES, techniques_of
from game.play.lookahead import Lookahead
from game.play.session import Session
from game.rules.kinds import kind_of
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import SMALL
from game.ui.panels.messages import draw_message
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.widgets.frame import Frame
from game.words import _


class TipsPanel:
    def __init__(self, context: Context, session: Session) -> None:
        self._context = context
        self._session = session
        self._kind = kind_of(session.puzzle)
        self._lookahead = Lookahead(session, context.jobs, self._introduce)
        self.card = ""  # The technique that is being introduced.

    @property
    def _offers_lesson(self) -> bool:
        kind = self._kind.name
        return kind not in self._context.store.progress.lessons_offered and bool(lesson_boards(kind))

    def update(self) -> None:
        store = self._context.store
        session = self._session
        is_quiet = self.card or self._offers_lesson or session.is_locked or not session.game.mode.introduces_techniques
        has_unmet = not set(techniques_of(self._kind)).issubset(store.progress.techniques_met)
        if store.settings.technique_cards and has_unmet and not is_quiet:
            self._lookahead.look()

    def close(self) -> None:
        self._lookahead.close()

    def _introduce(self, hint: Hint) -> None:
        technique = hint.technique
        if not (self._session.is_locked or technique in self._context.store.progress.techniques_met):
            self.card = technique
            self._context.store.note_technique(technique)

    def _put_card_away(self) -> None:
        self.card = ""

    def _show_example(self) -> None:
        self._context.go(routes.Help(self._session.puzzle, self.card))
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
            offers = [(Command.GOT_IT, self._put_card_away), (Command.EXAMPLE, self._show_example)]
            title = _("New: {technique}", technique=technique.title)
            draw_message(frame, space, title, technique.lesson, theme.hint_text, offers)
        draw_reminder(frame, space, puzzle)
        if space.h >= 60 and analysis.doubt:
            cut_top(space, frame.paragraph(analysis.doubt, space, SMALL, theme.error_text))
