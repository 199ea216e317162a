"""The shop in which points buy ornaments for a house, and the list of what else adorns the town."""

from functools import partial

from pygame import FRect

from game.content.chapters import Chapter
from game.progression import town
from game.ui.captions import points_caption
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, GAP, HEADING, PAD, SMALL
from game.ui.scenes.base.pages import Dialog
from game.ui.sounds import Sound
from game.ui.town import gifts
from game.ui.town.ornaments import ornament_picture
from game.ui.town.residents import resident_of
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _


class DecorateScene(Dialog):
    def __init__(self, context: Context, chapter: Chapter) -> None:
        super().__init__(context, width=760, height=520)
        self._chapter = chapter

    def _place(self, ornament: town.Ornament) -> None:
        self.context.store.update(partial(town.place_ornament, ornament=ornament, chapter=self._chapter))
        self.context.sound(Sound.WINDOW)
        self.back()

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, _("A gift for {name}", name=resident_of(self._chapter).name))
        words = _(
            "Your solved boards have earned you {points} points to spend.",
            points=points_caption(town.purse_of(self.context.store.progress)),
        )
        frame.text(words, cut_top(body, 24).midleft, BODY + 2, frame.theme.accent, bold=True, width=body.w)
        self._draw_gifts(frame, cut_bottom(body, 74, PAD))
        for ornament, rect in zip(town.ORNAMENTS, rows_of(body, len(town.ORNAMENTS), 2, GAP * 1.25)):
            self._draw_ornament(frame, rect, ornament)

    def _draw_ornament(self, frame: Frame, rect: FRect, ornament: town.Ornament) -> None:
        progress = self.context.store.progress
        theme = frame.theme
        is_owned = ornament.name in progress.ornaments
        is_here = ornament.name in town.ornaments_at(self._chapter, progress)
        can_buy = town.can_buy(ornament, progress)
        place = partial(self._place, ornament) if can_buy or (is_owned and not is_here) else None
        face(frame, Control(Command.ORNAMENT, rect, place, ornament.name, ornament.title), Style.NIGHT)
        inner = inset(rect, GAP)
        foot = cut_bottom(inner, 22, 2)
        if can_buy:
            frame.box(foot, theme.gold, 11)
        words = (_("It is here") if is_here else _("Move it here")) if is_owned else points_caption(ornament.price)
        ink = theme.on_gold if can_buy else theme.faint_on_sky
        frame.text(words, foot.center, SMALL + 1, ink, bold=True, anchor="center", width=foot.w)
        frame.text(
            ornament.title, cut_bottom(inner, 18, 2).center, SMALL + 1, theme.on_sky, anchor="center", width=inner.w
        )
        frame.place(ornament_picture(ornament.name, frame.pixels(min(inner.size))), inner.center)

    def _draw_gifts(self, frame: Frame, row: FRect) -> None:
        theme = frame.theme
        earned = town.gifts_of(self.context.store.progress)
        lines = (
            (gifts.lantern_picture, _("Lanterns: {count}", count=earned.lanterns), _("One for each daily")),
            (gifts.flower_picture, _("Flowers: {count}", count=earned.flowers), _("One for each Endless win")),
            (gifts.balloon_picture, _("Balloons: {count}", count=earned.balloons), _("One for each Rush medal")),
            (None, _("Fireflies: {count}", count=earned.fireflies), _("For right answers in drills")),
        )
        for (picture, title, words), rect in zip(lines, table(row, len(lines))):
            frame.box(rect, theme.night)
            inner = inset(rect, GAP)
            middle = cut_left(inner, 34).center
            if picture:
                frame.place(picture(theme.gold, frame.pixels(42)), middle)
            else:
                gifts.draw_firefly(frame, middle, 9)
            frame.text(title, cut_top(inner, HEADING, 2).midleft, BODY, theme.on_sky, bold=True, width=inner.w)
            frame.paragraph(words, inner, SMALL, theme.faint_on_sky)
