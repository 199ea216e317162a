"""Starts endless play at the player's level, or at a size, tier and theme of their own choice."""

from pygame import FRect

from game.generate.quick_choices import sizes_for, themes_at, tiers_for
from game.generate.themes import THEME_NAMES
from game.modes.endless import endless_board, fitted_board
from game.play.mode import size_caption
from game.play.puzzle_pool import PuzzleSpec
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_TITLES
from game.ui import routes
from game.ui.captions import kind_titles
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, SMALL, TITLE
from game.ui.scenes.base.pages import Page
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, pgettext


class EndlessScene(Page):
    def __init__(self, context: Context, kind: str) -> None:
        super().__init__(context)
        self._thumbnails = Thumbnails()
        self._is_own_choice = False
        self._choose_kind(kind)

    @property
    def _sizes(self) -> list[tuple[int, int]]:
        """These are the sizes at which the chosen tier can be had."""
        kind = KINDS[self.district]
        tier = self.context.settings.endless_tier
        return [size for size in sizes_for(kind) if tier in tiers_for(kind, *size)]

    def _choose_kind(self, kind: str) -> None:
        self.district = kind
        settings = self.context.settings
        size = min(self._sizes, key=lambda size: abs(size[0] - settings.endless_side))
        spec = PuzzleSpec(kind, *size, settings.endless_tier).with_theme(settings.endless_theme)
        self._board = endless_board(spec) if self._is_own_choice else fitted_board(kind, self.context.store.progress)
        self.orders = {self._board.spec: 1}

    def _switch(self) -> None:
        self._is_own_choice = not self._is_own_choice
        self._choose_kind(self.district)

    def _choose(self, **settings: object) -> None:
        self.context.store.change_settings(**settings)
        self._choose_kind(self.district)

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, _("Endless"), 980 if self._is_own_choice else 760)
        if best := int(self.context.store.progress.totals.get("endless_run", 0)):
            words = _("Your longest run: {length}", length=best)
            frame.text(words, head.midright, HEADING, frame.theme.gold, bold=True, anchor="midright", width=head.w)
        card = body.move_to(h=min(body.h, 560 if self._is_own_choice else 400))
        frame.card(card)
        inner = inset(card, PAD * 1.25)
        if self._is_own_choice:
            self._draw_choices(frame, inner)
        else:
            self._draw_offer(frame, inner)

    def _draw_buttons(self, frame: Frame, space: FRect, other: Command) -> None:
        button(frame, Control(other, centred(cut_bottom(space, BUTTON - 4), 280, BUTTON), self._switch), Style.QUIET)
        start = self.context.link(routes.Generated(self._board))
        control = Control(Command.NEXT, centred(cut_bottom(space, 56), 280, 56), start, label=_("Start"))
        button(frame, control, Style.GOLD, "play", HEADING + 2)

    def _draw_offer(self, frame: Frame, space: FRect) -> None:
        self._draw_first(frame, cut_left(space, space.w * 0.46, PAD * 1.25))
        self._draw_buttons(frame, space, Command.OWN_CHOICE)
        words = _("{kind}, at your level", kind=KINDS[self.district].title)
        frame.text(words, cut_top(space, 70).center, TITLE - 2, bold=True, anchor="center", width=space.w)
        words = _("Fresh puzzles that grow with you. Each win plants a flower in the town.")
        frame.paragraph(words, space, BODY + 2, frame.theme.muted, centred=True)

    def _draw_choices(self, frame: Frame, space: FRect) -> None:
        kind = KINDS[self.district]
        spec = self._board.spec

        def row(command: Command) -> tuple[Frame, FRect, Command]:
            frame.text(command.label, cut_top(space, 20, 4).midleft, BODY + 1, bold=True)
            return frame, cut_top(space, BUTTON, PAD), command

        choice(*row(Command.KIND), kind_titles(), kind.name, self._choose_kind)
        sizes = {size: size_caption(*size) for size in sizes_for(kind)}
        choice(
            *row(Command.SIZE), sizes, (spec.cols, spec.rows), lambda size: self._choose(endless_side=size[0]),
            usable=self._sizes.__contains__,
        )  # fmt: skip
        self._draw_first(frame, cut_right(space, space.w * 0.36, PAD * 1.25))
        choice(*row(Command.TIER), TIER_TITLES, spec.tier, lambda tier: self._choose(endless_tier=tier))
        themes = {"": pgettext("theme", "Any")} | {str(each): name for each, name in THEME_NAMES.items()}
        offered = ("", *themes_at(kind, spec.cols, spec.rows, spec.tier))
        choice(
            *row(Command.BOARD_THEME), themes, spec.theme or "", lambda name: self._choose(endless_theme=name),
            usable=offered.__contains__,
        )  # fmt: skip
        if len(offered) < len(themes):
            words = _("A grey theme needs another size or tier. Most start at 8×8, easy.")
            frame.text(words, (space.x, space.y - 2), SMALL, frame.theme.muted, width=space.w)
        self._draw_buttons(frame, space, Command.MY_LEVEL)

    def _draw_first(self, frame: Frame, rect: FRect) -> None:
        frame.box(rect, frame.theme.background, 12)
        level = self.context.pool.first(self._board.spec)
        self._thumbnails.draw_when_made(frame, inset(rect, 2 * GAP), level.puzzle if level else None, guide_size=80)
