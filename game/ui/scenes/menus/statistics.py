"""What the player has done so far."""

from pygame import FRect

from game.content.chapters import chapters
from game.content.packs import levels
from game.progression.journey import is_lit
from game.progression.pack_standing import standing
from game.progression.streak import longest_streak
from game.rules.kinds import KINDS, Kind
from game.ui.captions import points_caption, solved_caption, time_caption
from game.ui.commands import Command
from game.ui.graphics.layout import cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL, TITLE, mix
from game.ui.scenes.base.pages import Page
from game.ui.scenes.menus.charts import draw_calendar, draw_pace
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import _, verbatim

_HOUSE = ((0.5, 0), (1, 0.5), (0.86, 0.5), (0.86, 1), (0.14, 1), (0.14, 0.5), (0, 0.5))
_GAP = 12


class StatisticsScene(Page):
    def draw(self, frame: Frame) -> None:
        _head, body = self.draw_head(frame, Command.STATISTICS.label)
        self._draw_figures(frame, cut_top(body, 72, _GAP))
        self._draw_charts(frame, cut_top(body, body.h * 0.5, _GAP))
        for kind, rect in zip(KINDS.values(), rows_of(body, len(KINDS), 2, _GAP)):
            self._draw_kind(frame, rect, kind)

    def _draw_figures(self, frame: Frame, row: FRect) -> None:
        progress = self.context.store.progress
        theme = frame.theme
        wins = sum(count for name, count in progress.totals.items() if name.endswith("_wins"))
        figures = (
            ("puzzle", _("Puzzles finished"), verbatim(f"{wins:.0f}")),
            ("timer", _("Time on them"), time_caption(progress.totals.get("seconds", 0))),
            ("gem", _("Best scores together"), points_caption(sum(progress.best_scores.values()))),
            ("flame", _("Longest streak"), verbatim(longest_streak(progress.daily_dates()))),
        )
        for (icon, name, figure), rect in zip(figures, table(row, len(figures), gap=_GAP)):
            frame.card(rect)
            inner = inset(rect, _GAP)
            frame.icon(icon, cut_left(inner, 30).center, 28, theme.hint)
            frame.text(figure, (inner.x, inner.centery - 9), TITLE - 2, theme.accent, bold=True, width=inner.w)
            frame.text(name, (inner.x, inner.centery + 16), SMALL, theme.muted, width=inner.w)

    def _draw_charts(self, frame: Frame, row: FRect) -> None:
        charts = (_("Daily puzzles"), draw_calendar), (_("Your time against par; lower is quicker"), draw_pace)
        for (title, draw_chart), rect in zip(charts, table(row, len(charts), gap=_GAP)):
            frame.card(rect)
            inner = inset(rect, PAD)
            frame.text(title, cut_top(inner, 20).midleft, BODY + 2, bold=True, width=inner.w)
            draw_chart(frame, inner, self.context.store.progress, self.context.clock.today)

    def _draw_kind(self, frame: Frame, rect: FRect, kind: Kind) -> None:
        progress = self.context.store.progress
        theme = frame.theme
        inner = inset(rect, _GAP)
        frame.card(rect)
        done = standing(levels(kind.name), progress)
        head, street, foot = table(inner, 1, 3, gap=0)
        if best := progress.best_rush(kind.name):
            cut_right(head, frame.text(points_caption(best), head.midright, BODY, anchor="midright").w, gap=2)
            frame.icon("zap", cut_right(head, 16).center, 16, theme.hint)
        frame.text(kind.title, head.midleft, HEADING - 1, bold=True, width=head.w)
        width = min(22, street.w / max(1, len(chapters(kind.name))))
        for chapter in chapters(kind.name):
            centre = cut_left(street, width, gap=0).center
            if is_lit(chapter, progress):
                frame.polygon(_HOUSE, centre, width - 3, theme.star)
            else:
                frame.polygon(_HOUSE, centre, 14, mix(theme.button, theme.muted, 0.35))
        words = _("Levels: {solved}", solved=solved_caption(done))
        cut_right(foot, frame.text(words, foot.midright, SMALL, theme.muted, anchor="midright").w)
        bar(frame, foot.inflate(0, GAP - foot.h), done.share)
