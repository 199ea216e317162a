"""Looks ahead of the player for the technique of the next move, so that a card can introduce it."""

from collections.abc import Callable
from functools import partial

from game.hints.hint import Hint
from game.hints.wand import HINT_SECONDS, reasoned_hint
from game.play.jobs import Job, Jobs, Urgency
from game.play.session import Session
from game.rules.marks import differences


class Lookahead:
    def __init__(self, session: Session, jobs: Jobs, on_needed: Callable[[str], None]) -> None:
        self._session, self._jobs, self._on_needed = session, jobs, on_needed
        self._looked_at = ""
        self._job: Job | None = None

    def look(self) -> None:
        """Reports the technique of the easiest move, once for each position."""
        game, verdict = self._session.game, self._session.study.verdict
        if self._job or game.marks == self._looked_at or verdict is None or verdict.solution is None:
            return
        self._looked_at = game.marks
        if not differences(game.marks, verdict.solution):
            work = partial(reasoned_hint, game.puzzle, game.marks, verdict.solution, game.last_cell, False)
            # A job that fails stays noted, which ends the looking on this board.
            self._job = self._jobs.submit(Job(work, self._report, lambda: None, Urgency.SPARE_TIME, HINT_SECONDS, None))

    def close(self) -> None:
        self._jobs.cancel(self._job)

    def _report(self, hint: Hint | None) -> None:
        self._job = None
        if hint:
            self._on_needed(hint.technique)
