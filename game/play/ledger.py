"""What each cell pays once it lies in a closed shape or a finished room.

A cell's rate is fixed when it is first closed, and it pays only while it stays closed. So no undoing, erasing or
restarting can raise a score. The ledger never sees the solution, so it tells no more than the rules do.
"""

from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

from game.rules.grid import CellSet, cells_in
from game.rules.marks import changed

POINTS_A_CELL = 10
TOP_RATE = 5
UNRATED = "."


class Combo(NamedTuple):
    length: int = 0  # The shapes that were closed in a row.
    longest: int = 0

    @property
    def rate(self) -> int:
        """The next shape's points are multiplied by this."""
        return min(TOP_RATE, self.length + 1)

    def grown(self) -> "Combo":
        return Combo(self.length + 1, max(self.longest, self.length + 1))

    def ended(self) -> "Combo":
        return Combo(0, self.longest)


class Ledger(NamedTuple):
    rates: str  # For each cell, a digit or `UNRATED`.
    combo: Combo = Combo()

    def points(self, areas: Iterable[CellSet], top_rate: int = TOP_RATE) -> int:
        """A cell that was closed before there was a ledger pays the plain rate."""
        # Each frame asks for this, so the cells are picked out by their binary digits and not one by one.
        is_closed = map("1".__eq__, reversed(f"{sum(areas):b}"))
        rates = "".join(compress(self.rates, is_closed)).replace(UNRATED, "1")
        return POINTS_A_CELL * sum(min(top_rate, rate) * rates.count(str(rate)) for rate in range(1, TOP_RATE + 1))

    def with_closed(self, areas: Iterable[CellSet], is_own_work: bool) -> "Ledger":
        """Only a shape that is new in all its cells makes the combo grow. One that the wand closed pays nothing."""
        combo = self.combo
        rated = []
        for area in areas:
            new = [cell for cell in cells_in(area) if self.rates[cell] == UNRATED]
            rated += [(cell, str(combo.rate if is_own_work else 0)) for cell in new]
            if is_own_work and len(new) == area.bit_count():
                combo = combo.grown()
        return Ledger(changed(self.rates, rated), combo)

    def with_the_rest(self, areas: Iterable[CellSet], is_own_work: bool) -> "Ledger":
        """The win closes all that is still open at once, so the combo stays as it is."""
        return self.with_closed([sum(areas)], is_own_work)._replace(combo=self.combo)

    def with_combo_ended(self) -> "Ledger":
        return self._replace(combo=self.combo.ended())
