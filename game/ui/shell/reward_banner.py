"""Announces new rewards, one after another, on a banner."""

import math
from collections import deque
from collections.abc import Callable
from functools import partial

from game.progression.rewards import Reward, earned_rewards
from game.storage.store import Store
from game.ui.graphics.layout import cut_left, inset
from game.ui.graphics.motion import NEVER, sprung
from game.ui.graphics.theme import GAP, HEADING, SMALL
from game.ui.sounds import Sound
from game.ui.widgets.frame import Frame
from game.ui.widgets.free_place import free_place
from game.ui.widgets.medal import draw_medal
from game.words import _, ngettext

_DELAY = 1.8  # The win has its moment first.
_SLIDE = 0.25
_SHOWN = 3.2
_MOST_IN_A_ROW = 3
_TOOLBARS_MIDDLE = 40
_SIZES = ((250, 48), (210, 48))  # They fit inside a toolbar.


class RewardBanner:
    def __init__(self, store: Store, sound: Callable[[str], None]) -> None:
        self._store = store
        self._sound = sound
        self._waiting: deque[Reward] = deque()
        self.shown: Reward | None = None
        self._since = NEVER
        self._looks_at = math.inf

    def look(self, now: float) -> None:
        self._looks_at = min(self._looks_at, now + _DELAY)

    def _take(self, earned: list[Reward]) -> None:
        new = [reward for reward in earned if reward.name not in self._store.progress.rewards_told]
        if new:
            self._store.update(lambda progress: progress.note_told(reward.name for reward in new))
        if len(new) > _MOST_IN_A_ROW:
            title = ngettext("{count} new reward", "{count} new rewards", len(new))
            self._waiting.append(Reward("", "award", _("Look what you have earned"), title))
        else:
            self._waiting.extend(new)

    def update(self, now: float) -> bool:
        """Returns whether the banner has changed."""
        before = self.shown
        if now >= self._looks_at:  # In the background, as it goes through every pack.
            self._looks_at = math.inf
            self._store.io_tasks.run(partial(earned_rewards, self._store.progress.snapshot()), self._take)
        if now >= self._since + _SHOWN:
            self.shown = self._waiting.popleft() if self._waiting else None
            if self.shown:
                self._since = now
                self._sound(Sound.BADGE)
        return self.shown is not before

    def draw(self, frame: Frame) -> None:
        if (reward := self.shown) is None:
            return
        theme = frame.theme
        share = sprung(frame.motion(self._since, _SLIDE))
        leaving = frame.motion(self._since + _SHOWN - _SLIDE, _SLIDE)
        share -= 0 if frame.has_reduced_motion else leaving
        near = (frame.beside_board or frame.rect).centerx, _TOOLBARS_MIDDLE
        place = free_place(frame, _SIZES, near, reach=frame.rect.h)
        if place is None or share < 0.5:
            return
        frame.floating.append(place.rect)
        rect = place.rect.scale_by(1, min(1, share))
        frame.box(rect, theme.night, 12, theme.gold)
        inner = inset(rect, GAP)
        draw_medal(frame, cut_left(inner, 38).center, 38, reward.icon, True)
        frame.text(reward.sort, (inner.x, inner.centery - 10), SMALL, theme.faint_on_sky, width=inner.w)
        frame.text(reward.title, (inner.x, inner.centery + 9), HEADING, theme.gold, bold=True, width=inner.w)
