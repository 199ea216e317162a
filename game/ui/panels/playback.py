"""A hint's explanation as it plays: the animation on the board, and beside it the sentence and the slider."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.hints.explaining.figures import Ghost, Note, Tone, cells_under
from game.hints.explaining.picture import HintStep, Shot, agree
from game.hints.explaining.wording import word_count
from game.hints.hint import Hint
from game.points import Point
from game.rules.grid import Cell
from game.rules.marks import Change
from game.ui.board.pen import Pen
from game.ui.board.reasons import draw_shot
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import GAP, SMALL, mix
from game.ui.panels.messages import reading_size
from game.ui.scene import Context
from game.ui.widgets.buttons import Style, button, face, icon_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, verbatim

MOST_MOTION = 4  # The seconds of one step.
_BEAT = 0.6
_SECONDS_A_WORD = 0.33
_LEAST_REST = 1.2
_LEAST_LOOK = 0.8  # At a shot that shares its words with the next.
_SLIDER_TICK = 0.1  # While only the slider moves, it needs few frames.
_ROW = 32


def motion_seconds(step: HintStep) -> float:
    return min(MOST_MOTION, _BEAT * sum(len(shot.beats) for shot in step.shots))


class _Page(NamedTuple):
    """A shot on the time line. It moves, and then stands for long enough to be seen and read."""

    step: int
    phrase: int
    shot: Shot
    motion: float
    seconds: float


def _pages_of(index: int, step: HintStep) -> Iterator[_Page]:
    beat = motion_seconds(step) / max(1, sum(len(shot.beats) for shot in step.shots))
    phrases = step.phrases
    for at, phrase in enumerate(phrases):
        reading = _SECONDS_A_WORD * word_count(step.text) / len(phrases) / len(phrase.shots)
        for shot in phrase.shots:
            motion = beat * len(shot.beats)
            rest = _LEAST_REST if shot is phrase.shots[-1] else _LEAST_LOOK
            noted = sum(word_count(each.text) for each in shot.whole if isinstance(each, Note))
            yield _Page(index, at, shot, motion, motion + max(rest, reading - motion, _SECONDS_A_WORD * noted))


def _rests_on_a_guess(step: HintStep, cell: Cell) -> bool:
    """Tells whether a step starts from supposed marks in other cells."""
    supposed = (each for each in step.shots[0].still if isinstance(each, Ghost) and each.tone is Tone.SUPPOSED)
    return bool(cells_under(supposed) & ~(1 << cell))


class _Reel:
    """The shots of some steps on a time line. The time follows from the clock, so that drawing changes nothing."""

    def __init__(self, steps: Sequence[HintStep]) -> None:
        self.steps = steps
        self.pages = [page for index, step in enumerate(steps) for page in _pages_of(index, step)]
        self.starts = list(accumulate((page.seconds for page in self.pages[:-1]), initial=0.0))
        self._since = 0.0
        self._from = 0.0
        self._until = 0.0

    def play(self, now: float, start: float, end: float) -> None:
        self._since, self._from, self._until = now, start, end

    def time(self, now: float) -> float:
        return min(self._until, self._from + now - self._since)

    def is_playing(self, now: float) -> bool:
        return self.time(now) < self._until

    def index(self, now: float) -> int:
        return bisect_right(self.starts, self.time(now)) - 1

    @property
    def stops(self) -> list[float]:
        """The slider gives the time between each two of these an equal share."""
        return [*self.starts, self.rest_of(len(self.pages) - 1)]

    def rest_of(self, index: int) -> float:
        """Returns the time at which a page's motion is over."""
        return self.starts[index] + self.pages[index].motion + 1e-6


class Playback:
    """It starts at once. With reduced motion it shows each shot finished, and waits for the player."""

    def __init__(self, context: Context, hint: Hint) -> None:
        self.hint = hint
        self._context = context
        self._reels = [_Reel(hint.steps)]  # The hint's steps, and then each proof that the player has opened.
        self._play_from_the_start()

    @property
    def _now(self) -> float:
        return self._context.clock.now

    @property
    def _reel(self) -> _Reel:
        return self._reels[-1]

    @property
    def _is_still(self) -> bool:
        return self._context.settings.reduced_motion

    @property
    def _page(self) -> _Page:
        return self._reel.pages[self._reel.index(self._now)]

    @property
    def step(self) -> HintStep:
        return self._reel.steps[self._page.step]

    def _play_from_the_start(self) -> None:
        if self._is_still:
            self._show_page(0)
        else:
            self._reel.play(self._now, 0, self._reel.stops[-1])

    def _show_page(self, index: int) -> None:
        """Plays one shot, and stops there."""
        end = self._reel.rest_of(index)
        self._reel.play(self._now, end if self._is_still else self._reel.starts[index], end)

    def _stop_at(self, time: float) -> None:
        self._reel.play(self._now, time, time)

    def _play_or_pause(self) -> None:
        reel = self._reel
        time = reel.time(self._now)
        end = reel.stops[-1]
        if reel.is_playing(self._now):
            self._stop_at(time)
        else:
            reel.play(self._now, time if time < end else 0, end)

    def _open_proof(self) -> None:
        """A step that has nothing to prove opens the proofs of all the others."""
        proof = self.step.proof or tuple(each for step in self._reel.steps for each in step.proof)
        self._stop_at(self._reel.rest_of(self._reel.index(self._now)))
        self._reels.append(_Reel(proof))
        self._play_from_the_start()

    def _refutation_of(self, pointed: Change | None) -> HintStep | None:
        """Returns the step that shows a mark to fail. A pointer that merely lies on the board interrupts nothing."""
        if pointed is None or self._reel.is_playing(self._now) or pointed in self.hint.moves:
            return None
        cell, mark = pointed
        proofs = (each for step in self.hint.steps for each in step.proof if not _rests_on_a_guess(each, cell))
        steps = [*proofs, *reversed(self.hint.steps)]
        fitting = (step for step in steps if step.refutes and step.refutes[0] == cell and agree(step.refutes[1], mark))
        return next(fitting, None) if cell in dict(self.hint.moves) else None

    def draw_on_board(self, pen: Pen, pointed: Change | None = None) -> None:
        """`pointed` is the mark that a click would make, which is tried if the hint rules it out."""
        if refutation := self._refutation_of(pointed):
            failures = (shot for shot in refutation.shots if any(each.tone is Tone.FAULT for each in shot.whole))
            draw_shot(pen, self.hint, [*failures][-1])
            return
        reel = self._reel
        page = self._page
        seconds = reel.time(self._now) - reel.starts[reel.index(self._now)]
        is_moving = seconds < page.motion and not self._is_still
        draw_shot(pen, self.hint, page.shot, seconds / page.motion * len(page.shot.beats) if is_moving else math.inf)

    def draw_panel(self, frame: Frame, space: FRect, pointed: Change | None = None) -> None:
        """The controls stand at the bottom, where they stay put while the sentences change."""
        reel = self._reel
        index = reel.index(frame.now)
        if reel.is_playing(frame.now):
            is_moving = reel.time(frame.now) < reel.rest_of(index)
            frame.redraw_at(frame.now if is_moving else frame.now + _SLIDER_TICK)
        can_go_deeper = any(step.proof for step in reel.steps)
        if can_go_deeper or len(self._reels) > 1:
            self._draw_proof_buttons(frame, cut_bottom(space, _ROW), can_go_deeper)
        if len(reel.pages) > 1:
            self._draw_transport(frame, cut_bottom(space, _ROW), index)
        refutation = self._refutation_of(pointed)
        page = reel.pages[index]
        said = [step.text for step in reel.steps[: page.step]]
        said += [verbatim(phrase.text) for phrase in self.step.phrases[: page.phrase + 1]]
        self._draw_sentences(frame, space, [refutation.text] if refutation else said)

    def _draw_proof_buttons(self, frame: Frame, row: FRect, can_go_deeper: bool) -> None:
        if not can_go_deeper:
            button(frame, Control(Command.CLOSE_PROOF, row, self._reels.pop), size=SMALL + 1)
            return
        if len(self._reels) > 1:
            icon_button(frame, Control(Command.CLOSE_PROOF, cut_left(row, 1.25 * _ROW), self._reels.pop))
        button(frame, Control(Command.OPEN_PROOF, row, self._open_proof), size=SMALL + 1)

    def _draw_transport(self, frame: Frame, row: FRect, index: int) -> None:
        reel = self._reel
        command = Command.PAUSE_STEPS if reel.is_playing(frame.now) else Command.PLAY_STEPS
        icon_button(frame, Control(command, cut_left(row, _ROW, 2), self._play_or_pause), Style.QUIET)
        places = cut_left(row, _ROW - 4, 0), cut_right(row, _ROW - 4, 0)
        for command, other, place in zip((Command.PREVIOUS_STEP, Command.NEXT_STEP), (index - 1, index + 1), places):
            show = partial(self._show_page, other) if 0 <= other < len(reel.pages) else None
            ink = face(frame, Control(command, place, show), Style.QUIET)  # A tooltip would cover the words.
            frame.icon(command.icon, place.center, 22, ink)
        self._draw_slider(frame, row, index)

    def _draw_slider(self, frame: Frame, rect: FRect, index: int) -> None:
        reel = self._reel
        count = len(reel.pages)
        stops = reel.stops
        track = centred(rect, rect.w - 2.5 * GAP, 8)

        def slide(point: Point) -> None:
            place = count * min(1, max(0, (point[0] - track.x) / track.w))
            page = min(count - 1, int(place))
            self._stop_at(stops[page] + (place - page) * (stops[page + 1] - stops[page]))

        def turn(way: int) -> None:
            self._show_page(min(count - 1, max(0, index + way)))

        face(frame, Control(Command.SLIDE_STEPS, rect, lambda: None, drag=slide, on_arrow=turn), Style.QUIET)
        share = (index + (reel.time(frame.now) - stops[index]) / (stops[index + 1] - stops[index])) / count
        bar(frame, track, share, frame.theme.hint)
        for page in range(1, count) if count <= track.w / GAP else ():
            frame.box(FRect(track.x + track.w * page / count - 1, track.y, 2, track.h), frame.theme.card, radius=0)
        frame.box(FRect(0, 0, 18, 18).move_to(center=(track.x + track.w * share, track.centery)), frame.theme.hint_text)

    def _draw_sentences(self, frame: Frame, space: FRect, said: Sequence[Words]) -> None:
        """The last words are the present shot's. Those before stay for a slow reader, as far as there is room."""
        theme = frame.theme
        inner = inset(space, GAP)
        present = frame.wrapped(said[-1], inner, reading_size(space), theme.text)
        room = space.h - present.height / frame.unit - 2 * GAP
        earlier = []
        for words in reversed(said[:-1]):
            sprite = frame.wrapped(words, inner, SMALL + 1, theme.muted)
            room -= sprite.height / frame.unit + GAP
            if room < 0:
                break
            earlier.append(sprite)
        for sprite in reversed(earlier):
            frame.write(sprite, cut_top(space, sprite.height / frame.unit).move(GAP, 0).topleft, "topleft")
        box = cut_top(space, present.height / frame.unit + 2 * GAP)
        frame.box(box, mix(theme.card, theme.accent if len(self._reels) > 1 else theme.hint, 0.14))
        frame.write(present, inset(box, GAP).topleft, "topleft")
