"""The two ways into a night run: straight on, or through the page that chooses the kind, the night and the timer."""

from functools import partial

from pygame import FRect

from game.content.chapters import chapters
from game.night.bosses import BOSSES
from game.night.nights import NIGHT_KINDS, NIGHTS, hardships_of, houses_needed
from game.progression.progress import Progress
from game.rules.kinds import KINDS
from game.storage.night_file import NIGHT_FILE
from game.ui.captions import points_caption
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL, TITLE
from game.ui.scene import Context, Scene
from game.ui.scenes.base.pages import Page
from game.ui.scenes.night.keeping import may_come_along, new_run, unfinished_run
from game.ui.scenes.night.run import NightScene
from game.ui.town.night import draw_art, resident_at
from game.ui.town.residents import Pose, draw_figure
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_BOSS = 76


def _last_open_night(progress: Progress, kind: str) -> int:
    return min(len(NIGHTS), progress.nights_won(kind) + 1)


def _last_choices(context: Context, kind: str) -> tuple[str, bool]:
    """Returns the kind, and whether there is a timer. A kind that is asked for comes before the last run's."""
    last = context.store.read(NIGHT_FILE)
    return kind or (last.kind if last else NIGHT_KINDS[0]), last.is_timed if last else True


def go_out(context: Context, kind: str = "") -> Scene:
    """Goes on with the unfinished run, or else starts the latest night that is open."""
    kind, is_timed = _last_choices(context, kind)
    run = unfinished_run(context.store) or new_run(context, kind, _last_open_night(context.progress, kind), is_timed)
    return NightScene(context, run)


class NightsScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        kind, self._is_timed = _last_choices(context, "")
        self._choose_kind(kind)

    def _choose_kind(self, kind: str) -> None:
        self.district = kind
        self.resume()

    def resume(self) -> None:
        self._left = unfinished_run(self.context.store)
        self._night = _last_open_night(self.context.progress, self.district)

    def _start(self) -> None:
        self.context.go(NightScene, new_run(self.context, self.district, self._night, self._is_timed))

    def draw(self, frame: Frame) -> None:
        body = self.draw_head(frame, Command.NIGHT_RUN.label, 860)[1]
        body.h = min(body.h, 540)
        kinds, timers = table(cut_top(body, 44, PAD), 2, gap=2 * PAD)
        titles = {kind: KINDS[kind].short_title for kind in NIGHT_KINDS}
        choice(frame, kinds, Command.KIND, titles, self.district, self._choose_kind, Style.NIGHT)
        clocks = {True: _("With the candle"), False: _("No timer")}
        choice(frame, timers, Command.TIMER, clocks, self._is_timed, partial(setattr, self, "_is_timed"), Style.NIGHT)
        nights = {night: verbatim(night) for night in range(1, len(NIGHTS) + 1)}
        last = _last_open_night(self.context.progress, self.district)
        pick = partial(setattr, self, "_night")
        choice(frame, cut_top(body, 48, 4), Command.NIGHT, nights, self._night, pick, Style.NIGHT, last.__ge__)
        for night, rect in zip(range(1, last + 1), table(cut_top(body, 18), len(nights), gap=GAP * 0.75)):
            for star in range(self.context.progress.night_stars(self.district, night)):
                frame.star((rect.centerx + 17 * (star - 1), rect.centery), 16, is_earned=True)
        frame.card(body)
        inner = inset(body, PAD)
        self._draw_buttons(frame, cut_bottom(inner, 52, PAD))
        self._draw_night(frame, cut_left(inner, inner.w * 0.42, PAD))
        self._draw_tricks(frame, inner)

    def _draw_buttons(self, frame: Frame, row: FRect) -> None:
        if self._left is None:
            button(frame, Control(Command.START, row, self._start), Style.GOLD, size=HEADING)
            return
        anew, go_on = table(row, 2)
        button(frame, Control(Command.START, anew, self._start, label=_("Give up that run, and start")))
        label = _("Go on with night {number}", number=self._left.night)
        button(frame, Control(Command.PLAY, go_on, self.context.link(go_out), label=label), Style.GOLD)

    def _draw_night(self, frame: Frame, space: FRect) -> None:
        theme = frame.theme
        frame.text(_("Night {number}", number=self._night), cut_top(space, 32, 2).midleft, TITLE, bold=True)
        best = self.context.progress.best_night(self.district, self._night, self._is_timed)
        words = _("Your record: {points}", points=points_caption(best)) if best else _("No record yet")
        frame.text(words, cut_top(space, 22).midleft, BODY + 1, theme.accent, bold=True, width=space.w)
        lines = [each.value for each in hardships_of(self._night)] or [_("Three boards, and one boss")]
        for words in lines:
            frame.text(words, cut_top(space, min(24, space.h), 0).midleft, BODY, width=space.w)
        if space.h > 2 * _BOSS + GAP:
            for boss, rect in zip(BOSSES, table(cut_bottom(space, 2 * _BOSS), 3, 2, 0)):
                draw_art(frame, boss, rect.center, _BOSS, "idle")

    def _draw_tricks(self, frame: Frame, space: FRect) -> None:
        """A resident whose house is dark sleeps, which says where the Journey would help."""
        theme = frame.theme
        frame.box(space, theme.dusk, 12)
        inner = inset(space, GAP * 1.5)
        words = _("These boards need the tricks of")
        frame.text(words, cut_top(inner, 22).center, BODY + 1, theme.on_sky, bold=True, anchor="center", width=inner.w)
        needed = chapters(self.district)[: houses_needed(self.district, self._night)]
        across = min(4, len(needed))
        for chapter, rect in zip(needed, table(inner, across, -(-len(needed) // across), 4)):
            name = cut_bottom(rect, 16, 2)
            is_awake = may_come_along(chapter, self.context.progress)
            figure = resident_at(self.district, chapter.place).figure
            draw_figure(frame, figure, rect.midbottom, min(130, rect.h), Pose.WAVING if is_awake else Pose.ASLEEP)
            frame.text(chapter.title, name.center, SMALL, theme.on_sky, anchor="center", width=name.w)
