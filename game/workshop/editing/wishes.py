"""The setter's idea, as far as suggestions can keep to it."""

from dataclasses import dataclass, replace

from game.rules.puzzle import Puzzle

LARGEST_WISHED_NUMBER = 9
BLACK_CELL_NUMBERS = range(5)


@dataclass(frozen=True)
class Wishes:
    numbers: tuple[int, ...] = ()  # In rising order. Without any, all are allowed.
    tier: str = ""

    def allows(self, sign: int | str) -> bool:
        """A letter is no number, so it is always allowed."""
        return not self.numbers or isinstance(sign, str) or sign in self.numbers

    def toggled(self, number: int) -> "Wishes":
        return replace(self, numbers=tuple(sorted(set(self.numbers) ^ {number})))


NO_WISHES = Wishes()


def wishable_numbers(puzzle: Puzzle) -> range:
    return range(LARGEST_WISHED_NUMBER + 1) if puzzle.rooms else BLACK_CELL_NUMBERS
