"""Plays seeded night runs with modelled players, and prints how they fare."""

import argparse
import json
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import mean, median
from typing import NamedTuple

from game.content.chapters import chapters
from game.hints.techniques import TECHNIQUES
from game.night import moves
from game.night.choices import Gift, Offer, begin, choose, offers
from game.night.curses import barred, cure_of, visible_puzzle
from game.night.dealing import Deal, dealt
from game.night.nights import NIGHT_KINDS, NIGHTS, houses_needed, is_night_won, is_over
from game.night.residents import BORROWED, Power, role_of
from game.night.run import FULL_LIGHT, NightRun
from game.night.sight import openings
from game.rules.grid import cells_in, union
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.marks import Change
from game.rules.tiers import EASY, STARTER

_BOARDS_A_PLACE = 20  # Making boards takes longer than playing them, so each run draws its own from so many.
_SLOWER_ABOVE_STARTER = 3
Chooser = Callable[[NightRun, Random], Offer]


class Player(NamedTuple):
    knows: Callable[[str], frozenset[str]]
    seconds: float
    wrong_share: float


def _up_to_easy(kind: str) -> frozenset[str]:
    return frozenset(name for name, each in TECHNIQUES.items() if any(way.tier <= EASY for way in each.searches))


PLAYERS = {
    "novice": Player(lambda kind: frozenset(chapters(kind)[BORROWED - 1].taught), 8, 0.04),
    "regular": Player(_up_to_easy, 5, 0.02),
    "expert": Player(lambda kind: frozenset(TECHNIQUES), 3, 0.005),
    "guesser": Player(lambda kind: frozenset(), 1, 1),
}


@cache
def _board(kind: str, night: int, place: int, which: int) -> Level:
    return dealt(Deal(kind, night, str(which), place))


def _guess(run: NightRun, random: Random) -> Change:
    return random.choice(list(cells_in(run.undecided))), random.choice(KINDS[run.kind].pieces)


def _with_powers_used(run: NightRun) -> NightRun:
    """Each is used as soon as it helps, but for light, which waits until there is room for it."""
    for seat in run.crew:
        if role_of(run.kind, seat.house) is not Power.RELIGHT or run.light < FULL_LIGHT * 2 / 3:
            run, _events = moves.use_power(run, seat)
    return run


def _after_a_move(run: NightRun, player: Player, random: Random) -> NightRun:
    if not (known := player.knows(run.kind)):
        run, _events = moves.wait(run, player.seconds)
        return moves.place(run, [_guess(run, random)])[0]
    opening = next(openings(visible_puzzle(run), run.marks, known), None)
    if opening is None or not opening.pieces & ~barred(run):
        run, _events = moves.wave_the_wand(run)
        opening = next(openings(run.puzzle, run.marks, TECHNIQUES))
    pieces = opening.pieces & ~barred(run)
    cures = union(cure_of(run, curse.cell) for curse in run.curses)
    cell = random.choice(list(cells_in(pieces & cures or pieces)))
    run, _events = moves.wait(run, player.seconds * (_SLOWER_ABOVE_STARTER if opening.tier > STARTER else 1))
    if random.random() < player.wrong_share:
        wrong = [(at, mark) for at in cells_in(run.undecided) for mark in KINDS[run.kind].pieces]
        wrong = [(at, mark) for at, mark in wrong if run.solution[at] != mark]
        return moves.place(run, [random.choice(wrong)] if wrong else [])[0]
    return moves.place(run, [(cell, run.solution[cell])])[0]


def sensible_choice(run: NightRun, random: Random) -> Offer:
    """A last heart is doubled, and none is paid. Otherwise the crew grows at random, but by one power at most."""
    has_a_power = not all(seat.reach for seat in run.crew)

    def appeal(offer: Offer) -> float:
        if offer.gift is Gift.HEART:
            return 2 if run.hearts == 1 else -1
        if offer.gift is not Gift.RESIDENT:
            return -3 if offer.gift in (Gift.DARE, Gift.MARCH) else random.random()
        return -2 if has_a_power and isinstance(role_of(run.kind, offer.house), Power) else random.random()

    return max(offers(run), key=appeal)


def play(kind: str, name: str, night: int, seed: int, chooser: Chooser = sensible_choice) -> NightRun:
    """A player has woken the residents whose tricks they know, and those whom the night needs."""
    player = PLAYERS[name]
    random = Random(f"{kind} {name} {night} {seed}")
    boards = Random(seed)
    woken = [each.place for each in chapters(kind) if each.technique in player.knows(kind)]
    roster = list(range(1, max(houses_needed(kind, night), *woken, BORROWED) + 1))
    level = _board(kind, night, 0, boards.randrange(_BOARDS_A_PLACE))
    run = begin(Deal(kind, night, str(seed), 0), level, 0, roster, is_timed=True)
    while not is_over(run):
        if not run.is_in_play:
            level = _board(kind, night, run.place + 1, boards.randrange(_BOARDS_A_PLACE))
            run = choose(run, chooser(run, random), level)
        elif (run := _with_powers_used(run)).is_in_play:
            run = _after_a_move(run, player, random)
    return run


def _figures(runs: list[NightRun]) -> dict[str, object]:
    won = [run for run in runs if is_night_won(run)]
    return {
        "runs": len(runs),
        "won": len(won),
        "own_share": round(median(run.own_pieces / run.pieces.bit_count() for run in won), 2) if won else None,
        "longest_chain": median(run.best_chain for run in won) if won else None,
        "points": round(mean(run.points for run in runs)),
    }


def _rows(names: list[str], count: int, kind: str, night: int) -> list[dict[str, object]]:
    played = {name: [play(kind, name, night, seed) for seed in range(count)] for name in names}
    return [{"kind": kind, "player": name, "night": night} | _figures(runs) for name, runs in played.items()]


def _taking(at_first: Offer, house: int, run: NightRun, random: Random) -> Offer:
    """This player takes one offer after the first board, and from then on shuns that house."""
    if run.place == 0:
        return at_first
    offer = sensible_choice(run, random)
    return Offer(Gift.REACH, run.crew[0].house) if offer == Offer(Gift.RESIDENT, house) else offer


def _rows_of_residents(names: list[str], count: int, kind: str, night: int) -> list[dict[str, object]]:
    """Each row has one resident join after the first board. House 0 stands for more reach in their place."""

    def rows(name: str) -> Iterator[dict[str, object]]:
        first = play(kind, name, night, 0).crew[0].house
        for house in (0, *(each.place for each in chapters(kind) if each.place != first)):
            offer = Offer(Gift.RESIDENT, house) if house else Offer(Gift.REACH, first)
            runs = [play(kind, name, night, seed, partial(_taking, offer, house)) for seed in range(count)]
            yield {"kind": kind, "player": name, "night": night, "house": house} | _figures(runs)

    return [row for name in names for row in rows(name)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one object a line")
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--kind", nargs="+", choices=NIGHT_KINDS, default=NIGHT_KINDS)
    parser.add_argument("--player", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    nights = range(1, len(NIGHTS) + 1)
    parser.add_argument("--night", nargs="+", type=int, choices=nights, default=nights)
    parser.add_argument("--residents", action="store_true", help="compare the residents as the first choice")
    options = parser.parse_args()
    work = partial(_rows_of_residents if options.residents else _rows, options.player, options.runs)
    with ProcessPoolExecutor() as pool:
        for answer in [pool.submit(work, kind, night) for night in options.night for kind in options.kind]:
            for row in answer.result():
                plain = "  ".join(f"{name} {value}" for name, value in row.items())
                print(json.dumps(row) if options.json else plain, flush=True)


if __name__ == "__main__":
    main()
