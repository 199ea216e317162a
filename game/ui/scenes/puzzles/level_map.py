"""A kind's classic levels or showpieces by tier, with the finished pictures."""

from functools import partial

from pygame import FRect

from game.content.packs import CLASSIC, EXACT, SECTION_TITLES, SHOWPIECES, Entry, levels_in
from game.generate.themes import THEME_NAMES, themes_of
from game.modes.puzzles import levels_of
from game.play.mode import size_caption
from game.progression.journey import is_solved, standing
from game.rules.kinds import KINDS
from game.rules.rooms import EXACT_RULE
from game.rules.tiers import TIER_TITLES
from game.ui.captions import solved_caption, time_caption
from game.ui.cards.gallery import Gallery
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import verbatim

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
    def __init__(self, context: Context, kind: str, pack: str, tier: str) -> None:
        super().__init__(context)
        self._pack = pack
        self._tier = tier
        self._gallery = Gallery()
        kinds = dict.fromkeys(entry.kind for entry in levels_in(pack, KINDS if pack == SHOWPIECES else (kind,)))
        self._kinds = {name: KINDS[name].short_title for name in kinds}
        self._choose_kind(kind if kind in kinds else next(iter(kinds)))

    def _choose_kind(self, kind: str) -> None:
        self.district = kind
        self._tiers = {tier: entries for tier in SECTION_TITLES if (entries := levels_of(kind, tier, self._pack))}
        self._choose_tier(self._tier if self._tier in self._tiers else next(iter(self._tiers)))

    def _choose_tier(self, tier: str) -> None:
        """It opens at the first level that is not solved."""
        self._tier = tier
        unsolved = (at for at, entry in enumerate(self._tiers[tier]) if not is_solved(entry, self.context.progress))
        self._gallery.show(next(unsolved, 0))

    def draw(self, frame: Frame) -> None:
        kind = self.district
        is_classic = self._pack == CLASSIC
        head, body = self.draw_head(frame, KINDS[kind].short_title if is_classic else Command.SHOWPIECES.label)
        if not is_classic:
            choice(frame, cut_right(head, 320), Command.KIND, self._kinds, kind, self._choose_kind, Style.NIGHT)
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
        done = standing(self._tiers[tier], self.context.progress)
        title = SECTION_TITLES[tier]
        control = Control(Command.TIER, rect, partial(self._choose_tier, tier), tier, title)
        ink = face(frame, control, Style.PRIMARY if tier == self._tier else Style.NIGHT)
        frame.text(title, (rect.centerx, rect.y + 17), BODY, ink, bold=True, anchor="center")
        frame.text(solved_caption(done), (rect.centerx, rect.y + 36), SMALL, ink, anchor="center")
        if done.solved == done.levels:
            frame.icon("trophy", (rect.x + 20, rect.centery), 20, frame.theme.star)

    def _draw_level(self, frame: Frame, rect: FRect, entry: Entry) -> None:
        progress = self.context.progress
        theme = frame.theme
        stars = progress.stars.get(entry.key, 0)
        best = progress.best_seconds.get(entry.key)
        play = self.context.link(Route.BOARD, entry)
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
        self._gallery.draw_entry(frame, inner, entry, progress)
