"""How a run starts, and the choice that leads from one board to the next."""

from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.hints.ladder import board_for
from game.night.bosses import BOSSES, Charm, holds
from game.night.curses import boss_beat
from game.night.dealing import Deal
from game.night.nights import (
    NIGHTS,
    Hardship,
    bosses_to_come,
    comes_to_the_last_board,
    hardships_of,
    has,
    is_boss_place,
)
from game.night.residents import BORROWED, FIRST_TO_COME, Link, places_pieces, role_of
from game.night.run import FULL_LIGHT, MOST_HEARTS, MOST_SEATS, USUAL_HEARTS, NightRun, Seat
from game.night.sight import mark_the_obvious
from game.rules.level import Level
from game.rules.marks import changed

_OFFERS = 3
_REACH_GAINED = 3
_LIGHT_A_BOARD = 30.0
_LIGHT_AFTER_A_SHORT_BREAK = 15.0


class Gift(Enum):
    RESIDENT = auto()
    REACH = auto()
    HEART = auto()
    CHARM = auto()
    DARE = auto()  # This and the next cost a heart.
    MARCH = auto()


class Offer(NamedTuple):
    gift: Gift
    house: int = 0
    charm: str = ""


def opening_marks(level: Level) -> str:
    puzzle = level.puzzle
    return changed(puzzle.blank, mark_the_obvious(board_for(puzzle, puzzle.blank), puzzle.grid.everything))


def _seat_for(kind: str, house: int, reach: int) -> Seat:
    return Seat(house, reach if isinstance(role_of(kind, house), Link) else 0)


def begin(
    deal: Deal,
    level: Level,
    number: int,
    roster: list[int],
    is_timed: bool,
    charm: str = "",
    first: int = FIRST_TO_COME,
) -> NightRun:
    """From the second night on, a second link comes along from the start. `charm` names a boss."""
    reach = reach_gained(deal.night)
    crew = [Seat(first, reach)]
    if deal.night > 1:
        links = [house for house in range(1, BORROWED + 1) if house != first]
        crew.append(Seat(Random(deal.seed).choice(links), reach))
    run = NightRun(
        level.puzzle,
        level.solution,
        opening_marks(level),
        seed=deal.seed,
        number=number,
        night=deal.night,
        is_timed=is_timed,
        roster=roster,
        crew=crew,
        hearts=USUAL_HEARTS - (Hardship.TWO_HEARTS in hardships_of(deal.night)),
        charms=[charm] if charm else [],
    )
    return replace(run, pardons=_pardons_of(run))


def _pardons_of(run: NightRun) -> int:
    return 3 if holds(run, Charm.COOL_HEAD) else 1


def reach_gained(night: int) -> int:
    """Harder boards give the crew less to do, so it gets more."""
    return _REACH_GAINED + NIGHTS[night - 1].tier


def next_deal(run: NightRun) -> Deal:
    return Deal(run.kind, run.night, run.seed, run.place + 1)


def _bosses_left(run: NightRun) -> list[str]:
    """No boss comes twice in a night, nor one whose charm the player has."""
    return [boss for boss in BOSSES if boss not in (*run.charms, run.boss)]


def boss_at(run: NightRun, place: int) -> str:
    return Random(f"{run.seed} {place}").choice(_bosses_left(run)) if is_boss_place(run.night, place) else ""


def seats_of(run: NightRun) -> int:
    return MOST_SEATS - has(run, Hardship.THREE_SEATS)


def _spare_charms(run: NightRun) -> list[Offer]:
    """Each boss that is still to come keeps a charm of its own."""
    left = _bosses_left(run)
    if len(left) <= bosses_to_come(run):
        return []
    next_boss = boss_at(run, run.place + 1)
    return [Offer(Gift.CHARM, charm=boss) for boss in left if boss != next_boss]


def offers(run: NightRun) -> list[Offer]:
    """While a link could join, one is always offered, as powers alone make no chain. So is a heart beside the last."""
    random = Random(f"{run.seed} {run.place}")
    aboard = [seat.house for seat in run.crew]
    waiting = [house for house in run.roster if house not in aboard] if len(aboard) < seats_of(run) else []
    random.shuffle(waiting)
    if run.place == 0:  # The newest resident has been promised a run.
        waiting.sort(key=lambda house: house != run.roster[-1])
    links = [Offer(Gift.RESIDENT, house) for house in waiting if isinstance(role_of(run.kind, house), Link)]
    powers = [offer for house in waiting if (offer := Offer(Gift.RESIDENT, house)) not in links]
    further = [Offer(Gift.REACH, seat.house) for seat in run.crew if places_pieces(run.kind, seat.house)]
    may_bargain = run.night > 1 and run.hearts >= USUAL_HEARTS
    bargains = [Offer(Gift.MARCH if run.place % 2 else Gift.DARE)] if may_bargain else []
    hearts = [Offer(Gift.HEART)] if run.hearts < MOST_HEARTS else []
    charms = _spare_charms(run)
    random.shuffle(charms)
    more_reach = [] if comes_to_the_last_board(run) else [random.choice(further)]
    others = [*powers[:1], *charms[:1], *more_reach, *bargains, *(() if bargains else hearts)]
    random.shuffle(others)
    promised = hearts if run.hearts == 1 else powers[:1] if run.place == 0 else []
    return list(dict.fromkeys([*links[:1], *promised, *others, *hearts, *further]))[:_OFFERS]


def _given(run: NightRun, offer: Offer) -> NightRun:
    if offer.gift is Gift.HEART:
        return replace(run, hearts=run.hearts + 1)
    if offer.gift is Gift.RESIDENT:
        return replace(run, crew=[*run.crew, _seat_for(run.kind, offer.house, reach_gained(run.night))])
    if offer.gift is Gift.CHARM:
        return replace(run, charms=[*run.charms, offer.charm])
    if offer.gift is Gift.DARE:
        return replace(run, hearts=run.hearts - 1, dares=run.dares + 1)
    is_for_all = offer.gift is Gift.MARCH
    gaining = [seat for seat in run.crew if seat.reach and (is_for_all or seat.house == offer.house)]
    crew = [replace(seat, reach=seat.reach + reach_gained(run.night)) if seat in gaining else seat for seat in run.crew]
    return replace(run, crew=crew, hearts=run.hearts - is_for_all)


def choose(run: NightRun, offer: Offer, level: Level) -> NightRun:
    """`level` is the board of the next deal. The crew comes to the last one worn out, so that it is the player's."""
    boss = boss_at(run, run.place + 1)
    if run.boss:
        run = replace(run, charms=[*run.charms, run.boss], beaten=[*run.beaten, run.boss])
    run = _given(run, offer)
    is_last = comes_to_the_last_board(run)
    light = _LIGHT_AFTER_A_SHORT_BREAK if has(run, Hardship.SHORT_BREAKS) else _LIGHT_A_BOARD
    run = replace(
        run,
        puzzle=level.puzzle,
        solution=level.solution,
        marks=opening_marks(level),
        step=run.step + 1,
        crew=[replace(seat, tired=seat.reach if is_last else 0, is_spent=False) for seat in run.crew],
        light=min(FULL_LIGHT, run.light + light),
        place=run.place + 1,
        notes=[],
        pardons=_pardons_of(run),
        own_pieces=0,
        boss=boss,
        patience=0,
        aims=[],
        curses=[],
    )
    warned, _events = boss_beat(run)
    return warned
