"""The title screen, with its four doors. The menu has the rest."""

import math
from itertools import zip_longest

from pygame import FRect

from game.content.chapters import chapters
from game.modes.daily import Daily, solved_dailies, subject_of
from game.modes.puzzles import chosen_tier, random_board
from game.night.bosses import BOSSES
from game.night.nights import NIGHT_KINDS, NIGHTS
from game.play.game import Game
from game.play.mode import BoardToPlay, GeneratedBoard
from game.progression import journey
from game.progression.progress import Progress
from game.progression.streak import streak, streak_caption
from game.rules.kinds import KINDS
from game.rules.tiers import TIER_TITLES
from game.ui.cards.frames import day_picture, draw_framed
from game.ui.cards.gallery import Thumbnails
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.sprites import wordmark
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, SMALL, TITLE
from game.ui.routes import Route
from game.ui.scene import Context, Scene
from game.ui.sounds import Tune
from game.ui.town.guide import draw_floating_guide
from game.ui.town.night import draw_art
from game.ui.town.residents import Pose, draw_figure, resident_of
from game.ui.town.sky import draw_sky
from game.ui.town.street import draw_pavement, draw_street, lots, middle_near
from game.ui.widgets.buttons import Style, button, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _

_WIDEST = 1040
_LATEST_PICTURES = 5
_CHOOSING = 30  # The height of the small button under a door.


def go_home(context: Context) -> Scene:
    context.close_all()
    return TitleScene(context)


def _motto_for(progress: Progress) -> Words:
    """Once there is a picture, it says how far the player has come."""
    pictures = [entry for chapter in chapters() for entry in chapter.pictures if journey.is_solved(entry, progress)]
    if not (count := len(pictures) + len(solved_dailies(progress))):
        return _("Solve a puzzle, light a window, wake the town.")
    awake = sum(journey.is_lit(chapter, progress) for chapter in chapters())
    return _("Awake: {awake} of {all} · Pictures: {count}", awake=awake, all=len(chapters()), count=count)


def _draw_logo(frame: Frame, space: FRect, motto: Words) -> FRect:
    """Draws the name with the guide and the motto, and returns the name's box."""
    size = min(104, space.h * 0.15, space.w * 0.088)
    logo = frame.place(wordmark(frame.pixels(size)), (space.centerx + size * 0.5, space.y + space.h * 0.13))
    draw_floating_guide(frame, (logo.x - size * 0.62, logo.centery - 4), size * 1.2)
    frame.text(motto, (space.centerx, logo.bottom + 10), BODY + 2, frame.theme.on_sky, anchor="center")
    return logo


def _draw_door(frame: Frame, control: Control, foot: Words) -> FRect:
    """Returns the space for its picture."""
    inner = inset(control.rect, GAP * 1.25)
    face(frame, control, Style.CARD)
    frame.text(control.command.label, cut_top(inner, 20, 6).center, HEADING, bold=True, anchor="center", width=inner.w)
    frame.text(foot, cut_bottom(inner, 16, 6).center, SMALL, frame.theme.muted, anchor="center", width=inner.w)
    return inner


class TitleScene(Scene):
    draws_own_sky = True
    tune = Tune.TITLE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._thumbnails = Thumbnails()
        self._chapter = journey.next_chapter(context.progress)
        self._motto = _motto_for(context.progress)
        self.district = self._chapter.kind
        self._left: Game | None = None  # The board that was on screen last, if it is unfinished.
        self.pick: BoardToPlay | None = None
        self._picked_for: object = None
        if (key := context.progress.current) in context.progress.unfinished:
            context.store.fetch_game(key, self._take_left)

    def _take_left(self, game: Game | None) -> None:
        self._left = game if game and game.is_unfinished else None

    @property
    def _daily(self) -> Daily:
        return Daily.chosen(self.context.clock.today, self.context.settings)

    @property
    def _choice(self) -> tuple[str, str]:
        settings = self.context.settings
        return settings.kind, chosen_tier(settings.kind, settings, self.context.progress)

    @property
    def _standing(self) -> object:
        """It changes with the player's choices, and when old saves or a backup have been taken in."""
        return self._choice, self.context.progress.wins

    def _fill_in(self) -> None:
        """This comes after the first frame, which does not wait for the houses or the puzzles."""
        context = self.context
        self._picked_for = self._standing
        self._chapter = journey.next_chapter(context.progress)
        self._motto = _motto_for(context.progress)
        self.district = self._chapter.kind
        self.pick = random_board(*self._choice, context.progress, context.random)
        self.orders = {self.pick.spec: 1} if isinstance(self.pick, GeneratedBoard) else {}
        context.redraw()

    def update(self) -> None:
        if self.pick and self._picked_for != self._standing:
            self._fill_in()

    def draw(self, frame: Frame) -> None:
        space = centred(inset(frame.rect, PAD), _WIDEST, math.inf)
        ground = frame.rect.bottom - 26
        draw_sky(frame, self.district, journey.dawn_over(self.district, self.context.progress), ground)
        logo = _draw_logo(frame, space, self._motto)
        row = centred(space, 960, min(250, space.h * 0.4)).move_to(top=logo.bottom + 34)
        street = FRect(0, 0, frame.rect.w, min(420, ground - row.bottom - GAP) // 8 * 8).move_to(bottom=ground)
        self._draw_street(frame, street)
        menu = Control(Command.MENU, FRect(PAD, PAD, 112, BUTTON), self.context.link(Route.MENU, self.district))
        button(frame, menu, Style.NIGHT)
        self._draw_journey(frame, cut_left(row, row.w * 0.36, PAD))
        today, puzzles, night = table(row, 3, gap=PAD * 0.75)
        self._draw_today(frame, today)
        self._draw_puzzles(frame, puzzles)
        self._draw_night_run(frame, night)
        if self.pick is None:
            frame.deferred_work.append(self._fill_in)

    def _draw_street(self, frame: Frame, area: FRect) -> None:
        if self.pick is None:  # The first frame goes without the houses.
            draw_pavement(frame, self.district, area.bottom)
            return
        street = chapters(self.district)
        in_view = list(lots(street, area, middle_near(street, area, self._chapter.place)))
        draw_street(frame, area, in_view, self.context.progress, ceiling=area.top)
        frame.controls.append(Control(Command.TOWN, area, self.context.link(Route.TOWN), tip=_("Visit the town")))

    def _draw_small_button(self, frame: Frame, door: FRect, command: Command, route: Route) -> None:
        control = Control(command, cut_bottom(door, _CHOOSING), self.context.link(route))
        button(frame, control, Style.NIGHT, icon="", size=BODY - 1)

    def _draw_journey(self, frame: Frame, rect: FRect) -> None:
        progress = self.context.progress
        chapter = self._chapter
        resident = resident_of(chapter)
        if progress.stars or self.context.settings.tiers:
            self._draw_small_button(frame, rect, Command.TOWN, Route.TOWN)
        else:
            self._draw_small_button(frame, rect, Command.EXPERT, Route.EXPERT)
        is_awake = journey.is_lit(chapter, progress)
        left = self._left.mode if self._left else None
        go_on = self.context.link(Route.CHAPTER, chapter, left.entry if left and left.chapter == chapter else None)
        ink = face(frame, Control(Command.JOURNEY, rect, go_on), Style.GOLD, radius=18)
        inner = inset(rect, GAP * 1.25)
        title = cut_top(inner, 38, 2)
        frame.text(Command.JOURNEY.label, title.center, TITLE + 6, ink, bold=True, anchor="center", width=inner.w)
        words = chapter.title if is_awake else _("Wake {name}", name=resident.name)
        frame.text(words, cut_bottom(inner, 20, 6).center, BODY + 2, ink, bold=True, anchor="center", width=inner.w)
        if self.pick:
            draw_figure(frame, resident.figure, inner.midbottom, inner.h, Pose.WAVING if is_awake else Pose.ASLEEP)

    def _draw_today(self, frame: Frame, rect: FRect) -> None:
        context = self.context
        days = streak(context.progress.streak_days, context.clock.today)
        self._draw_small_button(frame, rect, Command.CHOOSE_DAILY, Route.TODAY)
        control = Control(Command.TODAY, rect, context.link(Route.DAILY, self._daily))
        inner = _draw_door(frame, control, streak_caption(days) if days else subject_of(context.clock.today))
        if self.pick:
            solved = sorted(solved_dailies(context.progress).items())[-_LATEST_PICTURES:]
            latest = [day_picture(dailies, context.progress) for _day, dailies in solved]
            shelf = table(cut_bottom(inner, inner.w / _LATEST_PICTURES, 6), _LATEST_PICTURES, gap=2) if latest else []
            for entry, place in zip_longest(latest, shelf):
                draw_framed(frame, place, entry, context.progress)
            self._thumbnails.draw_entry(frame, inner, self._daily.entry, context.progress)

    def _draw_puzzles(self, frame: Frame, rect: FRect) -> None:
        context = self.context
        self._draw_small_button(frame, rect, Command.CHOOSE_PUZZLE, Route.PUZZLES)
        if (game := self._left) and not (game.mode.chapter or game.mode.day == context.clock.today):
            control = Control(Command.PUZZLES, rect, context.link(Route.SAVED_GAME, game.puzzle.key))
            self._thumbnails.draw(frame, _draw_door(frame, control, _("Continue")), game.puzzle, game.marks)
            return
        kind, tier = self._choice
        control = Control(Command.PUZZLES, rect, context.link(Route.BOARD, self.pick) if self.pick else None)
        inner = _draw_door(frame, control, _("{kind} · {name}", kind=KINDS[kind].short_title, name=TIER_TITLES[tier]))
        if isinstance(self.pick, GeneratedBoard):
            self._thumbnails.draw_new(frame, inner, context.pool.first(self.pick.spec))
        elif self.pick:
            self._thumbnails.draw_entry(frame, inner, self.pick, context.progress)

    def _draw_night_run(self, frame: Frame, rect: FRect) -> None:
        self._draw_small_button(frame, rect, Command.CHOOSE_NIGHT, Route.NIGHTS)
        control = Control(Command.NIGHT_RUN, rect, self.context.link(Route.NIGHT_RUN))
        won = max(map(self.context.progress.nights_won, NIGHT_KINDS))
        foot = _("Night {number} awaits", number=won + 1) if 0 < won < len(NIGHTS) else _("Chains and bosses")
        inner = _draw_door(frame, control, foot)
        poster = centred(inner, min(inner.size), min(inner.size))
        frame.box(poster, frame.theme.night, 8)
        if self.pick:
            boss_of_the_day = list(BOSSES)[self.context.clock.today.toordinal() % len(BOSSES)]
            draw_art(frame, boss_of_the_day, poster.center, poster.h * 0.9, "idle")
