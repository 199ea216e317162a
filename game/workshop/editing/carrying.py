"""A test of a draft goes on after the draft was changed, with the marks that still have a cell."""

from collections.abc import Iterable

from game.play import notes
from game.play.game import Game
from game.rules.grid import Cell
from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.workshop.editing.edits import Shift, moved_cells


def carried_over(game: Game, puzzle: Puzzle, shift: Shift) -> Game:
    """Plays the game's moves again on the changed puzzle, so that undo and the trials work as before."""
    carried = Game(puzzle, game.mode, seconds=game.seconds)
    if kind_of(puzzle).family is not kind_of(game.puzzle).family:
        return carried
    new_cells = moved_cells(game.puzzle.grid, puzzle.grid, shift)

    def moved(entries: Iterable[tuple[Cell, str]]) -> list[tuple[Cell, str]]:
        return [(new_cells[cell], sign) for cell, sign in entries if cell in new_cells]

    for count, move in enumerate(game.moves[: game.done]):
        carried.trials += (carried.done,) * game.trials.count(count)
        possible_notes = [note for note in moved(move.notes) if notes.is_possible(puzzle, *note)]
        carried.play(moved(move.changes), by_hand=move.by_hand, notes=possible_notes)
    carried.trials += (carried.done,) * game.trials.count(game.done)
    return carried
