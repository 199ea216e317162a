"""How the latest night run is written in `night.toml`."""

from dataclasses import asdict

from game.formats.record import record_line
from game.night.bosses import BOSSES
from game.night.nights import NIGHT_KINDS, NIGHTS, bosses_to_come, is_over, sizes_of
from game.night.residents import houses_of
from game.night.run import FULL_LIGHT, MOST_CURSES, MOST_HEARTS, MOST_SEATS, NightRun
from game.play.game import TICK_SECONDS
from game.rules.judge import meets_rules
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, differences
from game.storage.fields import Table, checked, read_puzzle_field, require
from game.storage.save_file import SaveFile

_MOST_REACH = 99


def _require_a_sound_board(run: NightRun) -> None:
    puzzle = run.puzzle
    require(puzzle=run.kind in NIGHT_KINDS, night=1 <= run.night <= len(NIGHTS))
    require(
        place=run.place < len(sizes_of(run.kind, run.night)),
        solution=len(run.solution) == puzzle.grid.size,
        marks=len(run.marks) == puzzle.grid.size,
    )
    fillings = EMPTY + kind_of(puzzle).pieces
    is_filled = all(mark in fillings if at == UNDECIDED else mark == at for at, mark in zip(puzzle.blank, run.solution))
    require(solution=is_filled and meets_rules(puzzle, run.solution))
    require(marks=not differences(run.marks, run.solution) and not run.undecided & puzzle.blocks)


def _read_run(table: Table, version: int) -> NightRun:
    require(**{name: isinstance(table.get(name), str) for name in ("puzzle", "solution", "marks")})
    run = checked(NightRun, table | {"puzzle": read_puzzle_field("puzzle", table["puzzle"])})
    _require_a_sound_board(run)
    houses = set(houses_of(run.kind))
    aboard = {seat.house for seat in run.crew}
    most_charms = len(BOSSES) - bool(run.boss) - bosses_to_come(run)
    cursed = [*run.aims, *(curse.cell for curse in run.curses)]
    require(
        roster=run.roster and houses.issuperset(run.roster),
        crew=0 < len(run.crew) == len(aboard) <= MOST_SEATS and aboard <= houses and run.crew[0].reach,
        tired=all(seat.tired <= seat.reach <= _MOST_REACH for seat in run.crew),
        charms=len(set(run.charms) & BOSSES.keys() - {run.boss}) == len(run.charms) <= most_charms,
        dares=run.dares <= run.place,
        hearts=run.hearts <= MOST_HEARTS,
        light=run.light <= FULL_LIGHT and run.since_tick < TICK_SECONDS,
        boss=run.boss in BOSSES or not (run.boss or cursed),
        curses=max([0, *cursed, *run.notes]) < run.puzzle.grid.size and len(cursed) <= MOST_CURSES,
    )
    return run


def _run_table(run: NightRun) -> Table:
    return asdict(run) | {"puzzle": record_line(run.puzzle)}


def _later(ours: NightRun, theirs: NightRun) -> NightRun:
    """A run that is over outranks all its earlier states, so no backup brings it back."""
    return max(ours, theirs, key=lambda run: (run.number, run.seed, is_over(run), run.step))


NIGHT_FILE = SaveFile("night.toml", _read_run, _run_table, _later)
