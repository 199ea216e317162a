"""The win. All of it keeps to the side panel, so the finished board stays in view and no stray click hits a button."""

from functools import partial

from pygame import FRect, Vector2

from game.content.packs import Entry
from game.modes.daily import WEEKDAYS, Daily, result_to_share, solved_dailies
from game.modes.puzzles import first_board
from game.play.game import Game
from game.play.scoring import par_seconds
from game.progression.badges import Badge, WinReport
from game.progression.journey import lighting_win
from game.progression.streak import streak, streak_caption
from game.rules.tiers import TIER_NAMES, TIERS
from game.ui.board.glass import MOVING_SECONDS, Reveal
from game.ui.cards.frames import WEEK_HEIGHT, draw_wall, draw_week, week_of
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.motion import NEVER, eased, sprung
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, SMALL, TITLE
from game.ui.panels.town_view import draw_chapter
from game.ui.routes import Route
from game.ui.scenes.base.board import BoardScene
from game.ui.sounds import Sound
from game.ui.town.mosaic import draw_mosaic
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.medal import draw_medal
from game.words import Words, _, clock_text

_STAR_SECONDS = 0.25
_SETTLING_SECONDS = 0.025  # The win's frame repaints the board, the next one finds the way on, and then comes the rest.
_WINDOW_FROM = 1.0
_ADMIRING_SECONDS = Reveal.SECONDS + MOVING_SECONDS  # A picture appears and moves before it flies.
_WINDOW_SECONDS = 0.7
_PRAISE = (  # By the count of stars.
    (_("Finished"),),
    (_("Solved!"),),
    (_("Well done!"), _("Nicely done!"), _("Good work!")),
    (_("Splendid!"), _("Brilliant!"), _("Wonderful!"), _("Dazzling!")),
)


class WinPanel:
    def __init__(self, scene: BoardScene, report: WinReport | None) -> None:
        """A game that was won earlier has no report."""
        self._scene = scene
        self._context = scene.context
        self._game = game = scene.game
        self._chapter = chapter = game.mode.chapter
        self.is_fresh = report is not None
        self._report = report or WinReport(scene.context.progress, scene.context.progress, game.puzzle.key)
        self._won_at = scene.context.clock.now if report else NEVER
        lighting = chapter and lighting_win(chapter, self._context.progress)
        self._wakes = bool(lighting and self._report.is_first and lighting.key == game.puzzle.key)
        self._picture = scene.session.picture
        self._stars_from = Reveal.SECONDS if self._picture else 0
        self._flies_from = _ADMIRING_SECONDS if self._picture else _WINDOW_FROM
        self._onward: tuple[Words, Action] | None = None
        self._cues: dict[float, Sound] = {}

    def _sounds(self) -> dict[float, Sound]:
        """They are listed by the seconds since the win."""
        cues = {self._stars_from + (at + 1) * _STAR_SECONDS: Sound.STAR for at in range(self._game.stars or 0)}
        if self._wakes:
            cues[self._stars_from + _WINDOW_FROM] = Sound.BOSS
        elif self._report.new_badges or self._report.is_best_time:
            cues[self._stars_from + _WINDOW_FROM] = Sound.BADGE if self._report.new_badges else Sound.RECORD
        if self._game.mode.entry and self._report.is_first:
            cues[self._flies_from + _WINDOW_SECONDS] = Sound.WINDOW
        return cues

    def _next_daily(self) -> Daily | None:
        """Whoever is catching up goes on through that week, as far as today."""
        context = self._context
        if (day := self._game.mode.day) is None:
            return None
        solved = solved_dailies(context.progress)
        waiting = (each for each in week_of(day) if day < each <= context.clock.today and each not in solved)
        return next((Daily.chosen(each, context.settings) for each in waiting), None)

    def _way_on(self) -> tuple[Words, Action]:
        link = self._context.link
        chapter = self._chapter
        if chapter and self._wakes:
            return _("Light the house"), link(Route.TOWN, chapter.kind, chapter)
        if daily := self._next_daily():
            return WEEKDAYS[daily.day.weekday()], link(Route.DAILY, daily)
        if board := self._game.mode.next_board(self._scene.situation):
            return _("Try again") if board == self._game.mode.entry else _("Next board"), link(Route.BOARD, board)
        return (_("To the town"), link(Route.TOWN, chapter.kind)) if chapter else (Command.HOME.label, link(Route.HOME))

    def update(self) -> None:
        since = self._context.clock.now - self._won_at
        if self._onward is None and since > 0:
            self._onward = self._way_on()
            self._cues = self._sounds() if self.is_fresh else {}
            self._context.redraw()
        for sound in {self._cues.pop(time) for time in list(self._cues) if time <= since}:
            self._context.sound(sound)

    def _copy_result(self) -> None:
        context = self._context
        result = result_to_share(self._game, context.progress, context.clock.today)
        context.copy(result, _("Your result is copied. It gives nothing away."))

    def _step_up(self, tier: str) -> None:
        context = self._context
        kind = self._game.puzzle.kind
        context.store.change_settings(kind=kind, tiers=context.settings.tiers | {kind: tier})
        context.go(Route.BOARD, first_board(kind, tier, context.progress))

    def draw_buttons(self, frame: Frame, space: FRect) -> None:
        if self._onward is None:
            return
        context = self._context
        game = self._game
        situation = self._scene.situation
        label, go_on = self._onward
        verdict = self._scene.session.analysis.verdict
        review = context.link(Route.REVIEW, game) if verdict and verdict.solutions == 1 else None
        left, right = table(cut_bottom(space, BUTTON - 4, GAP + 2), 2)
        onward = Control(Command.NEXT, cut_bottom(space, 48, GAP + 2), go_on, label=label)
        button(frame, onward, Style.GOLD, size=HEADING)
        again = context.link(Route.GAME, Game(game.puzzle, game.mode))
        button(frame, Control(Command.PLAY_AGAIN, left, again), icon="")
        button(frame, Control(Command.REVIEW, right, review))
        harder = TIERS[TIERS.index(situation.tier) + 1 :]
        if game.mode.day:
            share = self._copy_result if game.stars else None
            button(frame, Control(Command.COPY_RESULT, cut_bottom(space, BUTTON - 4), share))
        elif harder and not self._chapter and context.progress.wins.has_outgrown(game.puzzle.kind, situation.tier):
            label = _("Ready for {tier}?", tier=TIER_NAMES[harder[0]])
            rect = cut_bottom(space, BUTTON - 4)
            button(frame, Control(Command.STEP_UP, rect, partial(self._step_up, harder[0]), label=label), Style.PRIMARY)

    def draw(self, frame: Frame, space: FRect) -> None:
        game = self._game
        if frame.motion(self._won_at, _SETTLING_SECONDS) < 1:
            return
        praise = _PRAISE[game.stars or 0]
        headline = praise[sum(game.puzzle.key.encode()) % len(praise)]
        line = cut_top(space, 34, 2)
        if named := frame.motion(self._won_at + self._stars_from, _STAR_SECONDS):
            name = self._picture.drawing.name if self._picture else headline
            size = round((TITLE if self._picture else HEADING + 7) * (0.6 + 0.4 * sprung(named)))
            frame.text(name, line.center, size, bold=True, anchor="center", width=line.w)
        stars = cut_top(space, 84 if space.h > 280 else 62)
        if named:
            self._draw_stars(frame, stars)
        if remark := self._remark():
            cut_top(space, frame.paragraph(remark, space.move_to(h=64), BODY, frame.theme.hint_text, centred=True))
        for badge in self._report.new_badges[: min(2, max(0, int(space.h // 48)))]:
            self._draw_badge(frame, cut_top(space, 44), badge)
        entry = game.mode.entry
        window = None
        if entry and self._chapter:
            window = draw_chapter(frame, space, self._chapter, entry, self._context.progress, 0 if self._wakes else 1)
        elif (day := game.mode.day) and space.h >= WEEK_HEIGHT:
            window = draw_week(frame, cut_top(space, WEEK_HEIGHT), day, self._context)[day]
        elif entry and not day:
            window = draw_wall(frame, space, entry, self._context.progress)
        if entry and window and self._report.is_first:
            self._draw_flight(frame, entry, window)

    def _draw_stars(self, frame: Frame, rect: FRect) -> None:
        """Each star stands over what it is for."""
        game = self._game
        theme = frame.theme
        difficulty = self._scene.session.analysis.difficulty
        is_unaided = game.is_own_work and not game.helped
        is_quick = (game.stars or 0) > (2 if is_unaided else 1)
        par = _("Quick")
        if not game.is_own_work:
            par = _("Quick, by yourself")
        elif difficulty is not None:
            par = _("Under {time}", time=clock_text(par_seconds(game.puzzle, difficulty)))
        goals = ((_("Solved"), bool(game.stars)), (_("No help"), is_unaided), (par, is_quick))
        earned = 0
        for (name, is_met), place in zip(goals, table(centred(rect, 300, rect.h), 3, gap=2)):
            line = cut_bottom(place, 16, 2)
            frame.text(name, line.center, SMALL, theme.text if is_met else theme.muted, anchor="center", width=line.w)
            frame.star(place.center, place.h, is_earned=False)
            if not is_met:
                continue
            earned += 1
            if share := frame.motion(self._won_at + self._stars_from + earned * _STAR_SECONDS, _STAR_SECONDS):
                frame.star(place.center, place.h * round(10 * sprung(share)) / 10, is_earned=True)

    def _remark(self) -> Words | None:
        game = self._game
        progress = self._context.progress
        if game.saw_solution:
            return _("The solution was shown, so this one earns no stars.")
        if game.came_mostly_solved:
            return _("Most of this one came filled in. Play it again for stars.")
        if not game.is_own_work:
            return _("Hints found most of this one. Play it again for more stars.")
        if game.mode.day == self._context.clock.today:
            days = streak(progress.streak_days, self._context.clock.today)
            return streak_caption(days) if days > 1 else _("Tomorrow has a new picture.")
        if self._report.is_best_time:
            return _("A new best time!")
        seconds = progress.best_seconds.get(game.puzzle.key)
        return None if seconds is None or self._report.is_first else _("Best time {time}", time=clock_text(seconds))

    def _draw_badge(self, frame: Frame, rect: FRect, badge: Badge) -> None:
        if share := frame.motion(self._won_at + self._stars_from + _WINDOW_FROM, _STAR_SECONDS):
            frame.box(rect, frame.theme.background, 12)
            inner = inset(rect, GAP / 2)
            draw_medal(frame, cut_left(inner, 40).center, round(10 * sprung(share)) * 3.8, badge.icon, is_earned=True)
            words = _("New badge: {title}", title=badge.title)
            frame.text(words, (inner.x, inner.centery - 9), BODY, bold=True, width=inner.w)
            frame.text(badge.feat, (inner.x, inner.centery + 10), SMALL, frame.theme.muted, width=inner.w)

    def _draw_flight(self, frame: Frame, entry: Entry, window: FRect) -> None:
        """The mosaic lifts off the board and shrinks into its window."""
        share = frame.motion(self._won_at + self._flies_from, _WINDOW_SECONDS)
        pane = centred(frame.board, 180, 180)
        if share < 1:
            frame.box(window, frame.theme.night, 0)
            flown = eased(share) ** 3
            place = FRect(
                Vector2(pane.topleft).lerp(window.topleft, flown), Vector2(pane.size).lerp(window.size, flown)
            )
            draw_mosaic(frame, place, entry, self._context.progress, min(1, 6 * share), made_at=pane.size)
