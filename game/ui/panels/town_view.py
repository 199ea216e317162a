"""The town as a side panel shows it: a chapter's house where there is room, else its windows in a row."""

from pygame import FRect

from game.content.chapters import Chapter
from game.content.packs import Entry
from game.progression.journey import is_lit, is_solved, windows_of
from game.progression.progress import Progress
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_top, inset, table
from game.ui.graphics.theme import GAP, SMALL, Colour, mix
from game.ui.town.districts import district_of
from game.ui.town.mosaic import draw_mosaic
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.town.street import Lot, draw_house, lots
from game.ui.widgets.frame import Frame
from game.words import verbatim

_SMALLEST_HOUSE = 130
_SMALLEST_ROW = 24
_STARS = ((0.1, 0.16, 10), (0.22, 0.08, 6), (0.88, 0.12, 12), (0.94, 0.34, 6))  # x and y as shares, and a size.


def _night_over(frame: Frame, kind: str) -> Colour:
    district = district_of(kind)
    return mix(mix(district.zenith, district.horizon, 0.75), frame.theme.night, frame.theme.darkness)


def _draw_house(frame: Frame, space: FRect, chapter: Chapter, progress: Progress, waking: float = 1) -> Lot:
    frame.box(space, _night_over(frame, chapter.kind), radius=12)
    height = min(space.h - GAP, space.w * 0.95) // 16 * 16  # In steps, as each size is a new picture.
    (lot,) = lots((chapter,), space.move_to(h=height).move_to(bottom=space.bottom), middle=0)
    for x, y, size in _STARS:
        frame.polygon(sprites.SPARKLE, (space.x + x * space.w, space.y + y * space.h), size, frame.theme.on_sky)
    frame.surface.set_clip(frame.pixel_rect(space))
    draw_house(frame, lot, progress, waking)
    is_awake = is_lit(chapter, progress) and waking == 1
    feet = (space.right - 0.13 * space.w, space.bottom)
    draw_figure(frame, resident_of(chapter).figure, feet, height / 3, Pose.WAVING if is_awake else Pose.ASLEEP)
    frame.surface.set_clip(None)
    return lot


def _draw_row_of_windows(frame: Frame, space: FRect, chapter: Chapter, progress: Progress) -> list[FRect]:
    count = len(chapter.boards)
    gap = 3
    side = min(space.h - 2 * gap, space.w / count - gap)
    windows = table(centred(space, count * (side + gap) - gap, side), count, gap=gap)
    for number, (entry, window) in enumerate(zip(windows_of(chapter, progress), windows), 1):
        frame.box(window, _night_over(frame, chapter.kind), radius=3)
        frame.text(verbatim(number), window.center, SMALL, frame.theme.on_sky, anchor="center")
        if is_solved(entry, progress):
            draw_mosaic(frame, inset(window, 1), entry, progress)
    return windows


def draw_chapter(
    frame: Frame, space: FRect, chapter: Chapter, board: Entry, progress: Progress, waking: float = 1
) -> FRect | None:
    """Takes all of `space`. Returns the place of the board's own window, if it has one and there was room."""
    theme = frame.theme
    space = cut_top(space, space.h)
    if space.h >= _SMALLEST_HOUSE:
        lot = _draw_house(frame, space, chapter, progress, waking)
        windows = lot.windows
    elif space.h >= _SMALLEST_ROW:
        windows = _draw_row_of_windows(frame, space, chapter, progress)
    else:
        return None
    own = dict(zip(chapter.boards, windows)).get(board)
    if own:
        frame.outline(own.inflate(4, 4), theme.hint, 2)
    return own
