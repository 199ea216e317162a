"""Lays a deduction out as a hint's pages: one growing picture, and a sentence for each sort of step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.deadline import check_time
from game.hints.engine.deduction import (
    Cases,
    Deduction,
    Failure,
    Fills,
    Reason,
    Way,
    WhatIf,
    cells_of,
    changes_of,
    clues_of,
    uses_of,
)
from game.hints.engine.what_if import MOST_WAYS
from game.hints.explaining.figures import CellOutline, Cross, Figure, Ghost, StepNumber, Tone, cells_under
from game.hints.hint import Hint, HintPage, SmallBoard
from game.hints.rooms.telling import ROOM_TELLING
from game.hints.telling import Names, Telling, Told
from game.hints.triangles.telling import TRIANGLE_TELLING
from game.rules.grid import first_cell
from game.rules.kinds import Family, kind_of
from game.rules.marks import EMPTY, TRIANGLES, UNDECIDED
from game.rules.puzzle import Puzzle
from game.words import Words, _

FEW_PAGES = 5
LEARNERS_PAGES = 4  # The most for a player who knows only some techniques.
MOST_NEW_PIECES = 4
_MOST_STEPS_A_PAGE = 6
_MOST_NUMBERED = 3  # Of one step's cells.
_TELLINGS: dict[Family, Telling] = {Family.TRIANGLES: TRIANGLE_TELLING, Family.ROOMS: ROOM_TELLING}


@dataclass
class _Scene:
    """The picture so far."""

    figures: list[Figure] = field(default_factory=list)
    tone: Tone = Tone.EVIDENCE  # Of new ghosts.
    steps: int = 0  # Numbered so far.
    ways: tuple[SmallBoard, ...] = ()
    way_number: int = 0  # Until the first page of a way has named it.

    def supposing(self, fills: Fills, numbered: bool = True) -> "_Scene":
        inner = _Scene(self.figures, Tone.SUPPOSED, self.steps, self.ways, self.way_number)
        inner.add(fills, cells_of(fills), numbered)
        return inner

    def add(self, fills: Fills, cells: int, numbered: bool) -> None:
        self.figures = [
            replace(figure, cells=figure.cells & ~cells)
            if figure.cells & cells and isinstance(figure, Ghost | StepNumber)
            else figure
            for figure in self.figures
        ]
        self.figures += _ghosts(fills, cells, self.tone)
        if numbered and self.tone is Tone.SUPPOSED:
            self.steps += 1
            shown = cells if cells.bit_count() <= _MOST_NUMBERED else 1 << first_cell(cells)
            self.figures.append(StepNumber(shown, Tone.SUPPOSED, self.steps))


def _ghosts(fills: Fills, cells: int, tone: Tone) -> list[Figure]:
    return [Ghost(some & cells, tone, mark) for some, mark in fills if some & cells]


def _sorts(steps: Iterable[Deduction]) -> frozenset[type[Reason]]:
    return frozenset(type(step.reason) for step in steps)


def _numbered(boards: Iterable[SmallBoard], reason: Cases) -> tuple[SmallBoard, ...]:
    if any(way.length for way in reason.ways):
        return tuple(replace(board, number=number) for number, board in enumerate(boards, 1))
    return tuple(boards)


def _cited_as_a_whole(step: Deduction) -> int:
    """Without what only the pages of its ways show."""
    if not isinstance(step.reason, Cases):
        return step.cited
    followed = [way for way in step.reason.ways if way.length]
    return step.cited & ~(uses_of(followed) | clues_of(followed)) | step.cited & step.reason.limits


def _fits_one_page(way: Way) -> bool:
    steps = [step for step in way.steps if not step.reason.at_a_glance]
    return way.length <= 1 and not any(isinstance(step.reason, Cases) for step in steps)


class _Writer:
    def __init__(self, puzzle: Puzzle, asked: int, cited: int, most_weighty: int = _MOST_STEPS_A_PAGE) -> None:
        """`most_weighty` limits the supposed steps on a page that each need a small board to be believed."""
        self._most_weighty = most_weighty
        self._puzzle = puzzle
        self._telling = _TELLINGS[kind_of(puzzle).family]
        self._names = Names(puzzle, 1 << asked)
        self._cited = cited
        self.pages: list[HintPage] = []
        self._unshown = 0  # What steps without a page have cited.

    def _page(
        self, scene: _Scene, text: Words, cells: int, figures: Iterable[Figure], cited: int,
        ways: tuple[SmallBoard, ...] = (),
    ) -> None:  # fmt: skip
        check_time()
        if scene.way_number:
            text = _("Way {number}: {sentence}", number=scene.way_number, sentence=text)
            scene.way_number = 0
        shown = tuple(dict.fromkeys(each for each in (*scene.figures, *figures, *self._names.drawn()) if each.cells))
        self.pages.append(HintPage(text, cells, shown, (cited | self._unshown) & self._cited, ways or scene.ways))
        self._unshown = 0

    def _concluding(self, sentence: Words, steps: Sequence[Deduction]) -> Words:
        moves = [move for step in steps for move in step.moves]
        blanks: dict[str, object] = {"count": len(moves)} if sentence.plural else {}
        blanks["mark"] = self._names.mark({mark for _cell, mark in moves}, len(moves))
        if "{cells}" in sentence.english:
            blanks["cells"] = self._names.cells(sum({1 << cell for cell, _mark in moves}))
        return sentence.filled(**blanks)

    def _told(self, step: Deduction) -> Told:
        *_before, last = self._telling.step(step, Names(self._puzzle))
        return last

    def _evidence(self, step: Deduction) -> tuple[Figure, ...]:
        return self._told(step).figures

    def _alternatives(
        self, scene: _Scene, step: Deduction, told: Told, shows_kept: bool = False
    ) -> tuple[SmallBoard, ...]:
        """What else a step's cells could be, and how that fails. The scene must not hold the step yet."""
        if told.rejected:
            kept = SmallBoard((*scene.figures, *_ghosts(step.fills, step.cells, Tone.RESULT)))
            crossed = tuple(self._small_board(scene, way, ()) for way in told.rejected)
            return (*crossed, kept) if shows_kept and not isinstance(step.reason, WhatIf) else crossed
        ghosts = tuple(each for each in scene.figures if isinstance(each, Ghost))
        return tuple(replace(way, figures=ghosts + way.figures) if way.is_crossed else way for way in told.sketches)

    def _glance(self, scene: _Scene, pending: list[Deduction]) -> None:
        """Draws the steps that need no page, as soon as their causes are there."""
        for step in self._ready(pending):
            if step.reason.at_a_glance:
                pending.remove(step)
                scene.add(step.fills, step.cells, numbered=False)
                scene.figures += [replace(figure, tone=scene.tone) for figure in self._evidence(step)]
                self._unshown |= step.cited

    @staticmethod
    def _ready(pending: Sequence[Deduction]) -> Iterator[Deduction]:
        unknown = 0
        for step in tuple(pending):
            if not (step.uses | step.cells) & unknown:
                yield step
            unknown |= step.cells

    def _weight(self, steps: Iterable[Deduction]) -> int:
        """How many of them need small boards."""
        return sum(bool(told.rejected or told.sketches) for told in map(self._told, steps))

    def _one_sort_from(self, first: Deduction, pending: Sequence[Deduction], most_weighty: int) -> list[Deduction]:
        group = [first]
        together = self._telling.together
        left = [step for step in pending if step is not first]
        pieces = first.pieces.bit_count()
        while len(group) < _MOST_STEPS_A_PAGE:
            alike = (
                step for step in self._ready(left) if step.reason.at_a_glance or _sorts([*group, step]) in together
            )
            if (step := next(alike, None)) is None or (pieces := pieces + step.pieces.bit_count()) > MOST_NEW_PIECES:
                break
            is_limited = most_weighty < _MOST_STEPS_A_PAGE and not step.reason.at_a_glance
            if is_limited and self._weight((*group, step)) > most_weighty:
                break
            left.remove(step)
            group += [] if step.reason.at_a_glance else [step]
        return group

    def _next_group(self, scene: _Scene, pending: list[Deduction]) -> list[Deduction]:
        """A sort that is not complete yet waits, so that its steps can share a page."""
        most_weighty = self._most_weighty if scene.tone is Tone.SUPPOSED else _MOST_STEPS_A_PAGE
        groups = [self._one_sort_from(first, pending, most_weighty) for first in self._ready(pending)]
        sorts = [type(step.reason) for step in pending]
        return min(groups, key=lambda steps: sum(map(sorts.count, _sorts(steps))) - len(steps))

    def steps(self, scene: _Scene, pending: list[Deduction]) -> None:
        self._glance(scene, pending)
        while pending:
            group = self._next_group(scene, pending)
            pending[:] = [step for step in pending if not any(step is own for own in group)]
            if len(group) == 1:
                self.step(scene, group[0], pending)
            else:
                self.together(scene, group, self._telling.together[_sorts(group)], pending)
            self._glance(scene, pending)

    def _samples(self, avoided: Sequence[tuple[Deduction, tuple[SmallBoard, ...]]]) -> tuple[SmallBoard, ...]:
        """What the steps of one page avoid: a board for each, and all boards of the one that has most to show."""
        fullest = max((boards for _step, boards in avoided), key=lambda boards: sum(len(way.figures) for way in boards))
        shown = [(step, way) for step, boards in avoided for way in (boards if boards is fullest else boards[:1])]
        return tuple(
            replace(way, caption=_("{cell}: {caption}", cell=self._names.cells(step.cells), caption=way.caption))
            if way.caption and step.cells.bit_count() == 1
            else way
            for step, way in shown[:MOST_WAYS]
        )

    def together(self, scene: _Scene, group: Sequence[Deduction], sentence: Words, pending: list[Deduction]) -> None:
        cells = cited = 0
        self._names.letter_in_order([step.cells for step in group])
        avoided = []
        for at, step in enumerate(group):
            waiting = [*group[at:], *pending]  # So that each small board has the white cells that its step needs.
            self._glance(scene, waiting)
            pending[:] = waiting[len(group) - at :]
            told = self._told(step)
            avoided.append((step, self._alternatives(scene, step, told)[: 1 if told.rejected else None]))
            scene.add(step.fills, step.cells, numbered=True)
            cells = cells | step.cells
            cited = cited | step.cited
        ways = self._samples(avoided)
        if "{by_clues}" in sentence.english:
            by_clues = sum(step.cells for step in group if step.clues)
            sentence = sentence.filled(
                by_clues=self._names.cells(by_clues), others=self._names.cells(cells & ~by_clues)
            )
        self._glance(scene, pending)
        figures = [figure for step in group for figure in self._evidence(step)]
        self._page(scene, self._concluding(sentence, group), cells, figures, cited, ways)

    def _small_board(self, scene: _Scene, way: Way, extra: Iterable[Figure], shared: int = 0) -> SmallBoard:
        """A way with its end, and with its steps where they are few."""
        inner = scene.supposing(way.fills, numbered=False)
        figures = list(extra)
        inner.figures = [figure for figure in inner.figures if not isinstance(figure, StepNumber)]
        if scene.tone is Tone.SUPPOSED and cells_of(way.fills).bit_count() == 1:
            # The mark on trial stands out from those that are supposed already.
            inner.figures[-1] = replace(inner.figures[-1], tone=Tone.EVIDENCE)
        for step in way.steps:
            inner.add(step.fills, step.cells, numbered=False)
            figures += self._evidence(step) if _fits_one_page(way) else ()
        if way.failure:
            fails = self._telling.failure(way.failure, Names(self._puzzle))
            return SmallBoard((*inner.figures, *figures, *fails.figures), True, fails.caption)
        return SmallBoard((*inner.figures, *figures, *([CellOutline(shared, Tone.RESULT)] if shared else [])))

    def _small_boards(self, scene: _Scene, reason: Cases, shared: int = 0) -> tuple[SmallBoard, ...]:
        boards = (
            self._small_board(scene, way, self._telling.way(reason, at), shared) for at, way in enumerate(reason.ways)
        )
        return _numbered(boards, reason)

    def _to_the_failure(self, scene: _Scene, pending: list[Deduction], failure: Failure, end: Deduction | None) -> None:
        """`end` is what follows from the failure, if its page is to say so."""
        last = pending[-1] if pending and self._telling.dead_end(pending[-1], failure, Names(self._puzzle)) else None
        self.steps(scene, pending[:-1] if last else pending)
        fails = (last and self._telling.dead_end(last, failure, self._names)) or self._telling.failure(
            failure, self._names
        )
        figures = fails.figures
        cited = failure.uses | failure.clues
        ways = self._alternatives(scene, last, self._told(last)) if last else ()
        if len(ways) == 1:
            ways = (replace(ways[0], caption=_("otherwise: {caption}", caption=ways[0].caption)),)
        if last:
            scene.add(last.fills, last.cells, numbered=True)
            figures = self._evidence(last) + figures
            cited = cited | last.uses
        text = self._concluding(fails.concluding, [end]) if end else fails.alone
        # A cross would hide which way a triangle lies.
        slanted = cells_under(each for each in scene.figures if isinstance(each, Ghost) and each.mark in TRIANGLES)
        struck = [Cross(end.cells & ~slanted, Tone.FAULT)] if end else []
        ways = self._small_boards(scene, failure.reason) if isinstance(failure.reason, Cases) else ways
        self._page(scene, text, cells_under(fails.figures), (*figures, *struck), cited, ways)

    def _what_if(self, scene: _Scene, way: Way, end: Deduction | None) -> None:
        assert way.failure
        inner = scene.supposing(way.fills)
        pending = list(way.steps)
        self._glance(inner, pending)
        first, *others = self._next_group(inner, pending) if pending else [None]
        if first and not others and (sentence := self._telling.attempt_with(way, first, self._names)):
            pending.remove(first)
            inner.steps -= first.cells == cells_of(way.fills)  # It only says which triangle is tried.
            told = self._told(first)._replace(sentence=sentence)
            self._close(inner, first, told, (), pending, is_last=False)
        else:
            self._page(inner, self._telling.attempt(way, self._names), cells_of(way.fills), (), 0)
        scene.way_number = 0
        self._to_the_failure(inner, pending, way.failure, end)

    def wrong_mark(self, way: Way) -> None:
        assert way.failure
        scene = _Scene().supposing(way.fills)
        pending = list(way.steps)
        self._glance(scene, pending)
        self._page(scene, _("Suppose that your mark in this cell were right."), cells_of(way.fills), (), 0)
        self._to_the_failure(scene, pending, way.failure, None)

    def _follow_ways(self, scene: _Scene, reason: Cases) -> None:
        """Pages of their own for the ways that a small board cannot justify."""
        boards = list(self._plain_boards(scene, reason))
        ended = self._small_boards(scene, reason)
        for at, way in enumerate(reason.ways):
            if way.length:
                inner = scene.supposing(way.fills)
                inner.figures += self._telling.way(reason, at)
                inner.ways = (*boards[:at], replace(boards[at], is_followed=True), *boards[at + 1 :])
                inner.way_number = at + 1
                if way.failure:
                    self._to_the_failure(inner, list(way.steps), way.failure, None)
                else:
                    self.steps(inner, list(way.steps))
                boards[at] = ended[at]

    def _plain_boards(self, scene: _Scene, reason: Cases) -> tuple[SmallBoard, ...]:
        """The ways before any is followed. Those that fail as they stand are crossed out already."""
        ways = (Way(way.fills) if way.length else way for way in reason.ways)
        return _numbered(
            (self._small_board(scene, way, self._telling.way(reason, at)) for at, way in enumerate(ways)), reason
        )

    def step(self, scene: _Scene, step: Deduction, pending: list[Deduction], is_last: bool = False) -> None:
        reason = step.reason
        if isinstance(reason, WhatIf):
            self._unshown |= step.clues & ~reason.way.clues & step.own
            self._what_if(scene, reason.way, step if reason.decides else None)
            if reason.decides:
                scene.add(step.fills, step.cells, numbered=True)
                return
        told = [(each, self._names.drawn()) for each in self._telling.step(step, self._names)]
        for at, (each, letters) in enumerate(told[:-1], 2):
            opens_ways = isinstance(reason, Cases) and reason.opens_with_ways and at == len(told)
            ways = self._plain_boards(scene, reason) if isinstance(reason, Cases) and opens_ways else ()
            subject = cells_under((*each.figures, *letters))
            cited = _cited_as_a_whole(step) & (-1 if opens_ways else subject)
            self._page(scene, each.sentence, subject, (*each.figures, *letters), cited, ways or each.sketches)
        if isinstance(reason, Cases):
            self._follow_ways(scene, reason)
        self._close(scene, step, *told[-1], pending, is_last)

    def _close(
        self, scene: _Scene, step: Deduction, told: Told, letters: Sequence[Figure], pending: list[Deduction],
        is_last: bool,
    ) -> None:  # fmt: skip
        figures = [*told.figures, *letters]
        if isinstance(step.reason, Cases) and len(step.reason.ways) > 1:
            ways = self._small_boards(scene, step.reason, step.cells)
        else:
            ways = self._alternatives(scene, step, told, shows_kept=is_last)
        if is_last:
            scene.tone = Tone.RESULT
            figures.append(CellOutline(step.cells, Tone.RESULT))
        scene.add(step.fills, step.cells, numbered=True)
        self._glance(scene, pending)
        self._page(scene, self._concluding(told.sentence, [step]), step.cells, figures, _cited_as_a_whole(step), ways)


def paged(puzzle: Puzzle, found: Deduction, near: int, most_weighty: int = _MOST_STEPS_A_PAGE) -> Hint:
    found = found.exact()
    grid = puzzle.grid
    moves = sorted(changes_of(found.fills, found.cells), key=lambda to: (to[1] == EMPTY, grid.distance(to[0], near)))
    writer = _Writer(puzzle, moves[0][0], found.uses | found.clues, most_weighty)
    scene = _Scene()
    writer.steps(scene, list(found.after))
    writer.step(scene, found, [], is_last=True)
    return Hint(found.technique, tuple(moves), tuple(writer.pages), found.uses, found.clues)


def spread_out(puzzle: Puzzle, found: Deduction, near: int, packed: Hint, few_pages: int = FEW_PAGES) -> Hint:
    """With fewer steps to a page, as far as that keeps a short hint short and a long one within half as much again."""
    count = len(packed.pages)
    most_pages = few_pages if count <= few_pages else count * 3 // 2
    roomier = (paged(puzzle, found, near, most_weighty) for most_weighty in ((1, 2) if count > 2 else ()))
    return next((hint for hint in roomier if len(hint.pages) <= most_pages), packed)


def paged_mistake(puzzle: Puzzle, cell: int, way: Way) -> Hint:
    """`way` supposes the player's mark in the cell, and fails."""
    writer = _Writer(puzzle, cell, way.uses | way.clues)
    writer.wrong_mark(way)
    return Hint("mistake", ((cell, UNDECIDED),), tuple(writer.pages), way.uses | 1 << cell, way.clues)
