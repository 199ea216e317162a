"""What is at stake: the hearts and the candle."""

import math

from pygame import FRect

from game.night.bosses import BOSSES
from game.night.events import HeartLost
from game.night.moves import LOW_LIGHT
from game.night.run import FULL_LIGHT, USUAL_HEARTS, NightRun
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_left
from game.ui.graphics.theme import GAP
from game.ui.scenes.night.show import Show
from game.ui.town.night import draw_art
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame

HEART = 36
_BREAKING_SECONDS = 1.1


def draw_hearts(frame: Frame, rect: FRect, run: NightRun) -> None:
    for at in range(max(run.hearts, USUAL_HEARTS)):
        centre = rect.x + HEART * (at + 0.5), rect.centery
        draw_art(frame, "heart", centre, HEART, "whole" if at < run.hearts else "lost")


def draw_charms(frame: Frame, head: FRect, run: NightRun) -> None:
    """Takes their places off the left of `head`."""
    for boss in run.charms:
        place = cut_left(head, head.h)
        face(frame, Control(Command.CHARM, place, None, boss, tip=BOSSES[boss].charm.value), Style.NIGHT)
        draw_art(frame, f"{boss}-token", place.center, place.h - GAP)


def draw_breaking_heart(frame: Frame, board: FRect, show: Show) -> None:
    """It breaks over the board, where the player is looking."""
    for at, _lost in show.lately(HeartLost, frame.now, _BREAKING_SECONDS):
        if (share := frame.motion(at, _BREAKING_SECONDS)) < 1:
            apart = max(0, share - 0.25) / 0.75
            for half, way in (("left", -1), ("right", 1)):
                centre = board.centerx + way * 90 * apart, board.centery + board.h * apart**3
                draw_art(frame, "heart", centre, 170, half)


def draw_candle(frame: Frame, rect: FRect, run: NightRun) -> None:
    theme = frame.theme
    track = centred(rect, rect.w - 24, 20)
    wax = track.move_to(w=max(8, track.w * run.light / FULL_LIGHT))
    frame.box(track, theme.dusk, 6)
    frame.box(wax, theme.error if run.light <= LOW_LIGHT else theme.on_sky, 6)
    tip = wax.right + 6, wax.centery - 6 + 1.5 * math.sin(9 * frame.drift())
    frame.glow(tip, 90, theme.gold)
    draw_art(frame, "flame", tip, 40)
