"""The page before and after a run of Rush."""

from functools import partial

from pygame import FRect

from game.modes.rush import SKIP_SECONDS, START_SECONDS, Rush, rush_spec
from game.rules.level import Level
from game.ui.captions import boards_caption, kind_titles, points_caption
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.motion import NEVER
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, TITLE, mix
from game.ui.scene import Context
from game.ui.scenes.base.pages import Page
from game.ui.scenes.base.waiting import when_made
from game.ui.scenes.rush.run import RushScene
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_RULES = (
    ("timer", _("You have {start} seconds, and each solved board adds more.", start=START_SECONDS)),
    ("layers", _("Close shapes without breaking a rule to grow your combo.")),
    ("skip-forward", _("There are no hints. A skip costs {skip} seconds.", skip=SKIP_SECONDS)),
)
_LINE = 40
_DEAF_SECONDS = 1.0  # When a run ends, the player may still be clicking.


class RushStartScene(Page):
    def __init__(self, context: Context, kind: str) -> None:
        super().__init__(context)
        self.rush: Rush | None = None  # The latest run.
        self._ended_at = NEVER
        self._choose(kind)

    def _choose(self, kind: str) -> None:
        self.district = kind
        self.orders = {rush_spec(kind, 0): 3}
        self.rush = None

    def _begin(self, level: Level) -> None:
        self.rush = Rush(self.context.store.stamp)
        self.context.go(RushScene, self.rush, level)

    def resume(self) -> None:
        self._ended_at = self.context.clock.now if self.rush else NEVER

    def draw(self, frame: Frame) -> None:
        body = self.draw_head(frame, Command.RUSH.label, 920)[1]
        body.h = min(body.h, 480)
        kinds = kind_titles(self.context.progress, self.district)
        choice(frame, cut_top(body, 44, PAD), Command.KIND, kinds, self.district, self._choose, Style.NIGHT)
        about, scores = table(body, 2, gap=PAD)
        frame.card(about)
        inner = inset(about, PAD)
        start = partial(when_made, self.context, rush_spec(self.district, 0), self._begin)
        label = _("Go again") if self.rush else _("Start")
        button(frame, Control(Command.START, cut_bottom(inner, 56, PAD), start, label=label), Style.GOLD, size=HEADING)
        self._draw_poster(frame, cut_top(inner, inner.h * 0.42, PAD))
        for (icon, words), line in zip(_RULES, table(inner, 1, len(_RULES), 0)):
            frame.icon(icon, cut_left(line, 36).center, 26, frame.theme.accent)
            frame.place(frame.wrapped(words, line, BODY + 1, frame.theme.text), line.midleft, "midleft")
        self._draw_high_scores(frame, scores)
        if frame.now < self._ended_at + _DEAF_SECONDS:
            frame.controls.clear()
            frame.redraw_at(self._ended_at + _DEAF_SECONDS)

    def _draw_poster(self, frame: Frame, rect: FRect) -> None:
        theme = frame.theme
        frame.box(rect, theme.night, 12)
        foot = cut_bottom(rect, 46, 0)
        if self.rush:
            frame.text(points_caption(self.rush.points), rect.center, 56, theme.gold, bold=True, anchor="center")
            is_record = 0 < self.rush.points == self.context.progress.best_rush(self.district)
            words = _("New record!") if is_record else boards_caption(self.rush.solved)
        else:
            frame.icon("zap", rect.center, rect.h * 0.7, theme.gold)
            words = _("Beat the clock")
        frame.text(words, foot.move(0, -6).center, TITLE - 4, theme.on_sky, bold=True, anchor="center")

    def _draw_high_scores(self, frame: Frame, rect: FRect) -> None:
        theme = frame.theme
        inner = inset(rect, PAD)
        frame.card(rect)
        frame.text(_("High scores"), cut_top(inner, 26).midleft, HEADING + 2, bold=True)
        runs = self.context.progress.rush_runs.get(self.district, [])
        for place in range(int(inner.h // _LINE)):
            line = cut_top(inner, _LINE - GAP / 2, GAP / 2)
            run = runs[place] if place < len(runs) else None
            is_latest = run and self.rush and run.id == self.rush.id
            frame.box(line, mix(theme.card, theme.star, 0.35) if is_latest else theme.background)
            line = line.inflate(-2 * GAP, 0)
            frame.text(verbatim(place + 1), cut_left(line, 24).center, BODY, theme.muted, bold=True, anchor="center")
            if run:
                frame.text(points_caption(run.points), line.midleft, HEADING + 2, bold=True)
                frame.text(boards_caption(run.boards), line.midright, BODY, theme.muted, anchor="midright")
