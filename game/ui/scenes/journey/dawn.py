"""The Journey's end: the sun rises, and the whole town comes out."""

import math

from pygame import FRect

from game.content.chapters import chapters
from game.ui.board.overlays.effects import draw_confetti
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_bottom, inset, rows_of
from game.ui.graphics.motion import eased, sprung
from game.ui.graphics.theme import BODY, HEADING, PAD, rgb
from game.ui.routes import Route
from game.ui.scene import Context, Scene
from game.ui.sounds import Sound, Tune
from game.ui.town.guide import Mood, draw_floating_guide
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.town.sky import draw_sky
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_SUNRISE_SECONDS = 3
_SECONDS_A_RESIDENT = 0.1
_SUN_GLOW = rgb(0x8A6420)


class DawnScene(Scene):
    draws_own_sky = True
    tune = Tune.DAWN

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._opened_at = context.clock.now
        context.sound(Sound.FANFARE)

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        space = centred(inset(frame.rect, PAD), 1000, math.inf)
        foot = cut_bottom(space, 56, PAD)
        crowd = cut_bottom(space, frame.rect.h * 0.3, 0)
        draw_sky(frame, chapters()[0].kind, 1, crowd.top + crowd.h * 0.4, has_moon=False)
        risen = eased(frame.motion(self._opened_at, _SUNRISE_SECONDS))
        sun = (space.centerx, space.bottom - space.h * (0.1 + 0.2 * risen))
        frame.glow(sun, 520, _SUN_GLOW)
        frame.place(sprites.disc(frame.pixels(170), theme.on_sky), sun)
        draw_floating_guide(frame, sun, 110, Mood.CHEERING)
        scale = sprung(frame.motion(self._opened_at + 1, 0.25))
        frame.outlined_text(_("Good morning!"), (space.centerx, space.y + space.h * 0.14), 72, theme.gold, scale, scale)
        words = _("Every house is awake, and you lit them all.")
        frame.outlined_text(words, (space.centerx, space.y + space.h * 0.14 + 62), BODY + 7, theme.on_sky, 1, scale)
        self._draw_crowd(frame, crowd)
        for burst in range(4):
            draw_confetti(frame, frame.rect, self._opened_at + 1 + burst, 50)
        go_on = Control(Command.NEXT, centred(foot, 280, 56), self.context.link(Route.HOME), label=_("Play on"))
        button(frame, go_on, Style.GOLD, size=HEADING + 2)

    def _draw_crowd(self, frame: Frame, crowd: FRect) -> None:
        time = frame.drift()
        for at, (chapter, place) in enumerate(zip(chapters(), rows_of(crowd, len(chapters()), 2, 0))):
            if frame.motion(self._opened_at + at * _SECONDS_A_RESIDENT, _SECONDS_A_RESIDENT):
                hop = 10 * max(0, math.sin(4 * time + at))
                pose = Pose.WAVING if int(2 * time + at) % 2 else Pose.STANDING
                draw_figure(
                    frame,
                    resident_of(chapter).figure,
                    (place.centerx, place.bottom - hop),
                    min(place.h, 1.6 * place.w),
                    pose,
                )
