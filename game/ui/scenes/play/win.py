"""The win. Its buttons keep to the side panel, so the finished picture stays in view and no stray click hits one."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.content.curriculum import stages
from game.content.packs import SECTION_TITLES, Entry
from game.hints.techniques import TECHNIQUES
from game.play.mode import Offer, Situation
from game.play.scoring import clock_text
from game.play.session import Session
from game.progression.knowledge import shown_techniques
from game.progression.pack_standing import standing, tier_levels
from game.progression.par import par_seconds
from game.progression.rating import HIGHEST_LEVEL
from game.progression.rewards import next_unlock, stars_of
from game.ui import routes
from game.ui.board.overlays.effects import draw_confetti
from game.ui.captions import points_caption
from game.ui.clipboard import RESULT_COPIED, copy
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, table
from game.ui.graphics.motion import NEVER, eased, sprung
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, SMALL
from game.ui.panels.tally import Cue, Line, draw_tally, play_due, tally_cues, tally_end, tally_height
from game.ui.panels.town_view import draw_chapter
from game.ui.sounds import Sound
from game.ui.town.mosaic import draw_mosaic
from game.ui.widgets.buttons import Style, button, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.ui.widgets.week import WEEK_HEIGHT, draw_week
from game.words import Words, _, ngettext

_STAR_SECONDS = 0.25
_TALLY_FROM = 0.9
_SETTLING_SECONDS = 0.025  # The win's frame repaints the board, the next one finds the offers, and then comes the rest.
_BANNER_SECONDS = 1.5
_BANNER = 64
_BIG_BANNER = 84
_WINDOW_FROM = 1.0
_WINDOW_SECONDS = 0.7
_CONFETTI_PLACES = ((-1, -1), (1, -0.6), (-0.6, 0.7), (0.8, 0.9))  # From the board's middle, in quarters of it.
_PRAISE = (  # By the count of stars.
    (_("Finished"),),
    (_("Solved!"),),
    (_("Well done!"), _("Nicely done!"), _("Good work!")),
    (_("Splendid!"), _("Brilliant!"), _("Wonderful!"), _("Dazzling!")),
)


class _Offers(NamedTuple):
    onward: Offer
    other: Offer | None
    overview: Offer
    result_to_share: str | None


class WinPanel:
    def __init__(self, context: Context, session: Session, is_fresh: bool, shows_score: bool) -> None:
        """A fresh one is made before its result is noted, as it compares with those before."""
        self._context = context
        self._session = session
        self._game = session.game
        self._entry = entry = session.game.mode.entry
        progress = context.store.progress
        game = session.game
        key = session.puzzle.key
        self.is_fresh = is_fresh
        self._shows_score = shows_score
        self._offers: _Offers | None = None  # They are worked out once the win is noted.
        self._shown_before = shown_techniques(game.puzzle.kind, progress)
        self._level_before = progress.rating(game.puzzle.kind).level
        self._new_technique: str | None = None
        self._won_at = context.clock.now if is_fresh else NEVER
        self._is_first_win = is_fresh and bool(game.stars) and not progress.stars.get(key)
        self._is_best_time = is_fresh and game.is_own_work and game.seconds < progress.best_seconds.get(key, 0)
        self._is_best_score = is_fresh and self._has_tally and 0 < progress.best_scores.get(key, 0) < game.score
        self._chapter = game.mode.chapter
        self._is_boss = bool(self._chapter and game.stars and entry == self._chapter.boards[-1])
        self._tier = tier_levels(entry.kind, entry.section, entry.pack) if entry and not self._chapter else []
        self._cues = self._sounds() if is_fresh else []

    @property
    def _has_tally(self) -> bool:
        return self._shows_score and bool(self._game.score) and not self._context.settings.calm

    @property
    def _is_record(self) -> bool:
        return self._is_best_time or self._is_best_score

    def _lines(self) -> list[Line]:
        shapes = _("Rooms") if self._game.puzzle.rooms else _("Shapes")
        names = shapes, _("Combos"), _("Time bonus"), _("No help")
        return list(zip(names, self._session.score_parts))

    def _sounds(self) -> list[Cue]:
        cues: list[Cue] = [(self._won_at + (at + 1) * _STAR_SECONDS, Sound.STAR) for at in range(self._game.stars or 0)]
        cues += tally_cues(self._won_at + _TALLY_FROM, self._lines()) if self._has_tally else []
        if self._is_boss or self._is_record:
            cues.append((self._won_at + _TALLY_FROM, Sound.BOSS if self._is_boss else Sound.RECORD))
        if self._chapter and self._is_first_win:
            cues.append((self._won_at + _WINDOW_FROM + _WINDOW_SECONDS, Sound.WINDOW))
        return cues

    def update(self) -> None:
        if self._offers is None and self._context.clock.now > self._won_at:
            mode = self._game.mode
            situation = self._situation
            self._offers = _Offers(
                mode.next_offer(situation, self._is_first_win),
                mode.other_offer(situation),
                mode.overview_offer(situation, self._is_first_win),
                mode.result_to_share(situation),
            )
            shown = shown_techniques(self._game.puzzle.kind, situation.progress)
            main_techniques = (stage[0] for stage in stages(self._game.puzzle.kind))
            self._new_technique = next((each for each in main_techniques if each in shown - self._shown_before), None)
            self._context.redraw()
        play_due(self._cues, self._context.clock.now, self._context.sound)

    @property
    def _situation(self) -> Situation:
        return self._context.situation(self._game)

    def _follow(self, offer: Offer) -> None:
        self._context.go(routes.route_to(offer.destination, self._game.puzzle.kind, self._game.mode))

    def _go_on(self, offer: Offer) -> None:
        self._is_first_win = False  # What a first win leads to is celebrated once.
        self._offers = None
        self._follow(offer)

    @property
    def _headline(self) -> Words:
        if self._is_boss or self._is_record:
            return _("Boss beaten!") if self._is_boss else _("New record!")
        praise = _PRAISE[self._game.stars or 0]
        return praise[sum(self._game.puzzle.key.encode()) % len(praise)]

    def draw_banner(self, frame: Frame, space: FRect) -> None:
        """The banner lies over the board for a moment."""
        is_big = self._is_boss or self._is_record
        for burst, (x, y) in enumerate(_CONFETTI_PLACES if is_big else ()):
            place = centred(space, space.w * 0.6, space.h * 0.6).move(x * space.w / 4, y * space.h / 4)
            draw_confetti(frame, place, self._won_at + 0.7 + 0.4 * burst, 36)
        seconds = 2 * _BANNER_SECONDS if is_big else _BANNER_SECONDS
        if self._game.stars and 0 < (share := frame.motion(self._won_at + 0.2, seconds)) < 1:
            scale = sprung(frame.motion(self._won_at + 0.2, 0.25))
            size: float = _BIG_BANNER if is_big else _BANNER
            size *= min(1, 0.85 * space.w / frame.text_width(self._headline, size))
            frame.outlined_text(self._headline, space.center, size, frame.theme.gold, scale, 5 * (1 - share))

    def draw(self, frame: Frame, space: FRect) -> None:
        game = self._game
        theme = frame.theme
        self._draw_buttons(frame, space)
        if frame.motion(self._won_at, _SETTLING_SECONDS) < 1:
            space.h = 0
            return
        is_roomy = space.h > 400
        frame.text(self._headline, cut_top(space, 30, 2).center, HEADING + 7, bold=True, anchor="center", width=space.w)
        self._draw_stars(frame, cut_top(space, 84 if is_roomy else 66))
        if game.saw_solution:
            frame.paragraph(_("The solution was shown, so this one earns no stars."), cut_top(space, 64), centred=True)
        elif game.came_mostly_solved:
            words = _("Most of this one came filled in. Play it again for stars and a score.")
            frame.paragraph(words, cut_top(space, 64), centred=True)
        elif not game.is_own_work:
            words = _("Hints found most of this one. Play it again for more stars and a score.")
            frame.paragraph(words, cut_top(space, 64), centred=True)
        elif self._has_tally:
            lines = self._lines()
            draw_tally(frame, cut_top(space, tally_height(len(lines)), 0), lines, self._won_at + _TALLY_FROM)
        if (remark := self._remark()) and space.h >= 22:
            line = cut_top(space, 22)
            if frame.motion(tally_end(self._won_at + _TALLY_FROM, len(self._lines()) if self._has_tally else 0), 0.01):
                frame.text(remark, line.center, BODY, theme.hint_text, bold=True, anchor="center", width=line.w)
        self._draw_standing(frame, space)

    def _draw_stars(self, frame: Frame, rect: FRect) -> None:
        """Each star stands over what it is for."""
        frame.writing.append(rect.copy())  # A banner keeps off them, as it does off words.
        game = self._game
        theme = frame.theme
        difficulty = self._session.analysis.difficulty
        is_unaided = game.is_own_work and not game.helped
        is_quick = (game.stars or 0) > (2 if is_unaided else 1)
        if difficulty is None:
            par = _("Under par") if is_quick else _("Working out the par…")
        else:
            par = _("Under {time}", time=clock_text(par_seconds(game.puzzle, difficulty)))
        goals = ((_("Solved"), bool(game.stars)), (_("No help"), is_unaided), (par, is_quick))
        earned = 0
        for (name, is_met), place in zip(goals, table(rect, 3, gap=2)):
            line = cut_bottom(place, 16, 2)
            frame.text(name, line.center, SMALL, theme.text if is_met else theme.muted, anchor="center", width=line.w)
            frame.star(place.center, place.h, is_earned=False)
            if not is_met:
                continue
            earned += 1
            if share := frame.motion(self._won_at + earned * _STAR_SECONDS, _STAR_SECONDS):
                frame.star(place.center, place.h * round(10 * sprung(share)) / 10, is_earned=True)

    def _remark(self) -> Words | None:
        game = self._game
        progress = self._context.store.progress
        if remark := game.mode.win_remark(self._situation):
            return remark
        if self._new_technique:
            return _("New trick learned: {technique}", technique=TECHNIQUES[self._new_technique].title)
        if self._is_record:
            return _("A new best time!") if self._is_best_time else _("A new best score!")
        if (best := progress.best_scores.get(game.puzzle.key, 0)) > game.score and self._has_tally:
            return _("Best score {points}", points=points_caption(best))
        seconds = progress.best_seconds.get(game.puzzle.key)
        return None if seconds is None or self._is_first_win else _("Best time {time}", time=clock_text(seconds))

    def _draw_standing(self, frame: Frame, space: FRect) -> None:
        progress = self._context.store.progress
        entry = self._entry
        if entry and self._chapter:
            waking = 0 if self._is_boss and self._is_first_win else 1  # That is left for the town to show.
            if (window := draw_chapter(frame, space, self._chapter, entry, progress, waking)) and self._is_first_win:
                self._draw_flight(frame, entry, window)
            return
        if self._game.mode.shows_the_week and space.h >= WEEK_HEIGHT:
            draw_week(frame, cut_top(space, WEEK_HEIGHT), progress.daily_dates(), self._context.clock.today)
        level = progress.rating(self._game.puzzle.kind).level
        words = _("Your skill: {level} of 100", level=round(level))
        if rise := max(0, round(level) - round(self._level_before)):
            words = _("Your skill: {level} of 100, up by {rise}", level=round(level), rise=rise)
        bars = [(words, level / HIGHEST_LEVEL)]
        if entry:
            done = standing(self._tier, progress)
            words = _("{tier}: {solved} of {levels} solved", solved=done.solved, levels=done.levels)
            bars.append((words.filled(tier=SECTION_TITLES[entry.section]), done.share))
        if unlock := next_unlock(progress):
            stars = stars_of(progress)
            words = ngettext("{count} star to unlock {name}", "{count} stars to unlock {name}", unlock.stars - stars)
            bars.append((words.filled(name=unlock.title), stars / unlock.stars))
        for words, share in bars[: max(0, int(space.h // 40))]:
            place = cut_top(space, 40, 2)
            frame.text(words, (place.x, place.centery - 8), SMALL, frame.theme.muted, width=place.w)
            bar(frame, FRect(place.x, place.centery + 4, place.w, 8), share)

    def _draw_flight(self, frame: Frame, entry: Entry, window: FRect) -> None:
        """The mosaic lifts off the board and shrinks into its window."""
        share = frame.motion(self._won_at + _WINDOW_FROM, _WINDOW_SECONDS)
        pane = centred(frame.board, 180, 180)
        if share < 1:
            frame.box(window, frame.theme.night, 0)
            flown = eased(share) ** 3
            place = FRect(
                Vector2(pane.topleft).lerp(window.topleft, flown), Vector2(pane.size).lerp(window.size, flown)
            )
            draw_mosaic(frame, place, entry, min(1, 6 * share), made_at=pane.size)

    def _draw_buttons(self, frame: Frame, space: FRect) -> None:
        if self._offers is None:
            return
        onward, other, overview, result_to_share = self._offers
        link = self._context.link
        row = cut_bottom(space, BUTTON - 4, GAP + 2)
        rect = cut_bottom(space, 48, GAP + 2)
        button(
            frame,
            Control(Command.NEXT, rect, partial(self._go_on, onward), label=onward.label),
            Style.GOLD,
            size=HEADING,
        )
        if other:
            rect = cut_bottom(space, BUTTON - 4)
            button(frame, Control(Command.OTHER_WAY, rect, partial(self._follow, other), label=other.label))
        if result_to_share:
            share = partial(copy, self._context, result_to_share, RESULT_COPIED)
            button(frame, Control(Command.COPY_RESULT, cut_bottom(space, BUTTON - 4), share))
        icon_button(frame, Control(Command.PLAY_AGAIN, cut_left(row, BUTTON), link(routes.Replay(self._game))))
        left, right = table(row, 2)
        verdict = self._session.analysis.verdict
        review = link(routes.Review(self._game)) if verdict and verdict.solutions == 1 else None
        button(frame, Control(Command.REVIEW, left, review))
        button(frame, Control(Command.OPEN_MODE, right, partial(self._follow, overview), label=overview.label))
