"""Night runs for the tests, on boards that are dealt once."""

from dataclasses import replace
from functools import cache

from game.night.choices import begin
from game.night.curses import barred, visible_puzzle
from game.night.dealing import Deal, dealt
from game.night.nights import techniques_needed
from game.night.residents import houses_of
from game.night.sight import openings
from game.rules.grid import cells_in, first_cell
from game.rules.kinds import kind_of


@cache
def level_for(kind, night=1, place=0, seed="a"):
    return dealt(Deal(kind, night, seed, place))


def run_on(kind="shakashaka", night=1, place=0, seed="a", is_timed=True, **changes):
    level = level_for(kind, night, place, seed)
    run = begin(Deal(kind, night, seed, 0), level, 1, list(houses_of(kind)), is_timed)
    return replace(run, place=place, **changes)


def easiest_piece(run):
    """It is found without the solution, and from what the boss leaves visible."""
    opening = next(openings(visible_puzzle(run), run.marks, techniques_needed(run.kind, run.night)))
    cell = first_cell(opening.pieces & ~barred(run))
    return cell, run.solution[cell]


def wrong_piece(run):
    pieces = ((cell, mark) for cell in cells_in(run.undecided & ~barred(run)) for mark in kind_of(run.puzzle).pieces)
    return next(((cell, mark) for cell, mark in pieces if run.solution[cell] != mark), None)
