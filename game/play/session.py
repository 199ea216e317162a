"""A game on screen: what the rules say of it, and the state of the wand, the thumb and the sad face."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from operator import or_
from typing import Any, NamedTuple

from game.background.jobs import Job, Jobs, Urgency
from game.hints.hint import HINT_SECONDS, Hint
from game.play import events
from game.play.analysis import SLACK_SECONDS, PuzzleAnalysis
from game.play.events import Event
from game.play.game import Game
from game.play.notes import Note
from game.play.picture import picture_of
from game.play.scoring import stars_earned
from game.rules import judge
from game.rules.grid import Cell, CellSet, cell_set, cells_in
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, Change, cells_with, completed
from game.rules.rule import Broken
from game.rules.technique_id import MISTAKE
from game.solve.solver import Verdict, wrong_marks

_MOST_COMPARED = 200


class _Position(NamedTuple):
    marks: str
    lit: set[CellSet]
    broken: set[Broken]


class Session:
    def __init__(self, game: Game, analysis: PuzzleAnalysis, jobs: Jobs) -> None:
        self.game = game
        self.puzzle = game.puzzle
        self.analysis = analysis
        self.picture = picture_of(game.mode.entry) if game.mode.entry else None
        self._jobs = jobs
        self.hint: Hint | None = None
        self.later_steps: list[Hint] = []  # They follow the hint, up to the cell that the player asked about.
        self.costly_steps: list[Hint] = []  # The first would give the board away, so it waits for the player's yes.
        self.wrong: list[Cell] | None = None  # What the thumb shows.
        self.offers_solution = False  # The sad face has said what it costs, and waits for a second click.
        self.shows_solution = False
        self.has_free_hints = False  # As in a first house, and on the board that first shows a technique.
        self.taught: tuple[str, ...] = ()  # If there are any, hints keep to these techniques where they can.
        self._question: Job | None = None
        self._waiting_question: Callable[[], None] | None = None  # A question that waits for the verdict.
        self._listeners: list[Callable[[Event], None]] = []
        analysis.listen(self._ask_again)
        self._judge()

    @property
    def is_thinking(self) -> bool:
        return self._question is not None or self._waiting_question is not None

    @property
    def is_locked(self) -> bool:
        return self.game.is_won or self.shows_solution

    @property
    def solution(self) -> str | None:
        return self.analysis.verdict.solution if self.analysis.verdict else None

    @property
    def shown_marks(self) -> str:
        return self.solution if self.shows_solution and self.solution else self.game.marks

    def nearest(self, faults: list[Broken]) -> Broken | None:
        """Picks the fault that is nearest to the last move."""
        distance = partial(self.puzzle.grid.distance, self.game.last_cell)
        return min(
            faults[:_MOST_COMPARED],
            key=lambda fault: min(map(distance, cells_in(fault.cells)), default=0),
            default=None,
        )

    def listen(self, listener: Callable[[Event], None]) -> None:
        self._listeners.append(listener)

    def close(self) -> None:
        self.dismiss()
        self._listeners.clear()
        if not self.game.is_won:  # A win still needs the grade, for its par.
            self.analysis.cancel()

    def play(
        self, changes: Iterable[Change], *, by_hand: bool = True, extends: bool = False, notes: Iterable[Note] = ()
    ) -> bool:
        return self._change(partial(self.game.play, changes, by_hand=by_hand, extends=extends, notes=notes))

    def go_to(self, done: int) -> bool:
        return self._change(partial(self.game.go_to, done))

    def restart(self) -> bool:
        """Clearing the board is a move like any other, so it can be undone."""
        self.game.was_told |= self.game.had_help
        return self.play(enumerate(self.game.start), by_hand=False, notes=dict.fromkeys(self.game.notes, "").items())

    def show_position(self, marks: str) -> None:
        """Puts other marks on a board that is only looked at."""
        self.dismiss()
        self.game.start_from(marks)
        self._judge()

    def start_trial(self) -> None:
        """A trial that starts during another lies inside it."""
        self.game.trials += (self.game.done,)

    def end_trial(self, keep: bool) -> None:
        """Ends the innermost trial. Marks that are kept become part of the trial round it."""
        start = self.game.trials[-1]
        self.game.trials = self.game.trials[:-1]
        if not keep:
            self._change(partial(self.game.discard_from, start))
        self._judge()

    def dismiss(self) -> None:
        """Puts the wand, the thumb and the sad face's question away."""
        self._jobs.cancel(self._question)
        self.hint = None
        self.later_steps = []
        self.costly_steps = []
        self.wrong = None
        self._question = None
        self._waiting_question = None
        self.offers_solution = False

    def ask_hint(self) -> None:
        from game.hints.wand import hint_for  # A board's first frame waits for no finder.

        game = self.game
        where = game.last_cell, game.own_empties(), self.taught
        self._ask(
            lambda verdict: partial(hint_for, self.puzzle, game.marks, verdict, *where),
            self.show_hint,
            self.has_free_hints,
        )

    def ask_why(self, cell: Cell) -> None:
        """Asks for the steps that one cell needs. That takes a puzzle with exactly one solution."""
        from game.hints.why import steps_for

        if solution := self.solution:
            work = partial(steps_for, self.puzzle, self.game.marks, solution, cell)
            self._ask(lambda verdict: work, self.show_steps, self.has_free_hints)

    def show_hint(self, hint: Hint | None) -> None:
        self.show_steps([hint] if hint else [], with_reason=False)

    def show_steps(self, steps: list[Hint], with_reason: bool = True, is_agreed: bool = False) -> None:
        if not steps:
            return
        game = self.game
        hint, *later = steps
        news = cell_set(cell for cell, mark in hint.moves if mark not in (UNDECIDED, game.marks[cell]))
        solution = self.solution if game.mode.is_saved else None
        if solution and not is_agreed and game.is_given_away(solution, news) and not game.is_given_away(solution):
            self.costly_steps = steps
            return
        self.costly_steps = []
        self.hint = hint
        self.later_steps = later
        game.hinted |= news
        self.report(events.HintShown(hint, with_reason))

    def agree_to_the_cost(self) -> None:
        self.show_steps(self.costly_steps, with_reason=len(self.costly_steps) > 1, is_agreed=True)

    def ask_wrong_marks(self) -> None:
        self._ask(
            lambda verdict: partial(wrong_marks, self.puzzle, verdict, self.game.marks),
            self._show_wrong,
            self.has_free_hints,
        )

    def follow_hint(self, changes: Iterable[Change]) -> bool:
        later = self.later_steps
        self.dismiss()
        has_moved = self.play(changes, by_hand=False)
        if not self.is_locked:
            self.show_steps(later)
        return has_moved

    def clear_wrong_marks(self) -> bool:
        wrong = self.wrong or []
        self.dismiss()
        return self.play(((cell, UNDECIDED) for cell in wrong), by_hand=False)

    def rewind_point(self) -> int | None:
        """Counts the moves before the first mistake that the wand shows."""
        if self.hint is None or self.hint.technique != MISTAKE:
            return None
        return self.game.moves_before(cell for cell, _ in self.hint.moves)

    def toggle_solution(self) -> None:
        """While it would cost the stars, the first call only offers it."""
        if self.solution and not self.game.is_won:
            is_agreed = self.offers_solution or self.game.saw_solution
            self.dismiss()
            if is_agreed:
                self.shows_solution = not self.shows_solution
                self.game.saw_solution = True
                self._judge()
            else:
                self.offers_solution = True

    def _show_wrong(self, cells: list[Cell]) -> None:
        self.wrong = cells

    def _ask_again(self) -> None:
        if self._waiting_question:
            self._waiting_question()

    def _ask(
        self, work_for: Callable[[Verdict], Callable[[], Any]], show: Callable[[Any], None], is_free: bool = False
    ) -> None:
        self.dismiss()
        if self.analysis.verdict is None:
            self._waiting_question = partial(self._ask, work_for, show, is_free)
            return

        def answered(answer: object) -> None:
            self._question = None
            if not is_free:
                self.game.helped = True
            show(answer)

        work = work_for(self.analysis.verdict)
        self._question = self._jobs.submit(
            Job(work, answered, self.dismiss, Urgency.ANSWER, HINT_SECONDS + SLACK_SECONDS)
        )

    def _change(self, change: Callable[[], bool]) -> bool:
        game = self.game
        before = _Position(game.marks, set(self.lit), set(self.broken))
        if self.is_locked or not change():
            return False
        self.dismiss()
        if judge.is_won(self.puzzle, game.marks):
            game.stars = stars_earned(game, self.analysis.difficulty)
            game.tier = self.analysis.grade.tier if self.analysis.grade else ""
            game.trials = ()
        self._judge()
        self._report_change(before)
        return True

    def _report_change(self, before: _Position) -> None:
        game = self.game

        def newly_marked(mark: str) -> CellSet:
            return cells_with(game.marks, mark) & ~cells_with(before.marks, mark)

        placed = reduce(or_, map(newly_marked, kind_of(self.puzzle).pieces))
        emptied = newly_marked(EMPTY)
        self.report(events.Noted() if game.marks == before.marks else events.Marked(placed, emptied))
        if game.is_won:
            self.report(events.Won())
            return
        if (placed or emptied) and not before.broken.issuperset(self.broken):
            self.report(events.RuleBroken())
        if closed := tuple(area for area in self.lit if area not in before.lit):
            self.report(events.ShapesClosed(closed))

    def report(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)

    def _judge(self) -> None:
        marks = completed(self.shown_marks) if self.game.is_won else self.shown_marks
        self.broken = judge.broken_rules(self.puzzle, marks)
        faults = reduce(or_, (broken.cells for broken in self.broken), 0)
        self.finished = judge.finished_areas(self.puzzle, marks, faults)
        self.lit = self.picture.lit(marks, self.finished) if self.picture else self.finished  # Those with a colour.
        self.met = judge.met_clues(self.puzzle, marks, self.finished)
        self.obstacles = judge.obstacles(self.puzzle, marks, self.finished)
        self.guesses = {} if self.shows_solution else self.game.guesses()
        self.trial_cells = () if self.shows_solution else self.game.trial_cells()
