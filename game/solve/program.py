"""This is a ground logic program, which clingo solves. Atoms count from 1; a negative literal says "not"."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from game.deadline import OutOfTimeError, check_time, seconds_left
from game.rules.grid import Cell
from game.rules.marks import UNDECIDED

if TYPE_CHECKING:
    from clingo import Control, Model

_WAKE_SECONDS = 0.1  # Python sees Ctrl+C only between waits.
_OPTIONS = [
    "--heuristic=vmtf",  # The default one gets lost on some large boards.
    "--eq=0",  # Simplifying costs more than a whole puzzle takes without it.
    "--opt-strategy=usc",  # Counts up from none, and few marks are wrong as a rule.
]
# A crowded room is solved far sooner when clingo spells its count out, which takes a rule for each cell and number.
_MOST_SPELLED_OUT = 200_000


class Program:
    def __init__(self, atoms: int) -> None:
        """The first `atoms` are the caller's to use. One that is neither chosen nor derived is false."""
        self._atoms = atoms
        self._choices: list[int] = []
        self._rules: list[tuple[Sequence[int], Sequence[int]]] = []
        self._counts: list[tuple[int, int, Sequence[int]]] = []
        self._wishes: list[int] = []
        self.true = self.atom()
        self.derive(self.true, ())

    def atom(self) -> int:
        self._atoms += 1
        return self._atoms

    def choose(self, atoms: Iterable[int]) -> None:
        """Leaves these atoms to the solver."""
        self._choices += atoms

    def derive(self, atom: int, body: Sequence[int]) -> None:
        """The atom holds if all of `body` does. Atoms that only support each other in a circle stay false."""
        self._rules.append(((atom,), body))

    def forbid(self, bodies: Iterable[Sequence[int]]) -> None:
        """The literals of a body never all hold."""
        self._rules += [((), body) for body in bodies]

    def at_least(self, count: int, literals: Sequence[int]) -> int:
        """Returns an atom that holds when so many of the literals do."""
        atom = self.atom()
        self._counts.append((atom, count, literals))
        return atom

    def exactly(self, count: int, literals: Sequence[int]) -> None:
        too_few = -self.at_least(count, literals)
        too_many = self.at_least(count + 1, literals)
        self.forbid([(too_few,), (too_many,)])

    def prefer(self, literals: Iterable[int]) -> None:
        """From now on, a model keeps as many of these as it can."""
        self._wishes += literals

    @cached_property
    def _control(self) -> "Control":
        from clingo import Control  # Slow to import, and the window itself never solves.

        is_small = sum(count * len(literals) for _, count, literals in self._counts) <= _MOST_SPELLED_OUT
        return Control([*_OPTIONS, f"--trans-ext={'weight' if is_small else 'no'}"])

    def _hand_over(self) -> None:
        with self._control.backend() as backend:
            if self._choices:
                backend.add_rule(self._choices, choice=True)
            for head, body in self._rules:
                backend.add_rule(head, body)
            for atom, count, literals in self._counts:
                backend.add_weight_rule([atom], count, [(literal, 1) for literal in literals])
            if self._wishes:
                backend.add_minimize(0, [(-literal, 1) for literal in self._wishes])
        self._choices = []
        self._rules = []
        self._counts = []
        self._wishes = []

    def solve(self, shown: Sequence[int], assumptions: Sequence[int] = ()) -> list[bool] | None:
        """Tells which of the atoms `shown` hold in a model, if there is one."""
        check_time()
        self._hand_over()
        values: list[bool] | None = None

        def note(model: "Model") -> None:
            nonlocal values
            values = list(map(model.is_true, shown))

        # Leaving the block stops a search that is still on.
        with self._control.solve(assumptions, on_model=note, async_=True) as search:
            while not search.wait(max(0, min(_WAKE_SECONDS, seconds_left()))):
                check_time()
            if search.get().unknown:
                raise OutOfTimeError
        return values


class Encoding(ABC):
    program: Program

    @abstractmethod
    def literal(self, cell: Cell, mark: str) -> int:
        """Returns the literal which says that this cell has this mark."""

    @abstractmethod
    def solve(self, assumptions: Sequence[int] = ()) -> str | None:
        """Returns a solution in which the assumptions hold."""

    def literals(self, marks: str) -> list[int]:
        """Returns what the marks say beyond what is certain anyway."""
        said = (self.literal(cell, mark) for cell, mark in enumerate(marks) if mark != UNDECIDED)
        return [literal for literal in said if literal != self.program.true]

    def exclude(self, solution: str) -> None:
        self.program.forbid([self.literals(solution)])
