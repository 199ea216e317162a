"""Looks ahead of the player, so that the guide can introduce a technique when it comes up."""

from collections.abc import Callable
from functools import partial

from game.background.jobs import Job, Jobs, Urgency
from game.hints.hint import Hint
from game.hints.wand import HINT_SECONDS, hint_by
from game.play.session import Session
from game.rules.marks import differences


class Lookahead:
    def __init__(self, session: Session, jobs: Jobs, on_found: Callable[[Hint], None], technique: str) -> None:
        self._session = session
        self._jobs = jobs
        self._on_found = on_found
        self._technique = technique
        self._looked_at = ""
        self._job: Job | None = None

    def look(self) -> None:
        """Each position is looked at once."""
        game = self._session.game
        verdict = self._session.analysis.verdict
        if self._job or game.marks == self._looked_at or verdict is None or verdict.solution is None:
            return
        self._looked_at = game.marks
        if differences(game.marks, verdict.solution):
            return
        work = partial(hint_by, self._technique, game.puzzle, game.marks, verdict.solution)
        # A job that fails stays noted, which ends the looking on this board.
        job = Job(work, self._report, lambda: None, Urgency.SPARE_TIME, HINT_SECONDS, too_slow=None)
        self._job = self._jobs.submit(job)

    def close(self) -> None:
        self._jobs.cancel(self._job)

    def _report(self, hint: Hint | None) -> None:
        self._job = None
        if hint and self._looked_at == self._session.game.marks:
            self._on_found(hint)
