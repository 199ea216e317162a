"""Looks ahead of the player for a technique that they have not met, so that a card can introduce it."""

from collections.abc import Callable
from functools import partial

from game.hints.hint import Hint
from game.hints.wand import reasoned_hint
from game.play.session import Session
from game.play.worker import Job, Worker
from game.rules.marks import differences


class Scout:
    def __init__(self, session: Session, worker: Worker, on_needed: Callable[[str], None]) -> None:
        self._session, self._worker, self._on_needed = session, worker, on_needed
        self._looked_at, self._is_out = "", False

    def look(self) -> None:
        """Reports the technique of the easiest move, once for each position."""
        game, verdict = self._session.game, self._session.verdict
        if self._is_out or game.marks == self._looked_at or verdict is None or verdict.solution is None:
            return
        self._looked_at = game.marks
        if not differences(game.marks, verdict.solution):
            work = partial(reasoned_hint, game.puzzle, game.marks, verdict.solution, game.last_cell, False)
            self._is_out = True
            self._worker.submit(Job(work, self._report, lambda _: self._report(None)))

    def _report(self, hint: Hint | None) -> None:
        self._is_out = False
        if hint:
            self._on_needed(hint.technique)
