"""A kind's classic levels or showpieces by tier, with the finished pictures."""

from functools import partial

from pygame import FRect

from game.content.packs import CLASSIC, EXACT, SECTION_TITLES, Entry, levels_in
from game.generate.themes import THEME_NAMES, themes_of
from game.play.mode import size_caption
from game.progression.pack_standing import level_to_continue, standing, tier_levels
from game.rules.kinds import KINDS
from game.rules.rooms import EXACT_RULE
from game.rules.tiers import TIER_TITLES
from game.ui import routes
from game.ui.captions import solved_caption, time_caption
from game.ui.cards.gallery import Gallery
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, button, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_SMALL_CARD = (124, 130)
_LARGE_CARD = (152, 165)
_SHOWPIECE_CARD = (240, 190)


def _draw_themes(frame: Frame, line: FRect, entry: Entry) -> None:
    themes = themes_of(entry.puzzle, entry.picture("solution"))
    for at, theme in enumerate(themes):
        width = line.w / (len(themes) - at)
        written = frame.text(THEME_NAMES[theme], line.midleft, SMALL, frame.theme.accent, bold=True, width=width)
        cut_left(line, written.w)


class LevelMapScene(Page):
    def __init__(self, context: Context, kind: str, pack: str) -> None:
        super().__init__(context)
        self._pack = pack
        self._choose_kind(kind)

    def _choose_kind(self, kind: str) -> None:
        self.district = kind
        self._next = level_to_continue(kind, self.context.store.progress, self._pack)
        self._tiers = {tier: entries for tier in SECTION_TITLES if (entries := tier_levels(kind, tier, self._pack))}
        self._tier = self._next.section
        self._gallery = Gallery(self._tiers[self._tier].index(self._next))

    def _choose_tier(self, tier: str) -> None:
        self._tier = tier
        self._gallery.show(0)

    def draw(self, frame: Frame) -> None:
        link = self.context.link
        kind = self.district
        is_classic = self._pack == CLASSIC
        head, body = self.draw_head(frame, KINDS[kind].title if is_classic else Command.SHOWPIECES.label)
        if is_classic:
            label = _("Continue: level {number}", number=self._next.number)
            go_on = Control(Command.NEXT, cut_right(head, 210), link(routes.PackLevel(self._next)), label=label)
            button(frame, go_on, Style.GOLD, "play")
            button(frame, Control(Command.LESSON, cut_right(head, 120), link(routes.Lesson(kind))), Style.NIGHT)
        else:
            kinds = {entry.kind: KINDS[entry.kind].title for entry in levels_in(self._pack)}
            choice(frame, cut_right(head, 320), Command.KIND, kinds, kind, self._choose_kind, Style.NIGHT)
        for tier, rect in zip(self._tiers, table(cut_top(body, 52, GAP * 1.5), len(self._tiers))):
            self._draw_tier(frame, rect, tier)
        entries = self._tiers[self._tier]
        if self._tier == EXACT:
            line = cut_top(body, 20, GAP)
            frame.text(EXACT_RULE, line.center, BODY, frame.theme.on_sky, anchor="center", width=line.w)
        card_size = _SHOWPIECE_CARD
        if is_classic:
            card_size = _SMALL_CARD if body.h < 560 else _LARGE_CARD
        for at, rect in self._gallery.places(frame, body, len(entries), card_size):
            self._draw_level(frame, rect, entries[at])

    def _draw_tier(self, frame: Frame, rect: FRect, tier: str) -> None:
        done = standing(self._tiers[tier], self.context.store.progress)
        title = SECTION_TITLES[tier]
        control = Control(Command.TIER, rect, partial(self._choose_tier, tier), tier, title)
        ink = face(frame, control, Style.PRIMARY if tier == self._tier else Style.NIGHT)
        frame.text(title, (rect.centerx, rect.y + 17), BODY, ink, bold=True, anchor="center")
        frame.text(solved_caption(done), (rect.centerx, rect.y + 36), SMALL, ink, anchor="center")
        if done.solved == done.levels:
            frame.icon("trophy", (rect.x + 20, rect.centery), 20, frame.theme.star)

    def _draw_level(self, frame: Frame, rect: FRect, entry: Entry) -> None:
        progress = self.context.store.progress
        theme = frame.theme
        stars = progress.stars.get(entry.key, 0)
        best = progress.best_seconds.get(entry.key)
        if entry is self._next:
            frame.box(rect.inflate(8, 10).move(0, 1), theme.gold, radius=18)
        play = self.context.link(routes.PackLevel(entry))
        face(frame, Control(Command.OPEN_LEVEL, rect, play, entry.number), Style.CARD)
        inner = inset(rect, GAP)
        puzzle = entry.puzzle
        top = cut_top(inner, 16, gap=4)
        foot = cut_bottom(inner, 14, gap=4)
        frame.text(verbatim(entry.number), (top.x + 2, top.centery), BODY, bold=True)
        note = size_caption(puzzle.cols, puzzle.rows) if best is None else time_caption(best)
        frame.text(note, (top.right - 2, top.centery), SMALL - 1, theme.muted, anchor="midright")
        has_note = entry.pack != CLASSIC or entry.section == EXACT
        middle = cut_right(foot, 60).centerx if has_note else foot.centerx
        for at in range(3):
            frame.star((middle + 19 * (at - 1), foot.centery), 17, is_earned=at < stars)
        if entry.section == EXACT:
            frame.text(TIER_TITLES[entry.tier], foot.midleft, SMALL, theme.accent, bold=True, width=foot.w)
        elif has_note:
            _draw_themes(frame, foot, entry)
        self._gallery.draw(frame, inner, puzzle, entry.picture("solution") if stars else puzzle.blank)
