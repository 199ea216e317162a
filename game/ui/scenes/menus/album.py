"""The Album: a page for each house and each week, the badges, and one page of records."""

import math
from datetime import timedelta
from functools import partial

from pygame import FRect

from game.content.chapters import Chapter, chapters
from game.content.packs import Entry
from game.modes.daily import FIRST_DAY, WEEKDAYS, Daily, solved_dailies, subject_of
from game.play.picture import picture_of
from game.progression.badges import Badge, badge_counts
from game.progression.journey import is_boss_open, is_lit, is_open, is_solved, next_chapter
from game.progression.progress import Progress
from game.storage.exports import export, file_stem
from game.ui.board.glass import Reveal
from game.ui.board.picture import png_of
from game.ui.board.viewport import Viewport
from game.ui.captions import kind_titles, share_caption
from game.ui.cards.frames import day_picture, draw_framed, week_of
from game.ui.commands import Command
from game.ui.graphics.canvas import Screen
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, PAD, SMALL, TITLE
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog, Page
from game.ui.scenes.menus.records import Records, draw_records, records_of
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.widgets.buttons import Style, button, choice, face, pager
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.ui.widgets.medal import draw_medal
from game.words import Words, _, verbatim

_TABS = {"houses": _("Houses"), "weeks": _("Weeks"), "badges": _("Badges"), "records": _("Records")}
_NAME_HEIGHT = 26


class PictureScene(Dialog):
    """A finished picture, large and moving."""

    def __init__(self, context: Context, entry: Entry) -> None:
        super().__init__(context, 560, 660)
        picture = picture_of(entry)
        assert picture, "The Album frames only pictures."
        self._picture = picture
        self._is_pale = context.progress.wins.is_pale(entry.key)
        self._play = context.link(Route.REPLAY, entry.key)
        self._reveal = Reveal(picture, context.clock.now)
        self._viewport = Viewport(entry.puzzle.grid)

    def _save(self) -> None:
        picture = self._picture
        store = self.context.store
        name = f"{file_stem(str(picture.drawing.name))}.png"
        write = partial(export, store.export_folder, name, png_of(picture.puzzle, picture.solution))
        store.io_tasks.run(write, lambda path: self.context.tell(_("Saved as {file}", file=path)))

    def lay_out(self, screen: Screen) -> None:
        super().lay_out(screen)
        space = self._card.inflate(-3 * PAD, -2 * (PAD * 1.25 + BUTTON + GAP * 1.5))
        self._viewport.fit(screen.pixel_rect(space), screen.pixels(64))
        self._reveal.prepare(self._viewport.size)

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, self._picture.drawing.name)
        again, save = table(cut_bottom(body, BUTTON), 2)
        label = _("Solve it yourself") if self._is_pale else None
        button(frame, Control(Command.PLAY_AGAIN, again, self._play, label=label))
        button(frame, Control(Command.SAVE_PICTURE, save, self._save))
        self._reveal.draw(frame, self._viewport.board)


def _latest_house(progress: Progress) -> Chapter:
    """The Album opens on the newest picture of the Journey, not on the empty frames that come next."""
    first = progress.wins.first
    solved = (
        (first[each.key].when, house.number) for house in chapters() for each in house.pictures if each.key in first
    )
    _when, number = max(solved, default=("", next_chapter(progress).number))
    return chapters()[number - 1]


class AlbumScene(Page):
    def __init__(self, context: Context, tab: str = "houses") -> None:
        super().__init__(context)
        self._counts = badge_counts(context.progress)
        self._records: dict[Words, Records] = {}
        self._chapter = _latest_house(context.progress)
        self._solved = solved_dailies(context.progress)
        today = context.clock.today
        first = week_of(min(today, FIRST_DAY, *self._solved))[0]
        self._mondays = [first + timedelta(weeks=at) for at in range((today - first).days // 7 + 1)]
        self._week = len(self._mondays) - 1
        self._open(tab)

    def _open(self, tab: str) -> None:
        self._tab = tab
        if tab == "records":
            self._records = records_of(self.context.progress)

    def _turn_to_house(self, chapter: Chapter) -> None:
        self._chapter = chapter

    def _turn_to_week(self, week: int) -> None:
        self._week = week

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, Command.ALBUM.label)
        choice(frame, cut_right(head, 480), Command.TAB, _TABS, self._tab, self._open, Style.NIGHT)
        if self._tab == "houses":
            self._draw_house(frame, body)
        elif self._tab == "weeks":
            self._draw_week(frame, body)
        elif self._tab == "badges":
            for (badge, count), rect in zip(self._counts.items(), rows_of(body, len(self._counts), 6, GAP * 1.25)):
                self._draw_badge(frame, rect, badge, count)
        else:
            places = table(body, max(2, math.ceil(len(self._records) / 2)), 2, PAD)
            for (title, lines), rect in zip(self._records.items(), places):
                draw_records(frame, rect, title, lines)

    def _draw_picture(
        self, frame: Frame, place: FRect, entry: Entry | None, play: Action | None, caption: Words, item: object
    ) -> None:
        """`entry` is the solved board. An empty frame leads to its board, if that is open."""
        context = self.context
        side = min(place.w, place.h - _NAME_HEIGHT)
        place = centred(place, side, side + _NAME_HEIGHT)
        name = entry.drawing.name if entry and entry.drawing else caption
        ink = frame.theme.text if entry else frame.theme.muted
        frame.text(
            name, cut_bottom(place, _NAME_HEIGHT, 0).center, BODY + 1, ink, bold=True, anchor="center", width=side
        )
        action = context.link(PictureScene, entry) if entry else play
        face(frame, Control(Command.OPEN_PICTURE, place.inflate(8, 8), action, item), Style.QUIET)
        draw_framed(frame, place, entry, context.progress, "play" if play else "lock")

    def _draw_house(self, frame: Frame, body: FRect) -> None:
        progress = self.context.progress
        chapter = self._chapter
        street = chapters(chapter.kind)
        kinds = kind_titles(progress, chapter.kind)
        choice(
            frame, cut_top(body, 36), Command.KIND, kinds, chapter.kind,
            lambda kind: self._turn_to_house(chapters(kind)[0]), Style.NIGHT,
        )  # fmt: skip
        row = cut_bottom(body, 76, GAP * 1.5)
        for each, rect in zip(street, table(centred(row, 76 * len(street), row.h), len(street), gap=GAP * 0.75)):
            turn = Control(Command.RESIDENT, rect, partial(self._turn_to_house, each), each.place, tip=each.title)
            face(frame, turn, Style.GOLD if each == chapter else Style.NIGHT)
            pose = Pose.STANDING if is_lit(each, progress) else Pose.ASLEEP
            draw_figure(frame, resident_of(each).figure, rect.move(0, -4).midbottom, rect.h - 8, pose)
        frame.card(body)
        page = inset(body, PAD * 1.25)
        resident = resident_of(chapter)
        frame.text(resident.name, cut_top(page, 30, 2).center, TITLE - 2, bold=True, anchor="center", width=page.w)
        line = resident.line if is_lit(chapter, progress) else _("Fast asleep")
        frame.text(line, cut_top(page, 22).center, BODY + 1, frame.theme.muted, anchor="center", width=page.w)
        for entry, place in zip(chapter.pictures, table(page, len(chapter.pictures) or 1, gap=PAD * 1.5)):
            is_playable = is_open(chapter, progress) and (
                entry != chapter.boards[-1] or is_boss_open(chapter, progress)
            )
            play = self.context.link(Route.CHAPTER, chapter, entry) if is_playable else None
            solved = entry if is_solved(entry, progress) else None
            self._draw_picture(frame, place, solved, play, verbatim("?"), entry.number)

    def _draw_week(self, frame: Frame, body: FRect) -> None:
        context = self.context
        monday = self._mondays[self._week]
        foot = cut_bottom(body, BUTTON - 4, GAP * 1.5)
        pager(frame, centred(foot, 240, foot.h), self._week, len(self._mondays), self._turn_to_week, on_sky=True)
        frame.card(body)
        page = inset(body, PAD * 1.25)
        title = subject_of(monday)
        frame.text(title, cut_top(page, 30, 2).center, TITLE - 2, bold=True, anchor="center", width=page.w)
        words = _("The week of {date}", date=monday.isoformat())
        frame.text(words, cut_top(page, 22).center, BODY, frame.theme.muted, anchor="center", width=page.w)
        upper, lower = table(page, 1, 2)
        places = table(upper, 4, gap=PAD) + table(centred(lower, lower.w * 0.75, lower.h), 3, gap=PAD)
        for day, name, place in zip(week_of(monday), WEEKDAYS, places):
            solved = self._solved.get(day, [])
            daily = Daily.chosen(day, context.settings)
            play = context.link(Route.DAILY, daily) if day <= context.clock.today else None
            self._draw_picture(frame, place, day_picture(solved, context.progress), play, name, day)

    def _draw_badge(self, frame: Frame, rect: FRect, badge: Badge, count: int) -> None:
        theme = frame.theme
        inner = inset(rect, GAP)
        is_earned = count == badge.goal
        frame.card(rect)
        size = min(inner.h, inner.w * 0.26)
        draw_medal(frame, cut_left(inner, size, gap=6).center, size, badge.icon, is_earned)
        inner = centred(inner, inner.w, 66)
        ink = theme.text if is_earned else theme.muted
        frame.text(badge.title, cut_top(inner, 18, gap=1).midleft, BODY + 1, ink, bold=True, width=inner.w)
        if not is_earned and badge.goal > 1:
            line = cut_bottom(inner, 10, gap=0)
            written = frame.text(share_caption(count, badge.goal), line.midright, 10, ink, anchor="midright")
            cut_right(line, written.w, gap=4)
            bar(frame, line.inflate(0, -5), count / badge.goal)
        frame.paragraph(badge.feat, inner, SMALL, theme.muted)
