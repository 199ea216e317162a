"""What follows from new marks: the obvious empty cells, the shapes that close, and the crew's answer."""

from collections.abc import Sequence
from dataclasses import replace

from game.hints.ladder import board_for
from game.night.bosses import Charm, holds
from game.night.curses import asleep, closed_to_the_crew, visible_puzzle
from game.night.events import Played, RunEvent, Scored
from game.night.nights import light_a_piece
from game.night.residents import Link, quirks_that_fit, role_of, techniques_of_house
from game.night.run import FULL_LIGHT, USUAL_HEARTS, NightRun
from game.night.sight import mark_the_obvious, moves_of, starter_steps
from game.rules.grid import Cell, CellSet, cell_set
from game.rules.judge import finished_areas
from game.rules.marks import EMPTY, Change, changed, completed
from game.words import Words, _

_POINTS_A_CELL = 10
_MENDING_CHAIN = 6


def _reasons_to_double(run: NightRun, area: CellSet) -> tuple[Words, ...]:
    return *quirks_that_fit(run, area), *[_("Your dare")] * run.dares


def rested(run: NightRun, pieces: int) -> NightRun:
    """Returns the run after the crew has watched the player place so many."""
    rest = pieces * (2 if holds(run, Charm.DEEP_REST) else 1)
    return replace(run, crew=[replace(seat, tired=max(0, seat.tired - rest)) for seat in run.crew])


class Chain:
    """This plays one move out. `run` and `events` are the result."""

    def __init__(self, run: NightRun, in_view: CellSet = 0) -> None:
        """The crew looks at these cells, and at all that change."""
        self.run = run
        self.events: list[RunEvent] = []
        self._board = board_for(visible_puzzle(run), run.marks)
        self._closed = set(finished_areas(run.puzzle, run.marks))
        self._changed = in_view
        self._last: Cell = 0
        self._length = 0

    def play(self, changes: Sequence[Change], house: int | None = None) -> None:
        cells = cell_set(cell for cell, _mark in changes)
        pieces = sum(mark != EMPTY for _cell, mark in changes)
        for cell, mark in changes:
            self._board.play(1 << cell, mark)
        obvious = mark_the_obvious(self._board, cells)
        self._changed |= cells | cell_set(cell for cell, _mark in obvious)
        self._last, _mark = changes[-1]
        if house and isinstance(role_of(self.run.kind, house), Link):
            self._length += pieces
        points = _POINTS_A_CELL * pieces * (1 + self._length) * (10 if holds(self.run, Charm.HOARD) else 1)
        self.events.append(Played((*changes, *obvious), house, self._length))
        self.run = replace(
            self.run,
            marks=changed(self.run.marks, (*changes, *obvious)),
            light=min(FULL_LIGHT, self.run.light + pieces * light_a_piece(self.run)),
            best_chain=max(self.run.best_chain, self._length),
            points=self.run.points + points,
        )
        self._score()

    def _score(self) -> None:
        run = self.run
        for area in finished_areas(run.puzzle, run.marks if run.missing else completed(run.marks)):
            if area not in self._closed:
                self._closed.add(area)
                doubled_by = _reasons_to_double(run, area)
                points = _POINTS_A_CELL * area.bit_count() * (1 + self._length) * 2 ** len(doubled_by)
                self.events.append(Scored(area, points, self._length, doubled_by))
                self.run = replace(self.run, points=self.run.points + points)

    def _answer_of(self, house: int, has_reach: bool) -> list[Change]:
        """A resident looks round what has changed, and plays the piece nearest to the last one."""
        grid = self.run.puzzle.grid
        near = self._changed | grid.around(self._changed)
        if holds(self.run, Charm.FAR_SIGHT):
            near |= grid.around(near)
        among = near & self._board.undecided & ~closed_to_the_crew(self.run)
        moves = moves_of(starter_steps(self._board, techniques_of_house(self.run.kind, house), near), among)
        pieces = [cell for cell, mark in moves.items() if mark != EMPTY]
        if pieces and has_reach:
            nearest = min(pieces, key=lambda cell: (grid.distance(cell, self._last), cell))
            return [(nearest, moves[nearest])]
        return [(cell, mark) for cell, mark in moves.items() if mark == EMPTY]

    def let_the_crew_answer(self) -> None:
        """The residents take turns until none has anything to add."""
        run = self.run
        reach = {seat.house: seat.reach - seat.tired for seat in run.crew if seat.reach}
        queue = [house for house in reach if house not in asleep(run)]
        passes = 0
        while passes < len(queue) and self.run.missing:
            house = queue.pop(0)
            queue.append(house)
            if answer := self._answer_of(house, reach[house] > 0):
                reach[house] -= sum(mark != EMPTY for _cell, mark in answer)
                self.play(answer, house)
            passes = 0 if answer else passes + 1
        crew = [replace(seat, tired=max(0, seat.reach - reach.get(seat.house, 0))) for seat in run.crew]
        mends = holds(run, Charm.MENDING) and self._length >= _MENDING_CHAIN and run.hearts < USUAL_HEARTS
        self.run = replace(self.run, crew=crew, hearts=run.hearts + mends)


def who_would_answer(run: NightRun, piece: Change) -> set[int]:
    """It takes the piece on trust, so the answer does not tell whether that is right."""
    chain = Chain(rested(run, 1))
    chain.play([piece])
    chain.let_the_crew_answer()
    return {event.house for event in chain.events if isinstance(event, Played) and event.house}
