"""The title screen: the town, one big button, today's daily and a puzzle picked at random."""

import math
from random import Random

from pygame import FRect

from game.content.chapters import chapters
from game.content.packs import Entry
from game.modes.daily import DailyMode
from game.play.game import Game
from game.progression import journey
from game.progression.next_level import random_unsolved
from game.progression.rewards import stars_of
from game.progression.streak import streak_caption
from game.rules.kinds import KINDS, kind_title_of
from game.rules.puzzle import Puzzle
from game.ui import routes
from game.ui.board.rule_cards import sample_board
from game.ui.captions import daily_streak, level_caption
from game.ui.cards.destinations import destinations, draw_destination
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, SMALL, TITLE
from game.ui.scenes.base.scene import Scene
from game.ui.sounds import Tune
from game.ui.town.guide import draw_floating_guide
from game.ui.town.logo import wordmark
from game.ui.town.sky import draw_sky
from game.ui.town.street import draw_house, draw_pavement, draw_smoke, lots, middle_near
from game.ui.widgets.buttons import Style, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim

_WIDEST = 1040


def _draw_logo(frame: Frame, space: FRect) -> FRect:
    """Draws the name with the guide and the motto, and returns the name's box."""
    size = min(104, space.h * 0.16, space.w * 0.088)
    logo = frame.place(wordmark(frame.pixels(size)), (space.centerx + size * 0.5, space.y + space.h * 0.16))
    draw_floating_guide(frame, (logo.x - size * 0.62, logo.centery - 4), size * 1.2)
    motto = _("Solve a puzzle, light a window, wake the town.")
    frame.text(motto, (space.centerx, logo.bottom + 10), BODY + 2, frame.theme.on_sky, anchor="center")
    return logo


class TitleScene(Scene):
    draws_own_sky = True
    tune = Tune.TITLE

    def __init__(self, context: Context, random: Random) -> None:
        super().__init__(context)
        self._random = random
        self._thumbnails = Thumbnails()
        self._chapter = journey.next_chapter(context.store.progress)
        self.district = self._chapter.kind
        self._daily = DailyMode(context.clock.today, is_easy=True)
        self._left: Game | None = None  # The board that was on screen last, if it is unfinished.
        self.pick: Entry | None = None
        if (key := context.store.progress.current) in context.store.progress.unfinished:
            context.store.fetch_game(key, self._take_left)

    def _take_left(self, game: Game | None) -> None:
        self._left = game if game and game.is_unfinished else None

    def _fill_in(self) -> None:
        """This comes after the first frame, which does not wait for the houses or the puzzles."""
        self.pick = random_unsolved(self.district, self.context.store.progress, self._random)
        self.context.announce_rewards()

    def update(self) -> None:
        easy = DailyMode(self.context.clock.today, is_easy=True)
        main = DailyMode(self.context.clock.today, is_easy=False)
        daily = main if easy.is_solved(self.district, self.context.store.progress) else easy
        if self.pick and (daily != self._daily or not self.orders):
            self._daily = daily
            self.orders = {each.board_of(self.district).spec: 1 for each in (daily, main)}
            self.context.redraw()

    def draw(self, frame: Frame) -> None:
        progress = self.context.store.progress
        space = centred(inset(frame.rect, PAD), _WIDEST, math.inf)
        tiles = cut_bottom(space, min(108, frame.rect.h * 0.15), PAD + 6)
        draw_sky(frame, self.district, journey.dawn_over(self.district, progress), space.bottom)
        self._draw_street(frame, FRect(0, 0, frame.rect.w, space.h * 0.33).move_to(bottom=space.bottom))
        self._draw_corners(frame, cut_top(inset(frame.rect, PAD), BUTTON))
        logo = _draw_logo(frame, space)
        row = centred(space, 900, min(210, space.h * 0.33)).move_to(top=logo.bottom + 34)
        width = min(row.h * 0.95, row.w * 0.22)
        self._draw_daily(frame, cut_left(row, width, PAD))
        self._draw_pick(frame, cut_right(row, width, PAD))
        self._draw_big_button(frame, centred(row, 360, 92).move_to(top=row.y + row.h * 0.08))
        places = destinations(self.district)
        for place, rect in zip(places, table(tiles, len(places), gap=GAP * 1.25)):
            count = len(progress.unfinished) if place.command is Command.UNFINISHED else 0
            draw_destination(frame, rect, place, self.context.link(place.route), count)
        if self.pick is None:
            frame.deferred_work.append(self._fill_in)

    def _draw_street(self, frame: Frame, area: FRect) -> None:
        progress = self.context.store.progress
        street = chapters(self.district)
        if self.pick:  # The first frame goes without the houses.
            for lot in lots(street, area, middle_near(street, area, self._chapter.place)):
                draw_house(frame, lot, progress)
                if journey.is_lit(lot.chapter, progress):
                    draw_smoke(frame, lot)
        draw_pavement(frame, self.district, area.bottom)

    def _draw_corners(self, frame: Frame, row: FRect) -> None:
        link = self.context.link
        rect = cut_left(row, 104)
        tip = _("Your stars and what they unlock")
        ink = face(frame, Control(Command.REWARDS, rect, link(routes.Rewards()), tip=tip), Style.NIGHT, radius=20)
        frame.star((rect.x + 24, rect.centery), 24, is_earned=True)
        stars = verbatim(stars_of(self.context.store.progress))
        frame.text(stars, (rect.x + 66, rect.centery), HEADING, ink, bold=True, anchor="center", width=54)
        icon_button(frame, Control(Command.STATISTICS, cut_left(row, 44), link(routes.Statistics())), Style.NIGHT)
        for command, action in (
            (Command.QUIT, link(routes.Quit())),
            (Command.SETTINGS, link(routes.Settings())),
            (Command.HELP, lambda: self.context.go(routes.Help(sample_board(KINDS[self.district])[0]))),
        ):
            icon_button(frame, Control(command, cut_right(row, 44), action), Style.NIGHT)

    def _way_on(self) -> tuple[Words, Words, routes.Route]:
        """Returns the big button's label, the line under that, and where it leads."""
        progress = self.context.store.progress
        chapter = self._chapter
        if game := self._left:
            words = _("{kind} · {name}", kind=kind_title_of(game.puzzle), name=game.mode.caption)
            return _("Continue"), words, routes.SavedGame(game.puzzle.key)
        kind = KINDS[chapter.kind].title
        if not any(journey.is_begun(each, progress) for each in chapters()):
            return _("Start the Journey"), _("Learn {kind} as you play", kind=kind), routes.IntoChapter(chapter)
        words = _("{kind} · {name}", kind=kind, name=level_caption(journey.next_in(chapter, progress)))
        return _("Continue the Journey"), words, routes.IntoChapter(chapter)

    def _draw_big_button(self, frame: Frame, rect: FRect) -> None:
        label, words, route = self._way_on()
        ink = face(frame, Control(Command.PLAY, rect, self.context.link(route), label=label), Style.GOLD, radius=22)
        frame.text(
            label, (rect.centerx, rect.centery - 13), TITLE + 4, ink, bold=True, anchor="center", width=rect.w - 30
        )
        frame.text(words, (rect.centerx, rect.centery + 22), BODY, ink, anchor="center", width=rect.w - 30)

    def _draw_card(self, frame: Frame, control: Control, icon: str, foot: Words, puzzle: Puzzle | None) -> None:
        theme = frame.theme
        inner = inset(control.rect, GAP * 1.25)
        face(frame, control, Style.CARD)
        title = control.label or control.command.label
        frame.text(title, cut_top(inner, 18, gap=6).center, BODY + 2, bold=True, anchor="center", width=inner.w)
        line = cut_bottom(inner, 16, gap=6)
        text = frame.text(
            foot, (line.centerx + 10, line.centery), SMALL, theme.muted, anchor="center", width=line.w - 20
        )
        frame.icon(icon, (text.x - 11, line.centery), 16, theme.hint)
        self._thumbnails.draw_when_made(frame, inner, puzzle, guide_size=56)

    def _draw_daily(self, frame: Frame, rect: FRect) -> None:
        daily = self._daily
        context = self.context
        board = daily.board_of(self.district)
        level = context.pool.first(board.spec)
        is_done = daily.is_solved(self.district, context.store.progress)
        route = routes.Dailies() if is_done else routes.Generated(board)
        control = Control(Command.OPEN_DAILY, rect, context.link(route), label=_("Solved today") if is_done else None)
        self._draw_card(frame, control, "flame", streak_caption(daily_streak(context)), level.puzzle if level else None)

    def _draw_pick(self, frame: Frame, rect: FRect) -> None:
        pick = self.pick
        command = Command.RANDOM_LEVEL
        route = routes.PackLevel(pick) if pick else routes.RandomLevel(self.district)
        control = Control(command, rect, self.context.link(route))
        caption = level_caption(pick) if pick else verbatim("…")
        self._draw_card(frame, control, command.icon, caption, pick.puzzle if pick else None)
