"""Studies the wins that wait for it, one after another, in spare time."""

import math
from dataclasses import replace
from functools import partial

from game.background.jobs import Job, Urgency
from game.play.game import Game
from game.progression.drills import with_drills
from game.progression.progress import Progress
from game.review.replay import replay_of
from game.review.study import STUDY_SECONDS, Study, study
from game.ui.context import Context

_DELAY_SECONDS = 3  # The win has its moment first, and the next board is made first.


class Studies:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._starts_at = math.inf
        self._is_busy = False

    def update(self) -> None:
        store = self._context.store
        now = self._context.clock.now
        if self._is_busy or not store.progress.to_study:
            return
        self._starts_at = min(self._starts_at, now + _DELAY_SECONDS)
        if now >= self._starts_at:
            self._is_busy = True
            key = next(reversed(store.progress.to_study))
            store.fetch_game(key, partial(self._begin, key))

    def _begin(self, key: str, game: Game | None) -> None:
        finish = partial(self._finish, key, game)
        if game is None:
            finish(None)
            return
        work = partial(study, game.puzzle, replay_of(game) if game.is_won else None, game.hinted)
        self._context.jobs.submit(Job(work, finish, partial(finish, None), Urgency.SPARE_TIME, STUDY_SECONDS, None))

    def _finish(self, key: str, game: Game | None, found: Study | None) -> None:
        today = self._context.clock.today.isoformat()
        store = self._context.store
        kind = game.puzzle.kind if game else ""

        def note(progress: Progress) -> None:
            is_unaided = progress.to_study.pop(key, False)
            if found is None:
                return
            progress.drills = with_drills(progress.drills, [replace(drill, due=today) for drill in found.drills])
            if key in progress.best_seconds:  # Only a player's own work sets a best time.
                progress.note_needs(kind, found.needs, is_unaided)
            if is_unaided and progress.rating(kind).level < found.difficulty:  # It was won before it had a grade.
                progress.ratings[kind] = progress.rating(kind).after(found.difficulty, margin=0)

        store.update(note)
        self._is_busy = False
        if not store.progress.to_study:
            self._starts_at = math.inf
