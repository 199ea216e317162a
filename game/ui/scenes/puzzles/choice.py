"""Puzzles: a kind, a tier, and play. It leads on to the numbered levels, the showpieces and unfinished boards."""

from functools import partial

from game.content.packs import CLASSIC, SHOWPIECES
from game.modes.puzzles import chosen_tier, first_board, random_board
from game.play.game import Game
from game.play.mode import GeneratedBoard, size_caption
from game.rules.kinds import KINDS, Kind, kind_heading
from game.rules.tiers import TIER_TITLES
from game.settings import DAILY_KINDS
from game.ui.board.rule_cards import sample_board
from game.ui.cards.gallery import Thumbnails
from game.ui.cards.shelf import Label, Shelf, draw_empty_shelf
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import GAP, HEADING, PAD, SMALL
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog, Page
from game.ui.scenes.puzzles.level_map import LevelMapScene
from game.ui.widgets.buttons import Style, button, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_EXPERTS_TIER = "hard"


def _draw_kind(frame: Frame, control: Control, kind: Kind, thumbnails: Thumbnails) -> None:
    face(frame, control, Style.CARD)
    inner = inset(control.rect, GAP * 1.5)
    thumbnails.draw(frame, cut_left(inner, min(inner.h, inner.w * 0.42), GAP * 1.5), *sample_board(kind))
    inner = centred(inner, inner.w, 100)
    frame.text(kind.short_title, cut_top(inner, 22, 2).midleft, HEADING, bold=True, width=inner.w)
    if kind.adds:
        frame.text(kind.title, cut_top(inner, 16, 2).midleft, SMALL, frame.theme.accent, bold=True, width=inner.w)
    frame.paragraph(kind.motto, inner, SMALL + 1, frame.theme.muted)


class PuzzlesScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._thumbnails = Thumbnails()
        self.resume()

    @property
    def _tier(self) -> str:
        return chosen_tier(self.district, self.context.settings, self.context.progress)

    def resume(self) -> None:
        self.district = self.context.settings.kind
        self._board = first_board(self.district, self._tier, self.context.progress)
        self.orders = {self._board.spec: 1} if isinstance(self._board, GeneratedBoard) else {}

    def _choose(self, **choices: object) -> None:
        self.context.store.change_settings(**choices)
        self.resume()

    def _choose_tier(self, tier: str) -> None:
        self._choose(tiers=self.context.settings.tiers | {self.district: tier})

    def draw(self, frame: Frame) -> None:
        link = self.context.link
        head, body = self.draw_head(frame, Command.PUZZLES.label, 1000)
        shelves = {
            Command.LEVELS: link(LevelMapScene, self.district, CLASSIC, self._tier),
            Command.SHOWPIECES: link(LevelMapScene, self.district, SHOWPIECES, self._tier),
            Command.UNFINISHED: link(UnfinishedScene),
        }
        for (command, action), rect in zip(shelves.items(), table(cut_right(head, 450), len(shelves))):
            button(frame, Control(command, rect, action), Style.NIGHT)
        body.h = min(body.h, 560)
        play = Control(Command.PLAY, centred(cut_bottom(body, 60, PAD * 1.5), 320, 60), link(Route.BOARD, self._board))
        tiers = cut_bottom(body, 48, PAD * 1.5)
        for kind, rect in zip(KINDS.values(), rows_of(body, len(KINDS), 2, PAD)):
            if kind.name == self.district:
                frame.box(rect.inflate(10, 12).move(0, 1), frame.theme.gold, radius=18)
            control = Control(Command.KIND, rect, partial(self._choose, kind=kind.name), kind.name, kind.title)
            _draw_kind(frame, control, kind, self._thumbnails)
        choice(frame, tiers, Command.TIER, TIER_TITLES, self._tier, self._choose_tier, Style.NIGHT)
        button(frame, play, Style.GOLD, size=HEADING + 4)


class ExpertScene(Dialog):
    """It leads past the lessons to a hard board."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, 640, 250)
        self._thumbnails = Thumbnails()

    def _play(self, kind: str) -> None:
        context = self.context
        context.store.change_settings(
            kind=kind, tiers=dict.fromkeys(KINDS, _EXPERTS_TIER), daily_kind=kind, tough_daily=True
        )
        context.store.update(lambda progress: progress.with_lessons(*KINDS))
        context.go(Route.BOARD, random_board(kind, _EXPERTS_TIER, context.progress, context.random))

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, _("Straight to a hard board"))
        frame.box(body, frame.theme.background, 14)
        for name, rect in zip(DAILY_KINDS, table(inset(body, GAP * 1.25), len(DAILY_KINDS), gap=GAP * 1.5)):
            control = Control(Command.KIND, rect, partial(self._play, name), name, KINDS[name].title)
            _draw_kind(frame, control, KINDS[name], self._thumbnails)


def _unfinished_label(context: Context, key: str, game: Game | None) -> Label:
    play = context.link(Route.SAVED_GAME, key)
    if game is None:
        return Label(verbatim("…"), [], play)
    title = verbatim(game.puzzle.title) if game.puzzle.title else kind_heading(game.puzzle)
    return Label(title, [game.mode.caption, size_caption(game.puzzle.cols, game.puzzle.rows)], play)


class UnfinishedScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = Shelf(context, partial(_unfinished_label, context))

    def draw(self, frame: Frame) -> None:
        _head, body = self.draw_head(frame, _("Unfinished boards"))
        if keys := self.context.progress.unfinished:
            self._shelf.draw(frame, body, keys[::-1])
        else:
            words = _("Nothing is left unfinished. Any board that you begin and leave will wait for you here.")
            draw_empty_shelf(frame, body, "check", words)
