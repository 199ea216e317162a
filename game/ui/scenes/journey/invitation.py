"""A resident who has just woken shows their trick on a small board, and asks to come along on a night run."""

from pygame import FRect, Vector2

from game.content.chapters import Chapter
from game.content.packs import example
from game.rules.marks import changed
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_top, inset
from game.ui.graphics.motion import bump
from game.ui.graphics.theme import BUTTON, GAP, HEADING, PAD
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.widgets.buttons import button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_SIZE = (216, 290)
_SPEECH = 270
_ROUND_SECONDS = 2.4
_HOPPING_SECONDS = 0.5


class Invitation:
    def __init__(self, context: Context, chapter: Chapter) -> None:
        self._context = context
        self._chapter = chapter
        self._example = example(chapter.kind, chapter.technique)
        self._moves = self._example.hint.moves
        self._thumbnails = Thumbnails()

    def _draw_trick(self, frame: Frame, rect: FRect) -> None:
        """With reduced motion the trick stands done."""
        puzzle = self._example.puzzle
        marks = self._example.picture("marks")
        began = frame.drift() // _ROUND_SECONDS * _ROUND_SECONDS + _ROUND_SECONDS / 3
        hop = frame.motion(began, _HOPPING_SECONDS)
        self._thumbnails.draw(frame, rect, puzzle, changed(marks, self._moves) if hop == 1 else marks)
        side = rect.w / max(puzzle.rows, puzzle.cols)
        board = centred(rect, side * puzzle.cols, side * puzzle.rows)
        row, col = puzzle.grid.place(self._moves[0][0])
        x, y = Vector2(rect.bottomleft).lerp((board.x + side * (col + 0.5), board.y + side * (row + 0.2)), hop)
        pose = Pose.WAVING if hop == 1 else Pose.STRIDING
        draw_figure(frame, resident_of(self._chapter).figure, (x, y - 30 * bump(hop)), 48, pose)

    def draw(self, frame: Frame, space: FRect, speaker: FRect) -> None:
        """It stands at the foot of `space`, before the dark houses if the speech leaves room there."""
        chapter = self._chapter
        card = FRect(space.topleft, _SIZE).move_to(bottomright=(frame.rect.right - PAD, space.bottom))
        if card.left < speaker.right + _SPEECH and speaker.centerx > 1.5 * card.w:
            card.left = PAD
        frame.card(card)
        inner = inset(card, 1.5 * GAP)
        self._draw_trick(frame, centred(cut_top(inner, 140), 140, 140))
        go = self._context.link(Route.NIGHT_RUN, chapter.kind)
        button(frame, Control(Command.NIGHT_RUN, cut_bottom(inner, BUTTON), go))
        title = _("Take me along!")
        frame.text(title, cut_top(inner, 24, 4).midleft, HEADING, frame.theme.accent, bold=True, width=inner.w)
        frame.paragraph(_("On a night run, I play my trick for you."), inner)
