"""All that can happen on a board. Each function returns the next state, with the events to show."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from game.night.chain import Chain, rested
from game.night.curses import asleep, barred, boss_beat, cure_of, lifted, made_fair, stalled
from game.night.events import BurntOut, HeartLost, Outcome, Overwhelmed, RunEvent, Scored, Slipped
from game.night.nights import Hardship, has
from game.night.powers import EFFECTS, would_help
from game.night.residents import Power, role_of
from game.night.run import MOST_CURSES, NightRun, Seat
from game.play.game import TICK_SECONDS
from game.rules.grid import cell_set, has_cell
from game.rules.marks import EMPTY, Change

LOW_LIGHT = 20.0  # From here on the wand is free.
_WAND_SECONDS = 10
_WAND_BEATS = 3
_BOUNTY = 300  # For lifting a curse.
_RELIT = 45.0
_DIMLY_RELIT = 30.0


def _in_turn(run: NightRun, *stages: Callable[[NightRun], Outcome]) -> Outcome:
    if not run.is_in_play:
        return run, []
    events: list[RunEvent] = []
    for stage in stages:
        run, more = stage(run)
        events += more
    return replace(run, step=run.step + 1), events


def _heart_lost(run: NightRun) -> Outcome:
    return replace(run, hearts=run.hearts - 1), [HeartLost(run.hearts - 1)]


def _slipped(run: NightRun, change: Change) -> Outcome:
    if run.pardons:
        return replace(run, pardons=run.pardons - 1), [Slipped(change, is_forgiven=True)]
    run, events = _heart_lost(run)
    return run, [Slipped(change, is_forgiven=False), *events]


def _placed(run: NightRun, changes: Sequence[Change]) -> Outcome:
    cells = cell_set(cell for cell, _mark in changes)
    hit = [curse for curse in run.curses if cure_of(run, curse.cell) & cells]
    run, cured = lifted(rested(run, len(changes)), hit)
    chain = Chain(replace(run, own_pieces=run.own_pieces + len(changes), points=run.points + _BOUNTY * len(hit)))
    chain.play(changes)
    chain.events += [*cured, *(Scored(1 << curse.cell, _BOUNTY) for curse in hit)]
    chain.let_the_crew_answer()
    return chain.run, chain.events


def _overwhelmed(run: NightRun) -> Outcome:
    if len(run.curses) < MOST_CURSES or run.is_lost:
        return run, []
    run, events = _heart_lost(run)
    return replace(run, curses=[]), [Overwhelmed(), *events]


def _untimed_beat(run: NightRun) -> Outcome:
    return _in_turn(run, boss_beat, _overwhelmed) if not run.is_timed else (run, [])


def may_play(run: NightRun, cell: int) -> bool:
    """The crew's empty cells take no piece, so a click there costs nothing."""
    return has_cell(run.undecided & ~barred(run), cell)


def place(run: NightRun, pieces: Sequence[Change]) -> Outcome:
    """The pieces are those of one gesture. Only the first can cost anything: a drag stops where it would go wrong."""
    if not (pieces and may_play(run, pieces[0][0])):
        return run, []
    right = list(takewhile(lambda piece: may_play(run, piece[0]) and run.solution[piece[0]] == piece[1], pieces))
    if not right:
        return _in_turn(run, lambda run: _slipped(run, pieces[0]))
    return _in_turn(run, lambda run: _placed(run, right), made_fair, _untimed_beat)


def note(run: NightRun, changes: Sequence[Change]) -> Outcome:
    """Sets or clears the player's own empty marks."""
    marks = dict.fromkeys(run.notes, EMPTY) | dict(changes)
    notes = [cell for cell, mark in marks.items() if mark == EMPTY and has_cell(run.undecided, cell)]
    return _in_turn(run, lambda run: (replace(run, notes=notes), []))


def _burnt(run: NightRun) -> Outcome:
    if run.light > TICK_SECONDS:
        return replace(run, light=run.light - TICK_SECONDS), []
    run, events = _heart_lost(run)
    return replace(run, light=_DIMLY_RELIT if has(run, Hardship.DIM_RELIGHT) else _RELIT), [BurntOut(), *events]


def wait(run: NightRun, seconds: float) -> Outcome:
    """The night burns down only at the clock's ticks."""
    if not (run.is_timed and run.is_in_play):
        return run, []
    ticks, rest = divmod(run.since_tick + seconds, TICK_SECONDS)
    return _in_turn(replace(run, since_tick=rest), *[_tick] * int(ticks))


def _tick(run: NightRun) -> Outcome:
    return _in_turn(run, _burnt, boss_beat, _overwhelmed)


def wand_price(run: NightRun) -> int:
    """It is in seconds. Without a timer it is in points: half a percent for each of those seconds."""
    seconds = _WAND_SECONDS * (2 if has(run, Hardship.DEAR_WAND) else 1)
    if not run.is_timed:
        return run.points * seconds // 200
    return 0 if run.light <= LOW_LIGHT else seconds


def _paid_for_the_wand(run: NightRun) -> Outcome:
    price = wand_price(run)
    run = stalled(run, _WAND_BEATS)
    return replace(run, light=run.light - price) if run.is_timed else replace(run, points=run.points - price), []


def wave_the_wand(run: NightRun) -> Outcome:
    """A hint may rest on any number and point at any cell, so the wand also lifts the curses and stalls the boss."""
    return _in_turn(run, _paid_for_the_wand, lambda run: lifted(run, run.curses))


def can_use(run: NightRun, seat: Seat) -> bool:
    role = role_of(run.kind, seat.house)
    is_ready = run.is_in_play and not seat.is_spent and seat.house not in asleep(run)
    return is_ready and isinstance(role, Power) and would_help(run, role)


def use_power(run: NightRun, seat: Seat) -> Outcome:
    power = role_of(run.kind, seat.house)
    if not (isinstance(power, Power) and seat in run.crew and can_use(run, seat)):
        return run, []
    crew = [replace(each, is_spent=True) if each == seat else each for each in run.crew]
    return _in_turn(replace(run, crew=crew), lambda run: EFFECTS[power](run, seat.house), made_fair)


def give_up(run: NightRun) -> NightRun:
    return replace(run, has_given_up=True, step=run.step + 1)
