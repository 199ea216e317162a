"""Drafts of the room kinds: rooms first, then a dense legal shading, then the clues that it gives."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import islice
from random import Random

from game.generate import layouts
from game.generate.draft import Draft
from game.hints.ladder import board_for
from game.hints.rooms.board import RoomBoard
from game.hints.what_if import TO_THE_END
from game.rules import rooms
from game.rules.grid import bits, first_bit, grid_of
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, SHADED, UNDECIDED, changed
from game.rules.puzzle import Puzzle, in_reading_order, is_rectangle
from game.solve.solver import solutions

_SHADED_SHARE = 0.285


class _WithoutRuns(Puzzle):
    """A puzzle to which the line rule does not apply."""

    def has_border(self, cell: int, later: int) -> bool:
        return False


def _has_several_solutions(puzzle: Puzzle) -> bool:
    """Without the solver's limit in seconds, under which a seed's puzzle would depend on the machine."""
    return len(list(islice(solutions(puzzle), 2))) == 2


class RoomDrafter:
    def __init__(self, kind: str, rows: int, cols: int, random: Random) -> None:
        self._kind, self._grid, self._random = KINDS[kind], grid_of(rows, cols), random
        self._has_stars = self._kind.uses(rooms.stars_per_line)
        self._has_letters = self._kind.uses(rooms.room_letters)
        self._numbered_share = random.uniform(0.4, 0.72)
        self._plain = Puzzle(
            kind, rows, cols,
            line_rule=random.choice(self._kind.line_rules),
            exact=self._kind.uses(rooms.area_limits) and random.random() < 0.5,
            stars=self._has_stars * (2 if rows >= 9 and random.random() < 0.6 else 1),
        )  # fmt: skip

    def start(self) -> Draft | None:
        grid, random = self._grid, self._random
        masks = (
            layouts.grown(grid, random.randint(4, 7), random) if self._has_stars else self._rooms_for(grid.everything)
        )
        puzzle = self._with_rooms(masks)
        return self._shaded(puzzle, puzzle.blank, grid.everything)

    def _rooms_for(self, cells: int) -> list[int]:
        boxes = layouts.boxes(self._grid, cells, self._random)
        return layouts.bent(self._grid, boxes, self._random, self._has_letters) if self._kind.odd_rooms else boxes

    def _with_rooms(self, masks: list[int]) -> Puzzle:
        labels = [0] * self._grid.size
        for label, mask in enumerate(masks):
            for cell in bits(mask):
                labels[cell] = label
        return replace(self._plain, room_ids=in_reading_order(labels))

    def rework(self, draft: Draft, cell: int, most_flaws: float) -> Draft | None:
        masks, wiped = self._rebuilt([room.cells for room in draft.puzzle.rooms], cell)
        # Most changes fail by their rooms alone, before the costly shading.
        if masks is None or self._room_flaws(masks) > most_flaws:
            return None
        reworked = self._shaded(self._with_rooms(masks), draft.solution, wiped)
        return reworked if reworked and self.flaws(reworked) <= most_flaws else None

    def _rebuilt(self, masks: list[int], cell: int) -> tuple[list[int] | None, int]:
        """Other rooms round a cell, and the cells to shade anew."""
        grid, random = self._grid, self._random
        if self._has_stars:
            return layouts.nudged(grid, masks, cell, random), 0 if random.random() < 0.8 else grid.everything
        row, col = grid.place(cell)
        height, width = random.randint(1, 3), random.randint(1, 3)
        window = grid.box(row - random.randrange(height), col - random.randrange(width), height, width)
        patch = sum(mask for mask in masks if mask & window)
        if random.random() < 0.8:
            masks = [mask for mask in masks if not mask & window] + self._rooms_for(patch)
        return masks, patch | grid.around(patch)

    def _shaded(self, puzzle: Puzzle, marks: str, wiped: int) -> Draft | None:
        """Shade the cells `wiped` anew, and read off the clues."""
        random = self._random
        # Chance seldom shades a room symmetrically, so some are made to be.
        turning = [room for room in puzzle.rooms if self._has_letters and room.turn is not None]
        letters = tuple((room.clue_cell, "S") for room in turning if not room.cells & ~wiped and random.random() < 0.45)
        wished = replace(puzzle, letters=letters) if letters else puzzle
        board = board_for(wished, changed(marks, ((cell, UNDECIDED) for cell in bits(wiped))))
        assert isinstance(board, RoomBoard)
        shaded = self._search(board)
        if shaded is None:
            return None
        counts = self._kind.uses(rooms.room_counts)
        clued = replace(
            puzzle,
            numbers=tuple((room.clue_cell, rooms.number_for(puzzle, room, shaded, counts)) for room in puzzle.rooms),
            letters=tuple(
                (room.clue_cell, rooms.letter_for(room, shaded)) for room in turning if room.cells.bit_count() > 1
            ),
        )
        return Draft(clued, changed(EMPTY * self._grid.size, ((cell, SHADED) for cell in bits(shaded))), wiped)

    def _search(self, board: RoomBoard) -> int | None:
        """A legal shading by random trial, shading where it can."""
        random, stack = self._random, [board]
        for _ in range(3 * board.undecided.bit_count() + 1):
            if not stack:
                break
            board = stack.pop()
            board.follow(TO_THE_END)
            if board.broken:
                continue
            if not board.undecided:
                return board.shaded
            cell = 1 << first_bit(board.undecided)
            if self._has_stars:
                cell = 1 << random.choice(
                    list(bits(board.undecided & self._grid.row_masks[first_bit(cell) // self._grid.cols]))
                )
            for mark in (EMPTY, SHADED) if random.random() < 0.8 else (SHADED, EMPTY):
                stack.append(board.copy())
                stack[-1].play(cell, mark)
        return None

    def _room_flaws(self, masks: list[int]) -> float:
        sizes, size = [mask.bit_count() for mask in masks], self._grid.size
        if self._has_stars:
            return max(0, max(sizes) - 0.45 * size)
        return 3 * max(0, sizes.count(1) - 0.06 * len(sizes)) + 3 * max(0, len(sizes) - size / 5.2 - 0.7)

    def flaws(self, draft: Draft) -> float:
        lacking = 0 if self._has_stars else _SHADED_SHARE * self._grid.size - draft.solution.count(SHADED) - 0.5
        return self._room_flaws([room.cells for room in draft.puzzle.rooms]) + 2 * max(0, lacking)

    def spare_clues(self, puzzle: Puzzle) -> Iterator[tuple[str, int]]:
        random = self._random
        # Zeros go first, as published puzzles have few; letters last, so that they come to matter.
        for cell, _ in sorted(puzzle.numbers, key=lambda clue: random.random() + 0.7 * (clue[1] > 0)):
            yield "numbers", cell
        for cell, _ in random.sample(puzzle.letters, len(puzzle.letters) // 2):
            yield "letters", cell

    def fewest_numbers(self, puzzle: Puzzle) -> int:
        return 1 if self._has_stars or self._has_letters else round(self._numbered_share * len(puzzle.rooms))

    def is_worthy(self, puzzle: Puzzle) -> bool:
        """A variant must matter."""
        if self._has_letters:
            return _has_several_solutions(replace(puzzle, letters=()))
        if self._has_stars:
            return _has_several_solutions(_WithoutRuns(**asdict(puzzle)))
        odd = sum(not is_rectangle(self._grid, room.cells) for room in puzzle.rooms)
        return odd >= 2 or not self._kind.odd_rooms
