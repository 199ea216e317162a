"""What the player has done so far."""

from pygame import FRect

from game.rules.kinds import KINDS
from game.storage.next_level import tally
from game.storage.packs import levels
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, PAD, SMALL, TITLE
from game.ui.panels.captions import daily_streak, share_caption, solved_caption, time_caption
from game.ui.scenes.base.pages import Page
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import _, verbatim

_COLUMNS = (_("Levels"), _("Stars"), _("Dailies"), _("Best Rush"))


class StatisticsScene(Page):
    def draw(self, frame: Frame) -> None:
        body = self.draw_head(frame, Command.STATISTICS.label, 960)[1]
        progress, theme = self.context.store.progress, frame.theme
        taught = {name for kind in KINDS.values() for name in kind.techniques}
        wins = sum(count for name, count in progress.totals.items() if name.endswith("_wins"))
        figures = (
            (_("Puzzles finished"), verbatim(f"{wins:.0f}")),
            (_("Time on them"), time_caption(progress.totals.get("seconds", 0))),
            (_("Daily streak"), verbatim(daily_streak(self.context))),
            (_("Techniques met"), share_caption(len(taught.intersection(progress.techniques_met)), len(taught))),
        )
        for (name, figure), rect in zip(figures, table(cut_top(body, 96, PAD), len(figures), gap=PAD)):
            frame.card(rect)
            middle = rect.centerx, rect.y + 38
            frame.text(figure, middle, TITLE, theme.accent, bold=True, anchor="center", width=rect.w - PAD)
            frame.text(name, (rect.centerx, rect.y + 70), SMALL, theme.muted, anchor="center")
        self._draw_kinds(frame, body.move_to(h=min(body.h, 420)))

    def _draw_kinds(self, frame: Frame, rect: FRect) -> None:
        progress, theme = self.context.store.progress, frame.theme
        frame.card(rect)
        head, *lines = table(inset(rect, PAD * 1.25), 1, len(KINDS) + 1)
        cut_left(head, 120 + rect.w * 0.2 + 8)
        for name, place in zip(_COLUMNS, table(head, len(_COLUMNS))):
            frame.text(name, place.midright, SMALL, theme.muted, bold=True, anchor="midright")
        for kind, line in zip(KINDS.values(), lines):
            done = tally(levels(kind.name), progress)
            frame.text(kind.title, cut_left(line, 120).midleft, BODY + 1, bold=True)
            bar(frame, centred(cut_left(line, rect.w * 0.2), rect.w, 8), done.share)
            figures = (
                solved_caption(done),
                share_caption(done.stars, 3 * done.levels),
                verbatim(len(progress.daily.get(kind.name, ()))),
                verbatim(max(progress.rush.get(kind.name, {}).values(), default="–")),
            )
            for figure, place in zip(figures, table(line, len(_COLUMNS))):
                frame.text(figure, place.midright, anchor="midright", width=place.w)
