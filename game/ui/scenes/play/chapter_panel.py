"""The side panel on a Journey board: the chapter's idea, and on its first board a pointer to where it applies."""

from pygame import FRect

from game.content.chapters import Chapter
from game.content.packs import Entry
from game.hints.hint import Hint
from game.play.events import Event, HintShown, Marked, SkillShown
from game.play.lookahead import Lookahead
from game.play.session import Session
from game.rules.kinds import KINDS
from game.ui import routes
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_question
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.panels.messages import draw_message
from game.ui.panels.rule_reminder import draw_reminder
from game.ui.panels.town_view import draw_chapter
from game.ui.panels.wand import Wand
from game.ui.widgets.frame import Frame
from game.words import Words, _

_DRAG_TIP = _("Drag from a triangle to draw a whole side at once.")
_COLOUR_TIP = _("A colour means finished, not always right.")
_HELP_TIP = _("Stuck? The first nudge is always free.")
_TIP_BOARDS = {4: _HELP_TIP, 6: _COLOUR_TIP}  # By the place of a first chapter's board, counted from 0.
_DRAG_BOARD = 5


def _tip_for(chapter: Chapter, place: int) -> Words | None:
    """A kind's first chapter has more to tell than one idea."""
    if chapter.place > 1 or place == len(chapter.boards) - 1:
        return None
    return _DRAG_TIP if place == _DRAG_BOARD and KINDS[chapter.kind].piece.has_corners else _TIP_BOARDS.get(place)


class ChapterPanel:
    def __init__(self, context: Context, session: Session, wand: Wand, chapter: Chapter, board: Entry) -> None:
        self._context = context
        self._session = session
        self._wand = wand
        self._chapter = chapter
        self._board = board
        session.has_free_hints = board == chapter.boards[0]
        session.taught = chapter.taught
        self._lookahead = Lookahead(session, context.jobs, self._point_at, chapter.technique)
        self._has_shown = not session.has_free_hints
        self.spot: Hint | None = None
        session.listen(self._hear)
        context.store.note_technique(chapter.technique)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Marked):
            self.spot = None
        elif isinstance(event, SkillShown | HintShown):
            technique = event.technique if isinstance(event, SkillShown) else event.hint.technique
            if technique == self._chapter.technique:
                self._has_shown = True
                self.spot = None

    def _point_at(self, hint: Hint) -> None:
        self.spot = None if self._has_shown else hint

    def _show(self) -> None:
        self._session.show_hint(self.spot)
        self._wand.explain()

    @property
    def is_teaching(self) -> bool:
        return not self._has_shown

    @property
    def _teaches_corners(self) -> bool:
        return self._chapter.place == 1 and KINDS[self._chapter.kind].piece.has_corners

    def update(self) -> None:
        if not (self._has_shown or self._session.is_locked):
            self._lookahead.look()

    def close(self) -> None:
        self._lookahead.close()

    def draw_on_board(self, pen: Pen) -> None:
        if self.spot and not (self._session.hint or self._session.is_locked):
            draw_question(pen, self.spot)

    def draw(self, frame: Frame, space: FRect, is_alone: bool) -> None:
        """Unless it `is_alone`, a message above it has the player's attention."""
        chapter = self._chapter
        theme = frame.theme
        if self.is_teaching and self._session.broken and self._teaches_corners:
            words = _("The corner that you click turns dark.")
            draw_message(frame, space, _("Try another corner"), words, theme.hint_text)
        elif is_alone and self.spot:
            words = chapter.idea
            if self._teaches_corners:
                words = _("{idea} Click the corner that should turn dark.", idea=words)
            offers = [(Command.SHOW_REASON, self._show)]
            draw_message(frame, space, _("Try it at the ?"), words, theme.hint_text, offers)
        elif is_alone and not self._has_shown:
            words = _("Play on. I will point when the new trick comes up.")
            draw_message(frame, space, _("Your turn"), words, theme.accent)
        elif is_alone and (tip := _tip_for(chapter, chapter.boards.index(self._board))):
            draw_message(frame, space, _("Good to know"), tip, theme.accent)
        elif is_alone:
            example = self._context.link(routes.Help(self._session.puzzle, chapter.technique))
            title = _("The boss!") if self._board == chapter.boards[-1] else _("Look out for this")
            draw_message(frame, space, title, chapter.idea, theme.accent, [(Command.EXAMPLE, example)], is_quiet=True)
        if chapter.place == 1:
            draw_reminder(frame, space, self._session.puzzle, with_pictures=False)
        draw_chapter(frame, space, chapter, self._board, self._context.store.progress)
