"""The Album: the residents, the badges, and one page of records."""

from collections import Counter
from datetime import datetime, timedelta

from pygame import FRect

from game.content.chapters import Chapter, chapters
from game.content.packs import PACKS, levels_in
from game.modes.registry import mode_of_entry
from game.play.scoring import clock_text
from game.progression.badges import Badge, badge_counts
from game.progression.journey import is_lit
from game.progression.progress import Progress
from game.progression.streak import day_of, longest_streak
from game.rules.kinds import KINDS
from game.ui.captions import boards_caption, points_caption, share_caption, time_caption
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Page
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.widgets.buttons import Style, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.ui.widgets.medal import draw_medal
from game.words import Words, _, verbatim

_TABS = {"residents": _("Residents"), "badges": _("Badges"), "records": _("Records")}
_LINE = 24

Records = list[tuple[Words, Words]]  # Each is a name and a figure.


def _all_in_all(progress: Progress) -> Records:
    totals = progress.earlier.totals
    seconds = totals.get("seconds", 0) + sum(win.seconds for win in progress.wins if win.when)
    counts = {
        _("Puzzles solved"): sum(map(bool, progress.stars.values())),
        _("Stars"): sum(progress.stars.values()),
        _("Days with a daily"): len(set(map(day_of, progress.daily_labels))),
        _("Longest streak"): longest_streak(progress.streak_days),
    }
    earlier = {
        _("Longest run in Endless"): totals.get("endless_run", 0),
        _("Longest combo"): totals.get("combo", 0),
        _("Tricks used unaided"): len(progress.earlier.skills),
    }
    counts |= {name: int(count) for name, count in earlier.items() if count}
    return [(_("Time on puzzles"), time_caption(seconds)), *((name, verbatim(count)) for name, count in counts.items())]


def _weeks(progress: Progress) -> Records:
    boards = Counter({monday: week.boards for monday, week in progress.earlier.weeks.items()})
    seconds = {monday: week.seconds for monday, week in progress.earlier.weeks.items()}
    for win in (win for win in progress.wins if win.when and win.credit):
        day = datetime.fromisoformat(win.when).astimezone().date()
        monday = str(day - timedelta(days=day.weekday()))
        boards[monday] += 1
        seconds[monday] = seconds.get(monday, 0) + win.seconds
    words = _("{boards} in {time}")
    return [
        (verbatim(monday), words.filled(boards=boards_caption(count), time=clock_text(seconds[monday])))
        for monday, count in sorted(boards.items(), reverse=True)
    ]


def _rush_runs(progress: Progress) -> Records:
    def name(kind: str, when: str) -> Words:
        return _("{kind} · {name}", kind=KINDS[kind].short_title if kind in KINDS else kind, name=when[:10])

    runs = sorted(
        ((run.points, kind, run.when) for kind, each in progress.rush_runs.items() for run in each), reverse=True
    )
    oldest = sorted(
        ((count, kind, when) for kind, each in progress.earlier.rush.items() for when, count in each.items())
    )
    return [(name(kind, when), points_caption(points)) for points, kind, when in runs] + [
        (name(kind, when), boards_caption(count)) for count, kind, when in reversed(oldest)
    ]


def _best_scores(progress: Progress) -> Records:
    """Only versions 2 and 3 gave a score for every board."""
    best = {win.key: win for win in sorted(progress.wins, key=lambda win: (win.score, win.kind)) if win.score}
    if not best:
        return []
    names = {
        entry.key: mode_of_entry(entry).caption for pack in PACKS for entry in levels_in(pack) if entry.key in best
    }
    lines = [(_("All together"), points_caption(sum(win.score for win in best.values())))]
    for win in sorted(best.values(), key=lambda win: -win.score):
        name = names.get(win.key) or (verbatim(day_of(win.daily)) if win.daily else _("New board"))
        kind = KINDS.get(win.kind)
        lines.append(
            (_("{kind} · {name}", kind=kind.short_title, name=name) if kind else name, points_caption(win.score))
        )
    return lines


class AlbumScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._counts = badge_counts(context.progress)
        self._records: dict[Words, Records] = {}
        self._tab = "residents"

    def _open(self, tab: str) -> None:
        self._tab = tab
        if tab == "records":
            lists = {
                _("All in all"): _all_in_all,
                _("Week by week"): _weeks,
                Command.RUSH.label: _rush_runs,
                _("Best scores"): _best_scores,
            }
            self._records = {title: lines for title, make in lists.items() if (lines := make(self.context.progress))}

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, Command.ALBUM.label)
        choice(frame, cut_right(head, 420), Command.TAB, _TABS, self._tab, self._open, Style.NIGHT)
        if self._tab == "residents":
            for chapter, rect in zip(chapters(), rows_of(body, len(chapters()), 4)):
                self._draw_resident(frame, rect, chapter)
        elif self._tab == "badges":
            for (badge, count), rect in zip(self._counts.items(), table(body, 4, 6, GAP * 1.25)):
                self._draw_badge(frame, rect, badge, count)
        else:
            for (title, lines), rect in zip(self._records.items(), table(body, 2, 2, PAD)):
                self._draw_records(frame, rect, title, lines)

    def _draw_resident(self, frame: Frame, rect: FRect, chapter: Chapter) -> None:
        resident = resident_of(chapter)
        is_awake = is_lit(chapter, self.context.progress)
        visit = self.context.link(Route.TOWN, chapter.kind, None, chapter)
        control = Control(Command.RESIDENT, rect, visit, chapter.number, tip=resident.line if is_awake else None)
        ink = face(frame, control, Style.CARD if is_awake else Style.NIGHT)
        inner = inset(rect, GAP * 0.75)
        name = resident.name if is_awake else _("Asleep")
        frame.text(name, cut_bottom(inner, 16, 2).center, SMALL, ink, bold=is_awake, anchor="center", width=inner.w)
        height = min(inner.h, inner.w * 1.2)
        draw_figure(frame, resident.figure, inner.midbottom, height, Pose.WAVING if is_awake else Pose.ASLEEP)

    def _draw_records(self, frame: Frame, rect: FRect, title: Words, lines: Records) -> None:
        frame.card(rect)
        inner = inset(rect, PAD * 0.75)
        frame.text(title, cut_top(inner, _LINE, 2).midleft, HEADING, bold=True, width=inner.w)
        for name, figure in lines[: int(inner.h // _LINE)]:
            line = cut_top(inner, _LINE, 0)
            cut_right(line, frame.text(figure, line.midright, bold=True, anchor="midright").w)
            frame.text(name, line.midleft, colour=frame.theme.muted, width=line.w)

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
