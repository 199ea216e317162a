"""What a click on a resident does, once a board."""

from collections.abc import Callable
from dataclasses import replace

from game.night.chain import Chain
from game.night.curses import lifted, stalled
from game.night.events import Outcome
from game.night.nights import techniques_needed
from game.night.residents import Power
from game.night.run import FULL_LIGHT, USUAL_HEARTS, NightRun
from game.night.sight import openings
from game.rules.grid import CellSet, cells_in
from game.rules.judge import finished_areas

_REGION = 5
_KEYS = 2
_STALLED_BEATS = 12
_RELIGHT = 35.0


def _played(run: NightRun, house: int, groups: list[CellSet]) -> Outcome:
    chain = Chain(run)
    for cells in groups:
        if changes := [(cell, run.solution[cell]) for cell in cells_in(cells & chain.run.undecided)]:
            chain.play(changes, house)
    chain.let_the_crew_answer()
    return chain.run, chain.events


def _mend(run: NightRun, house: int) -> Outcome:
    return replace(run, hearts=run.hearts + 1), []


def _sweep(run: NightRun, house: int) -> Outcome:
    grid = run.puzzle.grid
    empties = run.undecided & ~run.pieces
    regions = (grid.box(*grid.place(cell), _REGION, _REGION) & empties for cell in range(grid.size))
    return _played(run, house, [max(regions, key=int.bit_count)])


def _key(run: NightRun, house: int) -> Outcome:
    """The hardest pieces take the highest tier, and have the fewest others to be found beside them."""
    ahead = openings(run.puzzle, run.marks, techniques_needed(run.kind, run.night))
    hardest = sorted(ahead, key=lambda opening: (-opening.tier, opening.pieces.bit_count()))
    cells = [1 << cell for opening in hardest for cell in cells_in(opening.pieces)]
    return _played(run, house, cells[:_KEYS])


def _pardon(run: NightRun, house: int) -> Outcome:
    return replace(stalled(run, _STALLED_BEATS), pardons=run.pardons + 2), []


def _rally(run: NightRun, house: int) -> Outcome:
    """For this one chain, each has twice their reach."""
    crew = [replace(seat, tired=-seat.reach) for seat in run.crew]
    chain = Chain(replace(run, crew=crew), in_view=run.puzzle.grid.everything)
    chain.let_the_crew_answer()
    return chain.run, chain.events


def _finish(run: NightRun, house: int) -> Outcome:
    shapes = (area & run.missing for area in finished_areas(run.puzzle, run.solution))
    return _played(run, house, [1 << cell for cell in cells_in(max(shapes, key=int.bit_count))])


def _relight(run: NightRun, house: int) -> Outcome:
    return lifted(replace(run, light=min(FULL_LIGHT, run.light + _RELIGHT * run.is_timed)), run.curses)


EFFECTS: dict[Power, Callable[[NightRun, int], Outcome]] = {
    Power.MEND: _mend,
    Power.SWEEP: _sweep,
    Power.KEY: _key,
    Power.PARDON: _pardon,
    Power.RALLY: _rally,
    Power.FINISH: _finish,
    Power.RELIGHT: _relight,
}


def would_help(run: NightRun, power: Power) -> bool:
    """A power that would do nothing cannot be wasted."""
    return {
        Power.MEND: run.hearts < USUAL_HEARTS,
        Power.SWEEP: bool(run.undecided & ~run.pieces),
        Power.RALLY: any(seat.tired for seat in run.crew),
        Power.RELIGHT: bool(run.curses) or (run.is_timed and run.light < FULL_LIGHT),
    }.get(power, True)
