"""How a boss fights: it warns, then leaves a curse on a cell, which the player lifts with a piece beside it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from game.night.bosses import BOSSES, Charm, Harm, holds
from game.night.events import Lifted, Outcome, RunEvent, Struck, Warned
from game.night.nights import Hardship, has, techniques_needed
from game.night.run import MOST_CURSES, Curse, NightRun
from game.night.sight import Opening, openings
from game.rules.grid import Cell, CellSet, cell_set, cells_in, has_cell, union
from game.rules.judge import finished_areas, met_clues
from game.rules.puzzle import Puzzle

_STEPS_TO_A_CURE = 3  # A boss aims only where the player can soon hit back.
_LIGHT_A_SIP = 2.0
_SIPPED_SHARE = 20  # One part in so many of the points.
_STOLEN_SHARE = 4


def _curses_that(run: NightRun, harm: Harm) -> list[Curse]:
    return run.curses if run.boss and BOSSES[run.boss].harm is harm else []


def area_of(run: NightRun, cell: Cell) -> CellSet:
    """Returns the cells that a curse there covers."""
    grid = run.puzzle.grid
    spreads = {Harm.BARS_THE_CREW: grid.around, Harm.FREEZES: grid.beside}
    spread = spreads.get(BOSSES[run.boss].harm)
    return 1 << cell | (spread(1 << cell) if spread else 0)


def cure_of(run: NightRun, cell: Cell) -> CellSet:
    """Returns the cells in which a piece of the player's lifts a curse there."""
    area = area_of(run, cell)
    harm = BOSSES[run.boss].harm
    if harm is Harm.HIDES_A_NUMBER and run.puzzle.rooms:
        area |= run.puzzle.room_of(cell).cells
    return area if harm is Harm.BARS_THE_CREW else area | run.puzzle.grid.around(area)


def _covered_by(run: NightRun, harm: Harm) -> CellSet:
    return union(area_of(run, curse.cell) for curse in _curses_that(run, harm))


def _barred_by(run: NightRun, cell: Cell) -> CellSet:
    """No curse lets a piece into its own cell, as players click on what the boss has left there."""
    return area_of(run, cell) if BOSSES[run.boss].harm is Harm.FREEZES else 1 << cell


def barred(run: NightRun) -> CellSet:
    return union(_barred_by(run, curse.cell) for curse in run.curses)


def closed_to_the_crew(run: NightRun) -> CellSet:
    return barred(run) | _covered_by(run, Harm.BARS_THE_CREW)


def asleep(run: NightRun) -> set[int]:
    return {curse.house for curse in _curses_that(run, Harm.LULLS)}


def visible_puzzle(run: NightRun) -> Puzzle:
    hidden = _covered_by(run, Harm.HIDES_A_NUMBER)
    if not hidden:
        return run.puzzle
    numbers = tuple((cell, number) for cell, number in run.puzzle.numbers if not has_cell(hidden, cell))
    return replace(run.puzzle, numbers=numbers)


def visible_openings(run: NightRun) -> Iterator[Opening]:
    return openings(visible_puzzle(run), run.marks, techniques_needed(run.kind, run.night))


def leaves_a_move(run: NightRun) -> bool:
    """Tells whether the night's tricks still give a piece that the player may place."""
    if not run.curses:
        return True
    first = next(visible_openings(run), None)
    return first is not None and bool(first.pieces & ~barred(run))


def lifted(run: NightRun, curses: list[Curse]) -> Outcome:
    left = [curse for curse in run.curses if curse not in curses]
    return replace(run, curses=left, points=run.points + sum(curse.loot for curse in curses)), [*map(Lifted, curses)]


def _cures(run: NightRun, cell: Cell) -> CellSet:
    return cure_of(run, cell) & run.missing & ~_barred_by(run, cell)


def made_fair(run: NightRun) -> Outcome:
    """Lifts the curses that nothing could lift any more, and then the oldest until a move can be deduced."""
    run, events = lifted(run, [curse for curse in run.curses if not _cures(run, curse.cell)])
    while not leaves_a_move(run):
        run, more = lifted(run, run.curses[:1])
        events += more
    return run, events


def stalled(run: NightRun, beats: int) -> NightRun:
    return replace(run, aims=[], patience=beats)


def _open_to_a_curse(run: NightRun) -> CellSet:
    if BOSSES[run.boss].harm is not Harm.HIDES_A_NUMBER:
        return run.undecided
    met = met_clues(run.puzzle, run.marks, finished_areas(run.puzzle, run.marks))
    return cell_set(run.puzzle.number_at.keys() - met)


def _targets(run: NightRun, random: Random) -> list[Cell]:
    cells = _open_to_a_curse(run)
    taken = union(area_of(run, curse.cell) for curse in run.curses)
    soon = union(opening.pieces for opening in islice(visible_openings(run), _STEPS_TO_A_CURE))
    free = [cell for cell in cells_in(cells) if not area_of(run, cell) & taken and _cures(run, cell) & soon]
    free = [cell for cell in free if not has_cell(soon, cell)] or free  # A cell that is settled in time is missed.
    count = min(2 if has(run, Hardship.DOUBLE_STRIKES) else 1, len(free), MOST_CURSES - len(run.curses))
    return random.sample(free, count)


def _aimed(run: NightRun, random: Random) -> Outcome:
    aims = _targets(run, random)
    return replace(run, aims=aims), [Warned()] if aims else []


def _strike(run: NightRun, cell: Cell, random: Random) -> Outcome:
    harm = BOSSES[run.boss].harm
    awake = [seat.house for seat in run.crew if seat.house not in asleep(run)]
    house = random.choice(awake) if harm is Harm.LULLS and awake else 0
    curse = Curse(cell, house, run.points // _STOLEN_SHARE if harm is Harm.STEALS else 0)
    cursed = replace(run, curses=[*run.curses, curse], points=run.points - curse.loot)
    is_open = has_cell(_open_to_a_curse(run), cell)
    is_fair = is_open and _cures(run, cell) and leaves_a_move(cursed) and (house or harm is not Harm.LULLS)
    return (cursed, [Struck(curse)]) if is_fair else (run, [])


def _drunk_from(run: NightRun) -> NightRun:
    sips = len(_curses_that(run, Harm.DRINKS))
    light = run.light - sips * _LIGHT_A_SIP * run.is_timed
    return replace(run, light=max(0.0, light), points=run.points - sips * run.points // _SIPPED_SHARE)


def boss_beat(run: NightRun) -> Outcome:
    """A beat is a tick of the clock or, without a timer, a move. The boss warns on one, and strikes on the next."""
    if not run.boss:
        return run, []
    random = Random(f"{run.seed} {run.place} {run.marks} {run.curses}")
    run = _drunk_from(run)
    if run.patience:
        return replace(run, patience=run.patience - 1), []
    if not run.aims:
        return _aimed(run, random)
    events: list[RunEvent] = []
    for cell in run.aims:
        run, struck = _strike(run, cell, random)
        events += struck
    if run.is_timed or has(run, Hardship.DOUBLE_STRIKES) or holds(run, Charm.TANGLE):
        patience = int(not has(run, Hardship.HASTY_BOSSES))
        return stalled(run, 2 * patience + 2 if holds(run, Charm.TANGLE) else patience), events
    run, warned = _aimed(run, random)  # Without a timer it lays a curse a move, which is as many as one can lift.
    return run, events + warned
