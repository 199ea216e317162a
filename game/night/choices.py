"""How a run starts, and the choice that leads from one board to the next."""

from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.hints.ladder import board_for
from game.night.bosses import BOSSES
from game.night.curses import boss_beat
from game.night.dealing import Deal
from game.night.nights import NIGHTS, Hardship, hardships_of, has, is_boss_place
from game.night.residents import FIRST_TO_COME, Link, role_of
from game.night.run import FULL_LIGHT, MOST_HEARTS, MOST_SEATS, NightRun, Seat
from game.night.sight import mark_the_obvious
from game.rules.level import Level
from game.rules.marks import changed

_OFFERS = 3
_LIGHT_A_BOARD = 30.0
_LIGHT_AFTER_A_SHORT_BREAK = 15.0


class Gift(Enum):
    RESIDENT = auto()
    REACH = auto()
    HEART = auto()


class Offer(NamedTuple):
    gift: Gift
    house: int = 0


def _opening_marks(level: Level) -> str:
    puzzle = level.puzzle
    return changed(puzzle.blank, mark_the_obvious(board_for(puzzle, puzzle.blank), puzzle.grid.everything))


def reach_gained(run: NightRun) -> int:
    """Harder boards give the crew less to do, so a choice gives it more."""
    return 2 + NIGHTS[run.night - 1].tier


def _seat_for(kind: str, house: int, reach: int) -> Seat:
    return Seat(house, reach if isinstance(role_of(kind, house), Link) else 0)


def begin(deal: Deal, level: Level, number: int, roster: list[int], is_timed: bool, companion: int = 0) -> NightRun:
    """From the second night on, a companion comes along from the start."""
    crew = [Seat(FIRST_TO_COME, reach=1)]
    if deal.night > 1:
        others = [house for house in roster if house != FIRST_TO_COME]
        house = companion if companion in others else Random(deal.seed).choice(others)
        crew.append(_seat_for(deal.kind, house, reach=1))
    return NightRun(
        level.puzzle,
        level.solution,
        _opening_marks(level),
        seed=deal.seed,
        number=number,
        night=deal.night,
        is_timed=is_timed,
        roster=roster,
        crew=crew,
        hearts=2 if Hardship.TWO_HEARTS in hardships_of(deal.night) else 3,
    )


def next_deal(run: NightRun) -> Deal:
    return Deal(run.kind, run.night, run.seed, run.place + 1)


def boss_at(run: NightRun, place: int) -> str:
    """No boss comes twice in a night."""
    return Random(run.seed).sample(list(BOSSES), len(BOSSES))[place] if is_boss_place(run.night, place) else ""


def seats_of(run: NightRun) -> int:
    return MOST_SEATS - has(run, Hardship.THREE_SEATS)


def offers(run: NightRun) -> list[Offer]:
    """While a link could join, one is always offered, as powers alone make no chain."""
    random = Random(f"{run.seed} {run.place}")
    aboard = [seat.house for seat in run.crew]
    waiting = [house for house in run.roster if house not in aboard] if len(aboard) < seats_of(run) else []
    random.shuffle(waiting)
    if run.place == 0:  # The newest resident has been promised a run.
        waiting.sort(key=lambda house: house != run.roster[-1])
    links = [Offer(Gift.RESIDENT, house) for house in waiting if isinstance(role_of(run.kind, house), Link)]
    powers = [offer for house in waiting if (offer := Offer(Gift.RESIDENT, house)) not in links]
    further = [Offer(Gift.REACH, seat.house) for seat in run.crew if seat.reach]
    random.shuffle(further)
    heart = [Offer(Gift.HEART)] if run.hearts < MOST_HEARTS else []
    last = heart + powers[:1] if run.hearts < run.place else powers[:1] + heart
    return [*links[:1], *further[:1], *last, *further[1:], *links[1:], *powers[1:]][:_OFFERS]


def _given(run: NightRun, offer: Offer) -> NightRun:
    if offer.gift is Gift.HEART:
        return replace(run, hearts=run.hearts + 1)
    if offer.gift is Gift.RESIDENT:
        return replace(run, crew=[*run.crew, _seat_for(run.kind, offer.house, reach_gained(run))])
    crew = [
        replace(seat, reach=seat.reach + reach_gained(run)) if seat.house == offer.house else seat for seat in run.crew
    ]
    return replace(run, crew=crew)


def choose(run: NightRun, offer: Offer, level: Level) -> NightRun:
    """`level` is the board of the next deal."""
    run = _given(run, offer)
    light = _LIGHT_AFTER_A_SHORT_BREAK if has(run, Hardship.SHORT_BREAKS) else _LIGHT_A_BOARD
    run = replace(
        run,
        puzzle=level.puzzle,
        solution=level.solution,
        marks=_opening_marks(level),
        step=run.step + 1,
        crew=[replace(seat, is_spent=False) for seat in run.crew],
        light=min(FULL_LIGHT, run.light + light),
        place=run.place + 1,
        notes=[],
        pardons=1,
        own_pieces=0,
        boss=boss_at(run, run.place + 1),
        patience=0,
        aims=[],
        curses=[],
    )
    warned, _events = boss_beat(run)
    return warned
