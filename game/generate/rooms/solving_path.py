"""The solving path leads through a puzzle that is still being set: its clues so far, and what each has decided."""

from dataclasses import replace
from typing import NamedTuple

from game.generate.goal import Goal
from game.generate.rooms.layouts import with_rooms
from game.generate.rooms.shading import solution_with
from game.hints.engine.board import Board
from game.hints.ladder import board_for, with_further_finders
from game.rules.grid import CellSet
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle, Room


class PathStep(NamedTuple):
    room: Room | None  # The room with its new clue, unless the step needed none.
    goal: Goal  # Its techniques were played, starting at the fresh cells.
    fresh: CellSet
    shaded: CellSet  # This and `undecided` are the whole board after the step.
    undecided: CellSet

    def involves(self, cells: CellSet) -> bool:
        """Tells whether one of these cells is decided by now, or lies in the step's room."""
        return bool(cells & ~self.undecided or (self.room and cells & self.room.cells))


def _breaks_a_rule(board: Board, near: CellSet) -> bool:
    check = with_further_finders(board)
    check.fresh = near
    check.look()
    return bool(check.broken)


class SolvingPath:
    def __init__(self, puzzle: Puzzle, quick_goal: Goal) -> None:
        """The techniques of the quick goal are played after every change."""
        self.puzzle = puzzle
        self._quick_goal = quick_goal
        self._steps = [PathStep(None, quick_goal, fresh=0, shaded=0, undecided=puzzle.grid.everything)]
        self.boards_tried = 0

    @property
    def shaded(self) -> CellSet:
        return self._steps[-1].shaded

    @property
    def undecided(self) -> CellSet:
        return self._steps[-1].undecided

    @property
    def solution(self) -> str:
        return solution_with(self.puzzle.grid, self.shaded)

    def tried(self, room: Room | None, goal: Goal, fresh: CellSet) -> PathStep | None:
        """Returns what a new clue and the goal's techniques would decide, or None if that breaks a rule."""
        start = self._steps[-1]
        self.boards_tried += 1
        puzzle = self.puzzle.with_room(room) if room else self.puzzle
        board = board_for(puzzle, puzzle.blank)
        board.play(start.shaded, SHADED)
        board.play(~start.undecided & ~start.shaded, EMPTY)
        if _breaks_a_rule(board, fresh):
            return None
        board.fresh = fresh
        goal.play_out(board)
        decided = start.undecided & ~board.undecided
        if decided and _breaks_a_rule(board, decided):
            return None
        return PathStep(room, goal, fresh, board.marked(SHADED), board.undecided)

    def take(self, step: PathStep | None) -> bool:
        """Takes a step if it decides something, and tells whether it did."""
        if step is None or step.undecided == self.undecided:
            return False
        if step.room:
            self.puzzle = self.puzzle.with_room(step.room)
        self._steps.append(step)
        return True

    def redo(self, patch: CellSet, new_rooms: list[CellSet]) -> None:
        """Goes back to before the patch mattered, gives the board these rooms, and retakes the steps elsewhere."""
        kept = next((index for index, step in enumerate(self._steps) if step.involves(patch)), len(self._steps))
        undone = self._steps[kept:]
        self._steps = self._steps[:kept]
        clued = sorted({step.room.clue_cell: step.room for step in self._steps if step.room}.items())
        self.puzzle = replace(
            with_rooms(self.puzzle, new_rooms),
            numbers=tuple((cell, room.number) for cell, room in clued if room.number is not None),
            letters=tuple((cell, room.letter) for cell, room in clued if room.letter is not None),
        )
        self.take(self.tried(None, self._quick_goal, patch | self.puzzle.grid.around(patch)))
        for step in undone:
            if self._is_worth_retaking(step, patch):
                self.take(self.tried(step.room, step.goal, step.fresh))

    def _is_worth_retaking(self, step: PathStep, patch: CellSet) -> bool:
        if step.room is None:
            return step.goal is not self._quick_goal
        return not step.room.cells & patch and bool(step.room.cells & self.undecided)
