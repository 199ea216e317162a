"""The side panel when nothing is urgent: the offer of a lesson, a card for a new technique, or the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.hints.techniques import TECHNIQUES
from game.play.game import Mode
from game.play.scoring import clock_text, par_seconds
from game.play.scout import Scout
from game.play.session import Session
from game.rules.kinds import kind_of
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom
from game.ui.graphics.theme import SMALL
from game.ui.panels.notes import draw_note, draw_reminder
from game.ui.scenes.help import HelpScene

if TYPE_CHECKING:
    from game.ui.app import App


class Coach:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session, self._kind = app, session, kind_of(session.puzzle)
        self._scout = Scout(session, app.maker, self._introduce)
        self.card = ""  # The technique that is being introduced.
        self._is_closed = False

    @property
    def _offers_lesson(self) -> bool:
        return self._kind.name not in self._app.store.progress.lessons_offered

    def update(self) -> None:
        store, session = self._app.store, self._session
        is_quiet = self.card or self._offers_lesson or session.is_locked or session.game.mode is Mode.IMPORTED
        has_unmet = not set(self._kind.techniques).issubset(store.progress.techniques_met)
        if store.settings.technique_cards and has_unmet and not is_quiet:
            self._scout.look()

    def close(self) -> None:
        self._is_closed = True

    def _introduce(self, technique: str) -> None:
        store = self._app.store
        if not (self._is_closed or self._session.is_locked or technique in store.progress.techniques_met):
            self.card = technique
            store.update(lambda progress: progress.note_technique(technique))

    def _put_card_away(self) -> None:
        self.card = ""

    def _show_card(self) -> None:
        self._app.scenes.push(HelpScene(self._app, self._session.puzzle, self.card))
        self.card = ""

    def _skip_lesson(self) -> None:
        kind = self._kind.name
        self._app.store.update(lambda progress: progress.note_lesson(kind))

    def draw(self, canvas: Canvas, room: FRect, is_alone: bool) -> None:
        """Unless it `is_alone`, a note above it has the player's attention."""
        session, theme, kind = self._session, canvas.theme, self._kind
        if is_alone and self._offers_lesson:
            offers = [
                ("Teach me", lambda: self._app.games.open_lesson(kind.name)),
                ("Skip", self._skip_lesson),
            ]
            draw_note(canvas, room, f"New to {kind.title}?", "Learn it on a few tiny boards.", theme.accent, offers)
        elif is_alone and self.card:
            technique = TECHNIQUES[self.card]
            offers = [("Got it", self._put_card_away), ("Example", self._show_card)]
            draw_note(canvas, room, f"New: {technique.title}", technique.lesson, theme.hint_text, offers)
        draw_reminder(canvas, room, session.puzzle)
        if room.h >= 60 and session.doubt:
            canvas.paragraph(session.doubt, room, SMALL, theme.error_text)
        elif room.h >= 24 and session.grade and not self._app.store.settings.hide_clock:
            line = cut_bottom(room, 20)
            canvas.star((line.x + 8, line.centery), 16, True)
            par = clock_text(par_seconds(session.puzzle, session.difficulty))
            canvas.text(f"Par time {par}", (line.x + 22, line.centery), SMALL, theme.muted)
