"""A boss's entrance, and the frame that only its board has."""

from pygame import FRect

from game.content.chapters import Chapter
from game.play.game import Game
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_left
from game.ui.graphics.motion import NEVER, eased, sprung
from game.ui.graphics.theme import BODY, PAD, TITLE
from game.ui.sounds import Sound
from game.ui.town.figures import Pose, draw_figure
from game.ui.town.residents import resident_of
from game.ui.widgets.frame import Frame
from game.ui.widgets.medal import draw_medal
from game.words import _

_ENTRANCE_SECONDS = 3.4
_SLIDE_SECONDS = 0.25
_RIM = 15


class BossShow:
    def __init__(self, context: Context, chapter: Chapter, game: Game) -> None:
        settings = context.settings
        self._resident = resident_of(chapter)
        self._entered_at = NEVER
        if not (game.moves or settings.calm or settings.reduced_motion):
            self._entered_at = context.clock.now
            context.sound(Sound.ENTRANCE)

    def end_entrance(self) -> None:
        """It never stands between the player and the board."""
        self._entered_at = NEVER

    def draw_entrance(self, frame: Frame, space: FRect) -> None:
        if frame.motion(self._entered_at, _ENTRANCE_SECONDS) == 1:
            return
        theme = frame.theme
        arrived = eased(frame.motion(self._entered_at, _SLIDE_SECONDS))
        gone = frame.motion(self._entered_at + _ENTRANCE_SECONDS - _SLIDE_SECONDS, _SLIDE_SECONDS)
        band = centred(space, space.w, 190).move((arrived - 1 + gone) * space.w, 0)
        frame.surface.set_clip(frame.pixel_rect(space))
        frame.box(band, theme.night, 14, theme.gold)
        inner = centred(band, 460, 150)
        draw_figure(frame, self._resident.figure, cut_left(inner, 130, PAD).midbottom, 150, Pose.ASLEEP)
        scale = sprung(frame.motion(self._entered_at, _SLIDE_SECONDS))
        frame.outlined_text(_("The boss!"), (inner.centerx, inner.y + 44), 2 * TITLE, theme.gold, 2 - scale, scale)
        words = _("Solve it to wake {name}.", name=self._resident.name)
        frame.paragraph(words, inner.move(0, 92), BODY + 3, theme.on_sky, centred=True)
        frame.surface.set_clip(None)

    def draw_frame(self, frame: Frame) -> None:
        theme = frame.theme
        rim = frame.board.inflate(2 * _RIM, 2 * _RIM)
        frame.outline(rim, theme.accent, 7)
        frame.outline(rim.inflate(4, 4), theme.gold, 2)
        for corner in (rim.topleft, rim.topright, rim.bottomleft, rim.bottomright):
            frame.polygon(sprites.DIAMOND, corner, 30, theme.gold)
            frame.polygon(sprites.DIAMOND, corner, 16, theme.accent)
        draw_medal(frame, (rim.centerx, rim.top + 6), 34, "crown", is_earned=True)
