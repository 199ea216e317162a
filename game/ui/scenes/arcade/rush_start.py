"""The start page of Rush, with the high scores."""

from game.modes.rush import SKIP_SECONDS, START_SECONDS, rush_spec
from game.ui import routes
from game.ui.captions import kind_titles
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, HEADING, PAD, TITLE
from game.ui.scenes.arcade.high_scores import draw_high_scores
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_RULES = (
    ("timer", _("You have {start} seconds, and each solved board adds more.", start=START_SECONDS)),
    ("layers", _("Close shapes without breaking a rule to grow your combo.")),
    ("skip-forward", _("There are no hints. A skip costs {skip} seconds.", skip=SKIP_SECONDS)),
)


class RushStartScene(Page):
    def __init__(self, context: Context, kind: str) -> None:
        super().__init__(context)
        self._choose(kind)

    def _choose(self, kind: str) -> None:
        self.district = kind
        self.orders = {rush_spec(kind, 0): 3}

    def draw(self, frame: Frame) -> None:
        body = self.draw_head(frame, _("Rush"), 920)[1]
        theme = frame.theme
        body.h = min(body.h, 560)
        kinds = kind_titles(self.context.store.progress, self.district)
        choice(frame, cut_top(body, 44, PAD), Command.KIND, kinds, self.district, self._choose, Style.NIGHT)
        about, scores = table(body, 2, gap=PAD)
        frame.card(about)
        inner = inset(about, PAD)
        start = self.context.link(routes.RushRun(self.district))
        button(
            frame,
            Control(Command.NEXT, cut_bottom(inner, 56, PAD), start, label=_("Start")),
            Style.GOLD,
            "play",
            HEADING + 2,
        )
        poster = cut_top(inner, inner.h * 0.46, PAD)
        frame.box(poster, theme.night, 12)
        title = cut_bottom(poster, 46, 0)
        frame.place(sprites.illustration("rush", frame.pixels(poster.h - 24)), (poster.centerx, poster.centery + 6))
        frame.text(
            _("Beat the clock"), (title.centerx, title.centery - 4), TITLE, theme.gold, bold=True, anchor="center"
        )
        for (icon, words), line in zip(_RULES, table(inner, 1, len(_RULES), 0)):
            frame.icon(icon, cut_left(line, 36).center, 26, theme.accent)
            frame.place(frame.wrapped(words, line, BODY + 1, theme.text), line.midleft, "midleft")
        draw_high_scores(frame, scores, self.context.store.progress, self.district)
