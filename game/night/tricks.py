"""A link's trick in its shortest form, as a run really plays it: one piece of the player's, and the answer."""

from functools import cache
from typing import NamedTuple

from game.content.chapters import chapters
from game.night.choices import opening_marks
from game.night.events import Played
from game.night.moves import place
from game.night.residents import places_pieces
from game.night.run import NightRun, Seat
from game.night.sight import openings
from game.rules.grid import first_cell
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle


class Trick(NamedTuple):
    puzzle: Puzzle
    marks: str
    moves: tuple[Played, Played]


@cache
def trick_played(kind: str, house: int) -> Trick:
    """It comes from the practice boards of the link's own house. The nearest answer is the plainest."""
    chapter = chapters(kind)[house - 1]
    tricks = []
    for entry in chapter.practice[:2]:
        level = entry.level
        run = NightRun(level.puzzle, level.solution, opening_marks(level), crew=[Seat(house, reach=1)])
        while run.missing:
            cell = first_cell(next(openings(run.puzzle, run.marks, chapter.taught)).pieces)
            after, events = place(run, [(cell, run.solution[cell])])
            own, *answers = (event for event in events if isinstance(event, Played))
            if answers and (answers[0].changes[0][1] != EMPTY) == places_pieces(kind, house):
                tricks.append(Trick(run.puzzle, run.marks, (own, answers[0])))
            run = after
    return min(tricks, key=lambda trick: trick.puzzle.grid.distance(*(move.changes[0][0] for move in trick.moves)))
