"""Notices which technique lies behind each of the player's own first marks."""

from collections import Counter
from functools import partial

from game.background.jobs import Job, Jobs, Urgency
from game.hints.skill import technique_behind
from game.play.events import Event, FirstMarks, SkillShown
from game.play.session import Session
from game.rules.grid import Cell
from game.rules.marks import changed
from game.rules.puzzle import Puzzle

_MOST_CELLS = 400
_MOST_AT_ONCE = 8
_SECONDS = 10


def _techniques(
    puzzle: Puzzle, marks: str, solution: str, cells: list[Cell], prefer: tuple[str, ...]
) -> list[SkillShown]:
    found = []
    for cell in cells:
        if technique := technique_behind(puzzle, marks, solution, cell, prefer):
            found.append(SkillShown(cell, technique))
        marks = changed(marks, [(cell, solution[cell])])
    return found


class SkillWatch:
    def __init__(self, session: Session, jobs: Jobs, prefer: tuple[str, ...], among: tuple[str, ...]) -> None:
        """Where several techniques force a mark, one of `prefer` gets the credit.

        A leap over easy steps can look like a hard technique, so only those `among` count.
        """
        self._session = session
        self._jobs = jobs
        self._prefer = prefer
        self._among = among
        self._uses: Counter[str] = Counter()
        if session.puzzle.grid.size <= _MOST_CELLS:
            session.listen(self._hear)

    def take_uses(self) -> Counter[str]:
        uses = self._uses
        self._uses = Counter()
        return uses

    def _hear(self, event: Event) -> None:
        session = self._session
        verdict = self._session.analysis.verdict
        if isinstance(event, FirstMarks) and verdict and verdict.solutions == 1 and (solution := verdict.solution):
            right = [cell for cell in event.cells if session.game.marks[cell] == solution[cell]][:_MOST_AT_ONCE]
            if right:
                work = partial(_techniques, session.puzzle, event.before, solution, right, self._prefer)
                self._jobs.submit(Job(work, self._found, lambda: None, Urgency.ANSWER, _SECONDS, too_slow=None))

    def _found(self, shown: list[SkillShown]) -> None:
        for each in shown:
            if each.technique in self._among:
                self._uses[each.technique] += 1
                self._session.report(each)
