"""A kind's levels by tier, with the finished pictures."""

from functools import partial

from pygame import FRect

from game.hints.ladder import TIERS
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_TITLES
from game.storage.next_level import level_to_continue, tally, tier_levels
from game.storage.packs import Entry
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.panels.captions import size_caption, solved_caption, time_caption
from game.ui.panels.gallery import Gallery
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim


class LevelMapScene(Page):
    def __init__(self, context: Context, kind: str) -> None:
        super().__init__(context)
        self._kind, self._next = kind, level_to_continue(kind, context.store.progress)
        self._tiers = {tier: tier_levels(kind, tier) for tier in TIERS}
        self._tier = self._next.grade.tier
        self._gallery = Gallery(self._next.number - self._tiers[self._tier][0].number)

    def _choose(self, tier: str) -> None:
        self._tier = tier
        self._gallery.show(0)

    def draw(self, frame: Frame) -> None:
        link = self.context.link
        head, body = self.draw_head(frame, KINDS[self._kind].title)
        label, go_on = _("Continue: level {number}", number=self._next.number), link(routes.ClassicLevel(self._next))
        button(frame, Control(Command.NEXT, cut_right(head, 210), go_on, label=label), Style.PRIMARY, "play")
        button(frame, Control(Command.LESSON, cut_right(head, 120), link(routes.Lesson(self._kind))), Style.CARD)
        for tier, rect in zip(TIERS, table(cut_top(body, 52, GAP * 1.5), len(TIERS))):
            self._draw_tier(frame, rect, tier)
        entries = self._tiers[self._tier]
        for at, rect in self._gallery.places(frame, body, len(entries), (124, 130) if body.h < 560 else (152, 165)):
            self._draw_level(frame, rect, entries[at])

    def _draw_tier(self, frame: Frame, rect: FRect, tier: str) -> None:
        done, title = tally(self._tiers[tier], self.context.store.progress), TIER_TITLES[tier]
        control = Control(Command.TIER, rect, partial(self._choose, tier), tier, title)
        ink = face(frame, control, Style.PRIMARY if tier == self._tier else Style.CARD)
        frame.text(title, (rect.centerx, rect.y + 17), BODY, ink, bold=True, anchor="center")
        frame.text(solved_caption(done), (rect.centerx, rect.y + 36), SMALL, ink, anchor="center")
        if done.solved == done.levels:
            frame.icon("trophy", (rect.x + 20, rect.centery), 20, frame.theme.star)

    def _draw_level(self, frame: Frame, rect: FRect, entry: Entry) -> None:
        progress, theme = self.context.store.progress, frame.theme
        stars, best = progress.stars.get(entry.key, 0), progress.best_seconds.get(entry.key)
        if entry is self._next:
            frame.box(rect.inflate(6, 6).move(0, 1), theme.accent, 17)
        play = self.context.link(routes.ClassicLevel(entry))
        face(frame, Control(Command.OPEN_LEVEL, rect, play, entry.number), Style.CARD)
        inner, puzzle = inset(rect, GAP), entry.puzzle
        top, foot = cut_top(inner, 16, 4), cut_bottom(inner, 14, 4)
        frame.text(verbatim(entry.number), (top.x + 2, top.centery), BODY, bold=True)
        note = size_caption(puzzle.cols, puzzle.rows) if best is None else time_caption(best)
        frame.text(note, (top.right - 2, top.centery), SMALL - 1, theme.muted, anchor="midright")
        for at in range(3):
            frame.star((foot.centerx + 19 * (at - 1), foot.centery), 17, at < stars)
        self._gallery.draw(frame, inner, puzzle, entry.picture("solution") if stars else puzzle.blank)
