"""A game on screen: what the rules say of it, and the state of the wand, the thumb and the smiley."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.hints.difficulty import Grade, grade
from game.hints.hint import Hint
from game.hints.wand import hint_for
from game.play.game import Game
from game.play.scoring import star_goals
from game.play.worker import Job, Worker
from game.rules import judge
from game.rules.marks import UNDECIDED, Change, completed
from game.solve.solver import Verdict, solve, wrong_marks

_VERDICTS = {
    0: "This puzzle has no solution, so no mark can be checked against one.",
    2: "This puzzle has several solutions. Any of them wins, and hints give only what is forced.",
    None: "The solver could not tell in time whether this puzzle has exactly one solution.",
}


class Session:
    def __init__(self, game: Game, thinker: Worker, maker: Worker, tell: Callable[[str], None]) -> None:
        self.game, self.puzzle = game, game.puzzle
        self._thinker, self._maker, self._tell = thinker, maker, tell
        self.verdict: Verdict | None = None
        self.grade: Grade | None = None
        self.hint: Hint | None = None
        self.wrong: list[int] | None = None  # What the thumb shows.
        self.shows_solution = False
        self._study: Job | None = None
        self._question: Job | None = None
        self._put_off: Callable[[], None] | None = None  # A question that waits for the verdict.
        self._judge()

    @property
    def is_thinking(self) -> bool:
        return self._question is not None or self._put_off is not None

    @property
    def is_locked(self) -> bool:
        return self.game.is_won or self.shows_solution

    @property
    def shown_marks(self) -> str:
        if self.shows_solution and self.verdict and self.verdict.solution:
            return self.verdict.solution
        return self.game.marks

    @property
    def difficulty(self) -> float:
        return self.grade.difficulty if self.grade else 50.0

    @property
    def doubt(self) -> str:
        """What the player should know of a puzzle that has not exactly one solution."""
        return _VERDICTS.get(self.verdict.solutions, "") if self.verdict else ""

    def study(self) -> None:
        """Solve and grade the puzzle in the background."""

        def solved(verdict: Verdict) -> None:
            self.verdict = verdict
            if verdict.solutions == 1:
                work = partial(grade, self.puzzle, verdict.solution)
                self._study = self._maker.submit(Job(work, partial(setattr, self, "grade"), self._tell))
            else:
                self._tell(_VERDICTS[verdict.solutions])
            if self._put_off:
                self._put_off()

        self._study = self._thinker.submit(Job(partial(solve, self.puzzle), solved, lambda _: solved(Verdict(None))))

    def close(self) -> None:
        self.dismiss()
        self._thinker.cancel(self._study)
        self._maker.cancel(self._study)

    def play(self, changes: Iterable[Change], *, by_hand: bool = True, extends: bool = False) -> bool:
        return not self.is_locked and self._after(self.game.play(changes, by_hand=by_hand, extends=extends))

    def go_to(self, done: int) -> bool:
        return not self.is_locked and self._after(self.game.go_to(done))

    def restart(self) -> bool:
        """Clearing the board is a move like any other, so it can be undone."""
        return self.play(enumerate(self.game.start), by_hand=False)

    def end_trial(self, keep: bool) -> None:
        start, self.game.trial_from = self.game.trial_from, None
        if start is not None and not keep:
            self.go_to(start)
        self._judge()

    def dismiss(self) -> None:
        """Put the wand and the thumb away."""
        self._thinker.cancel(self._question)
        self.hint = self.wrong = self._question = self._put_off = None

    def ask_hint(self) -> None:
        game, own_empties = self.game, self.game.own_empties()
        self._ask(
            "hint",
            lambda verdict: partial(hint_for, self.puzzle, game.marks, verdict, game.last_cell, own_empties),
        )

    def ask_wrong_marks(self) -> None:
        self._ask("wrong", lambda verdict: partial(wrong_marks, self.puzzle, verdict, self.game.marks))

    def follow_hint(self) -> bool:
        hint = self.hint
        self.dismiss()
        return hint is not None and self.play(hint.moves, by_hand=False)

    def clear_wrong_marks(self) -> bool:
        wrong = self.wrong or []
        self.dismiss()
        return self.play(((cell, UNDECIDED) for cell in wrong), by_hand=False)

    def rewind_point(self) -> int | None:
        """The count of moves just before the first mistake that the wand shows."""
        if self.hint is None or self.hint.technique != "mistake":
            return None
        return self.game.before_first(cell for cell, _ in self.hint.moves)

    def toggle_solution(self) -> None:
        if self.verdict is None:
            self._tell("The solver is still at work on this puzzle.")
        elif self.verdict.solution is None:
            self._tell(_VERDICTS[self.verdict.solutions])
        elif not self.game.is_won:
            self.dismiss()
            self.shows_solution, self.game.saw_solution = not self.shows_solution, True
            self._judge()

    def _ask(self, answer: str, work_for: Callable[[Verdict], Callable[[], Any]]) -> None:
        self.dismiss()
        if self.verdict is None:
            self._put_off = partial(self._ask, answer, work_for)
            return

        def answered(value: object) -> None:
            self._question, self.game.helped = None, True
            setattr(self, answer, value)

        def failed(message: str) -> None:
            self._question = None
            self._tell(message)

        self._question = self._thinker.submit(Job(work_for(self.verdict), answered, failed))

    def _after(self, has_changed: bool) -> bool:
        if has_changed:
            self.dismiss()
            game = self.game
            if judge.is_won(self.puzzle, game.marks):
                game.stars, game.trial_from = sum(star_goals(game, self.difficulty)), None
            self._judge()
        return has_changed

    def _judge(self) -> None:
        marks = completed(self.shown_marks) if self.game.is_won else self.shown_marks
        self.broken = judge.broken_rules(self.puzzle, marks)
        faults = 0
        for broken in self.broken:
            faults |= broken.cells
        self.finished = judge.finished_areas(self.puzzle, marks, faults)
        self.met = judge.met_clues(self.puzzle, marks, self.finished)
        self.trial = 0 if self.shows_solution else self.game.trial_cells()
