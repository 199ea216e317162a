"""A whole street with all that lives in it."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.content.chapters import Chapter
from game.progression.journey import is_lit
from game.progression.progress import Progress
from game.progression.town import gifts_of, ornaments_at
from game.ui.graphics.motion import sprung
from game.ui.town import gifts
from game.ui.town.figures import Pose, draw_figure
from game.ui.town.house import HOUSE_HEIGHT, HOUSE_WIDTH
from game.ui.town.ornaments import ornament_picture
from game.ui.town.residents import resident_of
from game.ui.town.street import Lot, draw_house, draw_pavement, draw_smoke
from game.ui.widgets.frame import Frame

_STROLL_SECONDS = 14
_STROLL = 84  # To each side of the door, in the house's units, as are the next three.
_RESIDENT_HEIGHT = 92
_ORNAMENT_SIZE = 74
_ORNAMENT_PLACES = (128, -58)
_STEPS_A_SECOND = 4
_WALKING_SHARE = 0.7


def _draw_resident(frame: Frame, lot: Lot, waking: float, is_speaking: bool) -> FRect:
    """A resident strolls to and fro before the door, and stops to wave at each end."""
    time = frame.drift()
    laps = time / _STROLL_SECONDS + lot.chapter.number * 0.37
    is_going_left = laps % 1 >= 0.5
    walked = min(1, laps % 0.5 * 2 / _WALKING_SHARE)
    x = _STROLL * (1 - 2 * walked if is_going_left else 2 * walked - 1)
    pose = Pose.STRIDING if walked < 1 and int(time * _STEPS_A_SECOND) % 2 else Pose.STANDING
    if is_speaking or walked == 1:
        pose = Pose.WAVING if int(time * 2) % 2 == 0 else Pose.STANDING
    hop = 3 * (pose is Pose.STRIDING) + 40 * math.sin(math.pi * waking) * (waking < 1)
    feet = lot.at((HOUSE_WIDTH / 2 + (0 if is_speaking else x), HOUSE_HEIGHT + 10 - hop))
    height = _RESIDENT_HEIGHT * lot.scale * round(4 * min(1, sprung(waking))) / 4
    return draw_figure(frame, resident_of(lot.chapter).figure, feet, height, pose, is_going_left and not is_speaking)


def draw_street(
    frame: Frame, area: FRect, lots: Sequence[Lot], progress: Progress, ceiling: float,
    speaking: Chapter | None = None, waking: float = 1,
) -> dict[Chapter, FRect]:  # fmt: skip
    """Returns where the residents are. While `waking` is under 1, the house of the one `speaking` is coming alight."""
    earned = gifts_of(progress)
    residents = {}
    gifts.draw_balloons(frame, area, earned.balloons)
    for lot in lots:
        draw_house(frame, lot, progress, waking if lot.chapter == speaking else 1)
        if is_lit(lot.chapter, progress) and (waking == 1 or lot.chapter != speaking):
            draw_smoke(frame, lot, ceiling)
    gifts.draw_lanterns(frame, area, earned.lanterns)
    draw_pavement(frame, lots[0].chapter.kind, area.bottom)
    for lot in lots:
        for name, x in zip(ornaments_at(lot.chapter, progress), _ORNAMENT_PLACES):
            picture = ornament_picture(name, frame.pixels(_ORNAMENT_SIZE * lot.scale))
            frame.place(picture, lot.at((HOUSE_WIDTH / 2 + x, HOUSE_HEIGHT + 6)), "midbottom")
    for lot in lots:
        share = waking if lot.chapter == speaking else 1
        if is_lit(lot.chapter, progress) and share > 0:
            residents[lot.chapter] = _draw_resident(frame, lot, share, lot.chapter == speaking)
    gifts.draw_flowers(frame, area, earned.flowers)
    gifts.draw_fireflies(frame, area, earned.fireflies)
    return residents
