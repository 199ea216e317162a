"""The way through a shading puzzle that is still being set: its clues so far, and what each has decided."""

from dataclasses import replace
from typing import NamedTuple

from game.generate.goal import Goal
from game.generate.rooms import layouts
from game.hints.engine.board import Board
from game.hints.ladder import board_for, with_further_finders
from game.rules.grid import cells_in
from game.rules.marks import EMPTY, SHADED, changed
from game.rules.puzzle import Puzzle, Room


class Step(NamedTuple):
    room: Room | None  # With its new clue.
    goal: Goal  # Whose techniques were played,
    fresh: int  # starting at these cells.
    shaded: int
    undecided: int


def _breaks_a_rule(board: Board, cells: int) -> bool:
    check = with_further_finders(board)
    check.fresh = cells
    check.look()
    return bool(check.broken)


class SolvingPath:
    """`quick` are the techniques that are played after every change."""

    def __init__(self, puzzle: Puzzle, quick: Goal) -> None:
        self.puzzle = puzzle
        self._quick = quick
        self._steps = [Step(None, quick, 0, 0, puzzle.grid.everything)]
        self.boards_tried = 0

    @property
    def shaded(self) -> int:
        return self._steps[-1].shaded

    @property
    def undecided(self) -> int:
        return self._steps[-1].undecided

    @property
    def solution(self) -> str:
        return changed(EMPTY * self.puzzle.grid.size, ((cell, SHADED) for cell in cells_in(self.shaded)))

    def tried(self, room: Room | None, goal: Goal, fresh: int) -> Step | None:
        """What a new clue and the goal's techniques would decide; None if that breaks a rule."""
        self.boards_tried += 1
        puzzle = self.puzzle.with_room(room) if room else self.puzzle
        board = board_for(puzzle, puzzle.blank)
        board.play(self.shaded, SHADED)
        board.play(~self.undecided, EMPTY)
        if _breaks_a_rule(board, fresh):
            return None
        board.fresh = fresh
        for _step in goal.play(board):
            pass
        if (decided := self.undecided ^ board.undecided) and _breaks_a_rule(board, decided):
            return None
        return Step(room, goal, fresh, board.marked(SHADED), board.undecided)

    def take(self, step: Step | None) -> bool:
        """Only if it decides something."""
        if step is None or step.undecided == self.undecided:
            return False
        if step.room:
            self.puzzle = self.puzzle.with_room(step.room)
        self._steps.append(step)
        return True

    def redo(self, patch: int, masks: list[int]) -> None:
        """Go back to before the cells `patch` mattered, give the board these rooms, and retake the steps elsewhere."""
        steps = self._steps
        touching = (
            at for at, step in enumerate(steps) if patch & (~step.undecided | (step.room.cells if step.room else 0))
        )
        first = next(touching, len(steps))
        self._steps = steps[:first]
        undone = steps[first:]
        clued = sorted({step.room.clue_cell: step.room for step in self._steps if step.room}.items())
        self.puzzle = replace(
            layouts.with_rooms(self.puzzle, masks),
            numbers=tuple((cell, room.number) for cell, room in clued if room.number is not None),
            letters=tuple((cell, room.letter) for cell, room in clued if room.letter is not None),
        )
        self.take(self.tried(None, self._quick, patch | self.puzzle.grid.around(patch)))
        for room, goal, fresh, *_ in undone:
            if (not room.cells & patch and room.cells & self.undecided) if room else goal is not self._quick:
                self.take(self.tried(room, goal, fresh))
