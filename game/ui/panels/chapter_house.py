"""A chapter's progress beside its board: the house where there is room, else its windows in a row."""

from pygame import FRect

from game.storage.chapters import Chapter
from game.storage.journey import is_solved
from game.storage.packs import Entry
from game.storage.progress import Progress
from game.ui.graphics.layout import centred, inset, table
from game.ui.graphics.theme import GAP, mix
from game.ui.town.districts import district_of
from game.ui.town.house import HOUSE_HEIGHT, HOUSE_WIDTH
from game.ui.town.mosaic import draw_mosaic
from game.ui.town.street import Lot, draw_house
from game.ui.widgets.frame import Frame

_SMALLEST_HOUSE, _SMALLEST_ROW = 130, 24


def draw_chapter(frame: Frame, space: FRect, chapter: Chapter, board: Entry, progress: Progress) -> FRect | None:
    """Returns the place of the board's own window, if there was room for any."""
    theme, district, at = frame.theme, district_of(chapter.kind), chapter.boards.index(board)
    night = mix(mix(district.zenith, district.horizon, 0.6), theme.night, theme.darkness)
    if space.h >= _SMALLEST_HOUSE:
        frame.box(space, night, 12)
        scale = min((space.h - GAP) / HOUSE_HEIGHT, (space.w - 4 * GAP) / HOUSE_WIDTH) * 20 // 1 / 20
        lot = Lot(chapter, space.midbottom, scale)
        frame.surface.set_clip(frame.pixel_rect(space))
        draw_house(frame, lot, progress)
        frame.surface.set_clip(None)
        windows = lot.windows
    elif space.h >= _SMALLEST_ROW:
        side = min(space.h - 6, space.w / len(chapter.boards) - 3)
        windows = table(centred(space, len(chapter.boards) * (side + 3) - 3, side), len(chapter.boards), gap=3)
        for entry, window in zip(chapter.boards, windows):
            frame.box(window, night, 3)
            if is_solved(entry, progress):
                draw_mosaic(frame, inset(window, 1), entry)
    else:
        return None
    frame.outline(windows[at].inflate(4, 4), theme.hint, 2)
    return windows[at]
