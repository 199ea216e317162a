"""The card at the foot of the town: the chosen chapter, the guide's advice, and the button that plays it."""

from pygame import FRect

from game.content.chapters import Chapter
from game.progression import journey
from game.progression.journey import standing
from game.progression.progress import Progress
from game.rules.kinds import KINDS
from game.ui.captions import share_caption
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, HEADING, PAD, SMALL
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _


def _advice(chapter: Chapter, progress: Progress) -> Words:
    if not journey.is_open(chapter, progress):
        return _("Light the house before this one, and its door opens.")
    if journey.is_lit(chapter, progress):
        return chapter.idea
    if chapter.place > 1 or journey.is_begun(chapter, progress):
        return _("{name} is fast asleep. Light every window to wake them.", name=resident_of(chapter).name)
    motto = KINDS[chapter.kind].motto
    return _("{motto}. I will show you how.", motto=motto)


def _draw_buttons(frame: Frame, space: FRect, context: Context, chapter: Chapter) -> None:
    progress = context.progress
    if journey.is_begun(chapter, progress) and (practice := journey.next_practice(chapter, progress)):
        more = Control(Command.MORE_PRACTICE, cut_bottom(space, 26, gap=6), context.link(Route.BOARD, practice))
        button(frame, more, Style.QUIET)
    rect = centred(space, space.w, 56)
    if not journey.is_open(chapter, progress):
        button(frame, Control(Command.PLAY, rect, None), icon="lock", size=HEADING + 2)
        return
    board = None
    windows = journey.windows_of(chapter, progress)
    if all(journey.is_solved(entry, progress) for entry in windows):  # There may still be stars to gain.
        board = min(windows, key=lambda entry: progress.stars[entry.key])
    button(
        frame,
        Control(Command.PLAY, rect, context.link(Route.CHAPTER, chapter, board)),
        Style.GOLD,
        size=HEADING + 2,
    )


def draw_chapter_card(frame: Frame, rect: FRect, context: Context, chapter: Chapter, go_on: Action | None) -> None:
    """While its house is waking, `go_on` leads to the next."""
    progress = context.progress
    frame.card(rect)
    inner = inset(rect, 12)
    resident = resident_of(chapter)
    portrait = cut_left(inner, 76, gap=12)
    frame.box(portrait, frame.theme.dusk, radius=12)
    pose = Pose.WAVING if journey.is_lit(chapter, progress) else Pose.ASLEEP
    draw_figure(frame, resident.figure, (portrait.centerx, portrait.bottom - 2), portrait.h - 4, pose)
    buttons = cut_right(inner, 170, PAD)
    if go_on:
        button(frame, Control(Command.NEXT, centred(buttons, buttons.w, 56), go_on), Style.GOLD, size=HEADING + 2)
    else:
        _draw_buttons(frame, buttons, context, chapter)
    line = cut_top(inner, 26, gap=4)
    done = standing(journey.windows_of(chapter, progress), progress)
    stars = share_caption(done.stars, 3 * done.levels)
    written = frame.text(stars, line.midright, SMALL, frame.theme.muted, anchor="midright")
    frame.star((written.x - 12, line.centery), 16, is_earned=True)
    frame.text(chapter.title, line.midleft, HEADING + 2, bold=True, width=written.x - 28 - line.x)
    frame.paragraph(_advice(chapter, progress), inner, BODY + 1, frame.theme.muted)
