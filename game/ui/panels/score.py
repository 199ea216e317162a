"""The score beside a board: its points, combo and par bar, and the words that fly off the board."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Vector2

from game.play.events import Event, Scored
from game.play.ledger import TOP_RATE
from game.play.scoring import clock_text, par_left
from game.play.session import Session
from game.points import Point
from game.progression.par import par_seconds
from game.rules.grid import Cell, CellSet
from game.ui.board.lights import draw_lights
from game.ui.board.view import BoardView
from game.ui.captions import points_caption
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_right, cut_top
from game.ui.graphics.motion import NEVER, bump, sprung
from game.ui.graphics.theme import HEADING, SMALL, TITLE, mix
from game.ui.sounds import Sound
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _, verbatim

SCORE_HEIGHT = 40
_POP_SECONDS = 0.16
_HOVER_SECONDS = 0.4
_FLIGHT_SECONDS = 0.3
_CHEER_SECONDS = 1.3
_MOST_AT_ONCE = 6
_FIRST_HEARD = 2


class _Callout(NamedTuple):
    start: float
    cells: CellSet
    words: Words


class ScorePanel:
    """With live errors off, a combo would betray a broken rule, so it stays hidden until the win."""

    def __init__(self, context: Context, session: Session, view: BoardView, is_shown: Callable[[], bool]) -> None:
        self._is_shown = is_shown
        self._context = context
        self._session = session
        self._view = view
        self._flying: list[_Callout] = []
        self._cheer: _Callout | None = None
        session.listen(self._hear)

    @property
    def _shows_combo(self) -> bool:
        return self._context.settings.live_errors

    @property
    def points(self) -> int:
        session = self._session
        return session.game.ledger.points(session.finished, TOP_RATE if self._shows_combo else 1)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scored):
            points = event.points if self._shows_combo else event.plain_points
            self._flying.append(_Callout(self._context.clock.now, event.cells, verbatim(f"+{points}")))
            self._flying = self._flying[-_MOST_AT_ONCE:]
            self._build_up(event.cells)

    @property
    def _has_drama(self) -> bool:
        return self._is_shown() and self._shows_combo and not self._context.settings.calm

    def _build_up(self, cells: CellSet) -> None:
        """A combo gains a bass note, then a drum, and at each fifth shape a flourish."""
        combo = self._session.game.ledger.combo
        if not self._has_drama or combo.length < _FIRST_HEARD:
            return
        if combo.length % TOP_RATE == 0:
            self._context.sound(Sound.BLAZE)
            self._cheer = _Callout(self._context.clock.now, cells, _("{length} in a row!", length=combo.length))
        else:
            self._context.sound(Sound.COMBO_DRUM if combo.rate == TOP_RATE else Sound.COMBO_BASS)

    def draw_combo_lights(self, frame: Frame) -> None:
        combo = self._session.game.ledger.combo
        if self._has_drama and combo.length:
            draw_lights(frame, (combo.rate - 1) / (TOP_RATE - 1), self._flying[-1].start if self._flying else NEVER)

    def cheer(self, cell: Cell, words: Words) -> None:
        self._cheer = _Callout(self._context.clock.now, 1 << cell, words)

    def draw(self, frame: Frame, rect: FRect, points: int) -> None:
        theme = frame.theme
        scored_at = self._flying[-1].start if self._flying else NEVER
        landed_at = scored_at + _HOVER_SECONDS + _FLIGHT_SECONDS
        size = TITLE + round(5 * bump(frame.motion(landed_at, _POP_SECONDS)))
        frame.text(points_caption(points), rect.midleft, size, theme.accent, bold=True, width=rect.w - 112)
        if self._shows_combo:
            self._draw_combo(frame, rect, scored_at)

    def _draw_combo(self, frame: Frame, rect: FRect, scored_at: float) -> None:
        theme = frame.theme
        combo = self._session.game.ledger.combo
        ink = theme.hint_text if combo.length else theme.muted
        size = HEADING + round(6 * bump(frame.motion(scored_at, _POP_SECONDS)))
        rate = verbatim(f"×{combo.rate}")
        written = frame.text(rate, (rect.right, rect.y + 11), size, ink, bold=True, anchor="midright")
        words = _("{length} in a row", length=combo.length) if combo.length > 1 else _("Combo")
        frame.text(words, (written.x - 6, rect.y + 12), SMALL, ink, bold=True, anchor="midright", width=80)
        for at in range(TOP_RATE):
            place = rect.right - 7 - 17 * (TOP_RATE - 1 - at), rect.y + 31
            if at < combo.rate:
                frame.polygon(sprites.DIAMOND, place, 14, theme.hint)
            else:
                frame.polygon(sprites.DIAMOND, place, 9, mix(theme.button, theme.muted, 0.3))

    def draw_par(self, frame: Frame, space: FRect) -> None:
        """Takes the top of `space`. The bar drains with the clock's ticks, so a resting board needs no frames."""
        game = self._session.game
        theme = frame.theme
        difficulty = self._session.analysis.difficulty
        if difficulty is not None and not self._context.settings.hide_clock:
            line = cut_top(space, 16, gap=0)
            solution = self._session.solution
            is_lost = solution and (game.hinted or game.given) and game.is_given_away(solution)
            left = 0 if is_lost else par_left(game, difficulty, game.shown_seconds)
            words = _("Par {time}", time=clock_text(par_seconds(game.puzzle, difficulty)))
            cut_right(line, frame.text(words, line.midright, SMALL, theme.muted, anchor="midright").w)
            frame.star(cut_right(line, 16, gap=4).center, 16, left > 0)
            bar(frame, line.inflate(0, -8), left, theme.star)

    def draw_points_in_flight(self, frame: Frame, target: Point) -> None:
        for start, cells, words in self._flying:
            if (share := frame.motion(start, _HOVER_SECONDS + _FLIGHT_SECONDS)) < 1:
                flown = max(0, share * (_HOVER_SECONDS + _FLIGHT_SECONDS) - _HOVER_SECONDS) / _FLIGHT_SECONDS
                hovering = Vector2(self._view.middle_of(cells, frame)) - Vector2(0, 16 * share)
                place = hovering.lerp(target, min(1, flown) ** 2)
                scale = sprung(frame.motion(start, _POP_SECONDS)) - 0.3 * flown
                frame.outlined_text(words, (place.x, place.y), TITLE, frame.theme.gold, scale)

    def draw_cheer(self, frame: Frame) -> None:
        """With reduced motion it stands still for as long."""
        if self._cheer and frame.now < (end := self._cheer.start + _CHEER_SECONDS):
            start, cells, words = self._cheer
            share = 0 if frame.has_reduced_motion else frame.motion(start, _CHEER_SECONDS)
            x, y = self._view.middle_of(cells, frame)
            frame.redraw_at(end)
            place = (x, y - 44 - 14 * share)
            scale = sprung(frame.motion(start, _POP_SECONDS))
            frame.outlined_text(words, place, HEADING + 5, frame.theme.on_sky, scale, opacity=5 * (1 - share))
