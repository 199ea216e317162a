"""The opening of a chapter: its technique, shown once on the help book's example, for the player to play."""

from pygame import FRect

from game.content.chapters import Chapter
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right
from game.ui.graphics.theme import HEADING, PAD
from game.ui.panels.messages import draw_message
from game.ui.scenes.journey.practice import PracticeScene
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _


class TrickScene(PracticeScene):
    def __init__(self, context: Context, chapter: Chapter) -> None:
        super().__init__(context, chapter.kind, chapter.technique, is_shown=True)
        self._chapter = chapter
        self._begin = context.link(routes.PackLevel(chapter.boards[0]))

    def titles(self) -> tuple[Words, Words]:
        return self._chapter.title, _("Chapter {number} · a new trick", number=self._chapter.place)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        button(frame, Control(Command.SKIP_LESSON, cut_right(strip, 150, PAD), self._begin), Style.QUIET)
        button(frame, Control(Command.BACK, cut_left(strip, 100), self.back), Style.QUIET)
        self.draw_history(frame, strip)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        chapter = self._chapter
        theme = frame.theme
        if self.is_answered:
            begin = Control(Command.NEXT, cut_bottom(space, 52), self._begin, label=_("To the first board"))
            button(frame, begin, Style.GOLD, size=HEADING)
            why = [(Command.WHY, self._show_reason)]
            draw_message(frame, space, chapter.cheer, self._technique.lesson, theme.good, why, is_quiet=True)
        else:
            title = _("Not that one") if self.is_mistaken else _("What goes at the ?")
            draw_message(frame, space, title, chapter.idea, theme.hint_text, [(Command.SHOW_REASON, self._show_reason)])
