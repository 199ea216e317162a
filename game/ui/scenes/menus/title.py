"""The title screen: the one thing to do next, today's daily and a puzzle picked at random. The menu has the rest."""

import math
from random import Random

from pygame import FRect

from game.content.chapters import chapters
from game.content.packs import Entry
from game.modes.daily import daily_of
from game.modes.endless import fitted_board
from game.play.game import Game
from game.play.mode import GeneratedBoard
from game.progression import journey
from game.progression.drills import due_drills
from game.progression.picker import lucky_level
from game.progression.streak import streak_caption
from game.progression.town import is_town_awake
from game.rules.kinds import KINDS, kind_title_of
from game.rules.tiers import TIER_TITLES
from game.ui import routes
from game.ui.captions import daily_streak, level_caption
from game.ui.cards.daily_card import DailyCard
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BODY, BUTTON, GAP, PAD, SMALL, TITLE
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.menus.greetings import Greeting, greeting_for
from game.ui.sounds import Tune
from game.ui.town.guide import draw_floating_guide
from game.ui.town.life import draw_street
from game.ui.town.logo import wordmark
from game.ui.town.residents import resident_of
from game.ui.town.sky import draw_sky
from game.ui.town.street import draw_pavement, lots, middle_near
from game.ui.widgets.bubble import draw_speech
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import draw_count
from game.words import Words, _, verbatim

_WIDEST = 1040
_WINS_WITHOUT_THE_JOURNEY = 5


def _draw_logo(frame: Frame, space: FRect) -> FRect:
    """Draws the name with the guide and the motto, and returns the name's box."""
    size = min(104, space.h * 0.16, space.w * 0.088)
    logo = frame.place(wordmark(frame.pixels(size)), (space.centerx + size * 0.5, space.y + space.h * 0.16))
    draw_floating_guide(frame, (logo.x - size * 0.62, logo.centery - 4), size * 1.2)
    motto = _("Solve a puzzle, light a window, wake the town.")
    frame.text(motto, (space.centerx, logo.bottom + 10), BODY + 2, frame.theme.on_sky, anchor="center")
    return logo


def _draw_card(frame: Frame, control: Control, icon: str, foot: Words) -> FRect:
    """Returns the space for its board."""
    theme = frame.theme
    inner = inset(control.rect, GAP * 1.25)
    face(frame, control, Style.CARD)
    title = control.label or control.command.label
    frame.text(title, cut_top(inner, 18, gap=6).center, BODY + 2, bold=True, anchor="center", width=inner.w)
    line = cut_bottom(inner, 16, gap=6)
    text = frame.text(foot, (line.centerx + 10, line.centery), SMALL, theme.muted, anchor="center", width=line.w - 20)
    frame.icon(icon, (text.x - 11, line.centery), 16, theme.hint)
    return inner


class TitleScene(Scene):
    draws_own_sky = True
    tune = Tune.TITLE

    def __init__(self, context: Context, random: Random) -> None:
        super().__init__(context)
        self._random = random
        self._thumbnails = Thumbnails()
        self._chapter = journey.next_chapter(context.store.progress)
        self.district = self._chapter.kind
        self._house_in_view = self._chapter  # The last that was lit, once that is known.
        self.greeting: Greeting | None = None
        self._left: Game | None = None  # The board that was on screen last, if it is unfinished.
        self.pick: Entry | None = None
        self.daily: DailyCard | None = None
        self._endless: GeneratedBoard | None = None  # For a player who has no Journey to go on with.
        self._filled_in_for: object = None
        if (key := context.store.progress.current) in context.store.progress.unfinished:
            context.store.fetch_game(key, self._take_left)

    def _take_left(self, game: Game | None) -> None:
        self._left = game if game and game.is_unfinished else None

    @property
    def _standing(self) -> object:
        """The picks depend on this. It changes at midnight, and when old saves or a backup have been taken in."""
        progress = self.context.store.progress
        return (
            self.context.clock.today,
            progress.ratings.copy(),
            progress.needed_unaided.copy(),
            len(progress.daily_games),
        )

    def _fill_in(self) -> None:
        """This comes after the first frame, which does not wait for the houses or the puzzles."""
        progress = self.context.store.progress
        self._filled_in_for = self._standing
        self._chapter = journey.next_chapter(progress)
        lit = [chapter for chapter in chapters() if journey.is_lit(chapter, progress)]
        lit_nearby = [chapter for chapter in lit if chapter.kind == self._chapter.kind]
        self._house_in_view = (lit_nearby or lit or [self._chapter])[-1]
        self.district = self._house_in_view.kind
        kinds = {chapter.kind: progress.rating(chapter.kind).boards for chapter in chapters()}
        kind = self._chapter.kind if self._has_begun else max(kinds, key=kinds.__getitem__)
        self.pick = lucky_level(kind, progress, self._random)
        self.daily = DailyCard(self.context, daily_of(self.context.clock.today, progress), self._thumbnails)
        today = self.context.clock.today
        self.greeting = greeting_for(kind, progress, self.context.settings, today, self.daily.is_solved)
        plays_elsewhere = not self._has_begun and len(progress.stars) >= _WINS_WITHOUT_THE_JOURNEY
        self._endless = fitted_board(kind, progress) if plays_elsewhere or is_town_awake(progress) else None
        self.context.announce_rewards()
        self.context.redraw()

    @property
    def _has_begun(self) -> bool:
        return any(journey.is_begun(chapter, self.context.store.progress) for chapter in chapters())

    def update(self) -> None:
        if self.daily:
            self.orders = {**self.daily.orders, **({self._endless.spec: 1} if self._endless else {})}
            if self._filled_in_for != self._standing:
                self._fill_in()

    def draw(self, frame: Frame) -> None:
        progress = self.context.store.progress
        space = centred(inset(frame.rect, PAD), _WIDEST, math.inf)
        ground = frame.rect.bottom - 26
        draw_sky(frame, self.district, journey.dawn_over(self.district, progress), ground)
        logo = _draw_logo(frame, space)
        row = centred(space, 900, min(214, space.h * 0.33)).move_to(top=logo.bottom + 34)
        self._draw_street(
            frame, FRect(0, 0, frame.rect.w, (ground - row.bottom + 50) // 8 * 8).move_to(bottom=ground), row
        )
        self._draw_menu_button(frame, FRect(PAD, PAD, 112, BUTTON))
        width = min(row.h * 0.95, row.w * 0.22)
        self._draw_daily(frame, cut_left(row, width, PAD))
        self._draw_pick(frame, cut_right(row, width, PAD))
        self._draw_big_button(frame, centred(row, 360, 92).move_to(top=row.y + row.h * 0.12))
        if self.pick is None:
            frame.deferred_work.append(self._fill_in)

    def _draw_street(self, frame: Frame, area: FRect, cards: FRect) -> None:
        if self.pick is None:  # The first frame goes without the houses.
            draw_pavement(frame, self.district, area.bottom)
            return
        house = self._house_in_view
        street = chapters(house.kind)
        in_view = list(lots(street, area, middle_near(street, area, house.place)))
        residents = draw_street(frame, area, in_view, self.context.store.progress, ceiling=cards.top)
        houses = FRect(0, 0, area.w, area.bottom - cards.bottom - 4 * PAD).move_to(bottom=area.bottom)
        frame.controls.append(Control(Command.TOWN, houses, self.context.link(routes.Town()), tip=_("Visit the town")))
        if self.greeting and house in residents:
            speech = draw_speech(frame, resident_of(house).name, self.greeting.words, residents[house])
            frame.icon("chevron-right", (speech.right - PAD, speech.y + PAD + GAP), 18, frame.theme.accent)
            frame.controls.append(Control(Command.INVITATION, speech, self.context.link(self.greeting.route)))

    def _draw_menu_button(self, frame: Frame, rect: FRect) -> None:
        progress = self.context.store.progress
        button(frame, Control(Command.MENU, rect, self.context.link(routes.Menu(self.district))), Style.NIGHT)
        draw_count(frame, rect, len(due_drills(progress.drills, self.context.clock.today)))

    def _way_on(self) -> tuple[Words, Words, routes.Route]:
        """Returns the big button's label, the line under that, and where it leads."""
        progress = self.context.store.progress
        chapter = self._chapter
        if game := self._left:
            words = _("{kind} · {name}", kind=kind_title_of(game.puzzle), name=game.mode.caption)
            return _("Continue"), words, routes.SavedGame(game.puzzle.key)
        if board := self._endless:
            return (
                _("Next puzzle"),
                _("{kind}, at your level", kind=KINDS[board.spec.kind].title),
                routes.Generated(board),
            )
        kind = KINDS[chapter.kind].title
        if not self._has_begun:
            return _("Start the Journey"), _("Learn {kind} as you play", kind=kind), routes.IntoChapter(chapter)
        words = _("{kind} · {name}", kind=kind, name=level_caption(journey.board_to_play(chapter, progress)))
        return _("Continue the Journey"), words, routes.IntoChapter(chapter)

    def _draw_big_button(self, frame: Frame, rect: FRect) -> None:
        label, words, route = self._way_on()
        ink = face(frame, Control(Command.PLAY, rect, self.context.link(route), label=label), Style.GOLD, radius=22)
        frame.text(
            label, (rect.centerx, rect.centery - 13), TITLE + 4, ink, bold=True, anchor="center", width=rect.w - 30
        )
        frame.text(words, (rect.centerx, rect.centery + 22), BODY, ink, anchor="center", width=rect.w - 30)

    def _draw_daily(self, frame: Frame, rect: FRect) -> None:
        card = self.daily
        if card is None:
            frame.card(rect)
            return
        theme = frame.theme
        days = daily_streak(self.context)
        foot = streak_caption(days) if days else _("A new one every day")
        if card.is_solved:
            control = Control(Command.OPEN_DAILY, rect, self.context.link(routes.Dailies()), label=_("Solved today"))
        else:
            control = Control(Command.OPEN_DAILY, rect, self.context.link(card.route))
        inner = _draw_card(frame, control, "flame", _("Begun: go on") if card.is_begun else foot)
        if card.is_solved:
            frame.place(sprites.disc(frame.pixels(30), theme.good), rect.move(-4, 4).topright)
            frame.icon("check", rect.move(-4, 4).topright, 20, theme.card)
        if card.copy_result:
            button(frame, Control(Command.COPY_RESULT, cut_bottom(inner, 28), card.copy_result), size=SMALL)
        card.draw_board(frame, inner)

    def _draw_pick(self, frame: Frame, rect: FRect) -> None:
        pick = self.pick
        command = Command.RANDOM_LEVEL
        route = routes.PackLevel(pick) if pick else routes.RandomLevel(self.district)
        caption = TIER_TITLES[pick.tier] if pick else verbatim("…")
        inner = _draw_card(frame, Control(command, rect, self.context.link(route)), command.icon, caption)
        self._thumbnails.draw_when_made(frame, inner, pick.puzzle if pick else None, guide_size=56)
