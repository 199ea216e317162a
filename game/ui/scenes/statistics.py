"""What the player has done so far."""

from pygame import FRect

from game.hints.techniques import TECHNIQUES
from game.play.daily import streak
from game.play.scoring import clock_text
from game.rules.kinds import KINDS
from game.storage.climb import tally
from game.storage.packs import levels
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, PAD, SMALL, TITLE
from game.ui.scenes.frames import Page
from game.ui.widgets.gauges import bar

_COLUMNS = ("Levels", "Stars", "Dailies", "Best Rush")


class StatisticsScene(Page):
    def draw(self, canvas: Canvas) -> None:
        _, body = self.frame(canvas, "Statistics", 960)
        progress, theme = self.app.store.progress, canvas.theme
        taught = {name for kind in KINDS.values() for name in kind.techniques} & set(TECHNIQUES)
        wins = sum(count for name, count in progress.totals.items() if name.endswith("_wins"))
        figures = {
            "Puzzles finished": f"{wins:.0f}",
            "Time on them": clock_text(progress.totals.get("seconds", 0)),
            "Daily streak": str(streak(progress.daily_dates(), self.app.wall_clock().date())),
            "Techniques met": f"{len(taught.intersection(progress.techniques_met))} of {len(taught)}",
        }
        for (name, figure), rect in zip(figures.items(), table(cut_top(body, 96, PAD), len(figures), gap=PAD)):
            canvas.card(rect)
            canvas.text(
                figure,
                (rect.centerx, rect.y + 38),
                TITLE,
                theme.accent,
                bold=True,
                anchor="center",
                width=rect.w - PAD,
            )
            canvas.text(name, (rect.centerx, rect.y + 70), SMALL, theme.muted, anchor="center")
        self._draw_kinds(canvas, body.move_to(h=min(body.h, 420)))

    def _draw_kinds(self, canvas: Canvas, rect: FRect) -> None:
        progress, theme = self.app.store.progress, canvas.theme
        canvas.card(rect)
        head, *lines = table(inset(rect, PAD * 1.25), 1, len(KINDS) + 1)
        cut_left(head, 120 + rect.w * 0.2 + 8)
        for name, place in zip(_COLUMNS, table(head, len(_COLUMNS))):
            canvas.text(name, place.midright, SMALL, theme.muted, bold=True, anchor="midright")
        for kind, line in zip(KINDS.values(), lines):
            done = tally(levels(kind.name), progress)
            canvas.text(kind.title, cut_left(line, 120).midleft, BODY + 1, bold=True)
            bar(canvas, centred(cut_left(line, rect.w * 0.2), rect.w, 8), done.solved / done.levels)
            figures = (
                f"{done.solved} of {done.levels}",
                f"{done.stars} of {3 * done.levels}",
                str(len(progress.daily.get(kind.name, ()))),
                str(max(progress.rush.get(kind.name, {}).values(), default="–")),
            )
            for figure, place in zip(figures, table(line, len(_COLUMNS))):
                canvas.text(figure, place.midright, anchor="midright", width=place.w)
