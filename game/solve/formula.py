"""Clauses, counting constraints and a time budget on top of pycryptosat."""

import time
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import comb

from pycryptosat import Solver

BUDGET_SECONDS = 10.0
# Local search and simplifying each cost more than a whole puzzle takes without them.
_OPTIONS = {"sls": "0", "schedsimp": "0"}
_DIRECT_CLAUSES = 60
_TALLY_CLAUSES = 100_000  # Past this a count is added up in binary, which is weaker but small.

Model = Sequence[bool | None]


class TooHardError(Exception):
    """The solving budget ran out."""


class Formula:
    def __init__(self, variables: int) -> None:
        self._solver = Solver(options=_OPTIONS)
        self._deadline = time.monotonic() + BUDGET_SECONDS
        self._variables = variables
        self.true = self.variable()
        self.clauses: list[Sequence[int]] = [(self.true,)]

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def exactly(self, literals: Sequence[int], count: int) -> None:
        size = len(literals)
        if not 0 <= count <= size:
            self.clauses.append(())
        elif comb(size, count + 1) + comb(size, size - count + 1) <= _DIRECT_CLAUSES:
            self.clauses += combinations([-literal for literal in literals], count + 1)
            self.clauses += combinations(literals, size - count + 1)
        elif size * count <= _TALLY_CLAUSES:
            tally = self.tally([[literal] for literal in literals], count + 1)
            self.clauses += [(above if at < count else -above,) for at, above in enumerate(tally)]
        else:
            digits = self._binary_sum(literals)
            self.clauses += [(digit if count >> at & 1 else -digit,) for at, digit in enumerate(digits)]

    def _binary_sum(self, literals: Sequence[int]) -> list[int]:
        digits, column = [], deque(literals)
        while column:
            carries: deque[int] = deque()
            while len(column) > 1:
                inputs = [column.popleft() for _ in range(min(3, len(column)))]
                low, carry = self.variable(), self.variable()
                for values in product((0, 1), repeat=len(inputs)):
                    unless = [-literal if value else literal for literal, value in zip(inputs, values)]
                    self.clauses.append([*unless, low if sum(values) & 1 else -low])
                    self.clauses.append([*unless, carry if sum(values) & 2 else -carry])
                column.append(low)
                carries.append(carry)
            digits.append(column[0])
            column = carries
        return digits

    def tally(self, parts: Sequence[Sequence[int]], cap: int) -> Sequence[int]:
        """Adds up counts. In a count, literal k is true exactly when it is above k; `cap` ends it."""
        if len(parts) <= 1:
            return parts[0] if parts else ()
        left, right = self.tally(parts[: len(parts) // 2], cap), self.tally(parts[len(parts) // 2 :], cap)
        total = [self.variable() for _ in range(min(len(left) + len(right), cap))]
        for i in range(len(left) + 1):
            for j in range(min(len(right), len(total) - i) + 1):
                if i + j:
                    lower = [-left[i - 1]] if i else []
                    self.clauses.append([*lower, -right[j - 1], total[i + j - 1]] if j else [*lower, total[i - 1]])
                if i + j < len(total):
                    self.clauses.append([*left[i : i + 1], *right[j : j + 1], -total[i + j]])
        return total

    def solve(self, assumptions: Iterable[int] = ()) -> Model | None:
        seconds_left = self._deadline - time.monotonic()
        if seconds_left <= 0:
            raise TooHardError
        if not all(self.clauses):
            return None
        self._solver.add_clauses(self.clauses)
        self.clauses.clear()
        satisfiable, model = self._solver.solve(list(assumptions), time_limit=seconds_left)
        if satisfiable is None:
            raise TooHardError
        return model if satisfiable else None
