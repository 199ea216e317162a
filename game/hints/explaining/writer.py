"""The writer lays a deduction out as pages: one growing picture, and a sentence for each sort of step."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import groupby

from game.deadline import check_time
from game.hints.engine.deduction import Cases, Deduction, Failure, Way, WhatIf, cells_of, clues_used_by, marks_used_by
from game.hints.explaining.explainer import (
    ExplainedStep,
    Explainer,
    SortsOfReason,
    explain_failure,
    explain_step,
    figures_of_way,
    sorts_of,
)
from game.hints.explaining.figures import Annotation, CellOutline, Tone, Wiped, cells_under
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import MOST_SMALL_BOARDS, HintPage
from game.hints.explaining.small_boards import (
    Picture,
    SmallBoards,
    alternatives,
    board_counts,
    cross_on,
    guess_and_answer,
    labelled_with,
    last_page_of,
    ways_at_the_end,
    ways_at_the_start,
    with_why_no_more,
)
from game.rules.grid import Cell, CellSet, cell_set, union
from game.rules.puzzle import Puzzle
from game.words import Words, _

MOST_NEW_PIECES = 4
_MOST_STEPS_A_PAGE = 6


def ready_steps(pending: Sequence[Deduction]) -> Iterator[Deduction]:
    """Yields the steps that rest on no pending step before them."""
    unknown: CellSet = 0
    for step in tuple(pending):
        if not (step.marks_used | step.cells) & unknown:
            yield step
        unknown |= step.cells


@dataclass(frozen=True)
class Grouping:
    puzzle: Puzzle
    can_share: Container[SortsOfReason]
    one_illustrated: bool = False  # Whether a step that needs small boards has them to itself.

    def next_group(self, pending: Sequence[Deduction]) -> list[Deduction]:
        """No step of a page rests on another of it. A sort that is not complete yet waits, to share a page."""
        pending_sorts = [type(step.reason) for step in pending]
        ready = list(ready_steps(pending))

        def left_behind(group: list[Deduction]) -> int:
            return sum(pending_sorts.count(sort) for sort in sorts_of(group)) - len(group)

        return min((self._group_from(first, ready) for first in ready), key=left_behind)

    def _group_from(self, first: Deduction, ready: Sequence[Deduction]) -> list[Deduction]:
        group = [first]
        for step in ready:
            if step is not first and self._fits_a_page([*group, step]):
                group.append(step)
        return group

    def _fits_a_page(self, group: list[Deduction]) -> bool:
        pieces = sum(step.pieces.bit_count() for step in group)
        if sorts_of(group) not in self.can_share or len(group) > _MOST_STEPS_A_PAGE or pieces > MOST_NEW_PIECES:
            return False
        counts = [count for count in board_counts([last_page_of(step, self.puzzle) for step in group]) if count]
        return len(counts) <= 1 if self.one_illustrated else sum(counts) <= MOST_SMALL_BOARDS


class Spacing(IntEnum):
    """Each gives a hint more pages than the one before."""

    PACKED = auto()
    CLOSED = auto()  # A what-if ends on a page of its own, with the right mark.
    ROOMY = auto()  # So does each supposed step that needs small boards.


def _cited_as_a_whole(step: Deduction) -> CellSet:
    """Returns what a step cites, without what only the pages of its ways show."""
    if not isinstance(step.reason, Cases):
        return step.cited
    followed = [way for way in step.reason.ways if way.length > 0]
    shown_by_ways = (marks_used_by(followed) | clues_used_by(followed)) & ~step.reason.limits
    return step.cited & ~shown_by_ways


class PageWriter:
    """A writer makes the pages of one hint. In its methods, `pending` holds the steps that are still to be shown."""

    def __init__(self, puzzle: Puzzle, explainer: Explainer, asked: Cell, cited: CellSet, spacing: Spacing) -> None:
        self._puzzle = puzzle
        self._explainer = explainer
        self._spacing = spacing
        self._namer = CellNamer(puzzle, 1 << asked)
        self._cited = cited
        self._cited_without_a_page: CellSet = 0  # The next page lights these too.
        self._pages: list[HintPage] = []
        self._shown_once: list[ExplainedStep] = []

    def pages_of(self, found: Deduction) -> tuple[HintPage, ...]:
        picture = Picture()
        self._write_steps(picture, list(found.earlier_steps))
        self._write_step(picture, found, pending=[], is_last=True)
        return tuple(self._pages)

    def pages_of_wrong_mark(self, wrong: CellSet, steps: Sequence[Deduction], way: Way | None) -> tuple[HintPage, ...]:
        """The steps prepare the ground for the way. Without a way, the last of them gives the right mark."""
        picture = Picture([Wiped(wrong, Tone.EVIDENCE)])
        for has_earlier_steps, alike in groupby(steps, key=lambda step: bool(step.earlier_steps)):
            if not has_earlier_steps:
                self._write_steps(picture, list(alike))
                continue
            for step in alike:
                self._write_steps(picture, list(step.earlier_steps))
                self._write_step(picture, step, pending=[])
        if way is None:
            cell = steps[-1].cells
            sentence = _("That is not the mark that you gave this cell, so yours is wrong.")
            self._add_page(picture, sentence, cell, [CellOutline(cell, Tone.FAULT)])
            return tuple(self._pages)
        assert way.failure
        picture = picture.supposing(way.fills)
        pending = list(way.steps)
        self._draw_glances(picture, pending)
        self._add_page(picture, _("Suppose that your mark in this cell were right."), cells_of(way.fills))
        self._write_to_the_failure(picture, pending, way.failure)
        return tuple(self._pages)

    def _add_page(
        self,
        picture: Picture,
        text: Words,
        cells: CellSet,
        figures: Iterable[Annotation] = (),
        cited: CellSet = 0,
        ways: SmallBoards = (),
    ) -> None:
        check_time()
        if picture.way_number:
            text = _("Way {number}: {sentence}", number=picture.way_number, sentence=text)
            picture.way_number = 0
        all_figures = (*picture.figures, *figures, *self._namer.take_figures())
        shown = tuple(dict.fromkeys(figure for figure in all_figures if figure.cells))
        lit = (cited | self._cited_without_a_page) & self._cited
        self._pages.append(HintPage(text, cells, shown, lit, ways or picture.ways))
        self._cited_without_a_page = 0

    def _not_shown_yet(self, pages: Sequence[ExplainedStep]) -> list[ExplainedStep]:
        new_pages = [page for page in pages if page not in self._shown_once]
        self._shown_once += [page for page in new_pages if page.is_shown_once]
        return new_pages

    def _with_moves(self, sentence: Words, steps: Sequence[Deduction]) -> Words:
        """Fills in the blanks that say which cells get which marks."""
        moves = [move for step in steps for move in step.moves]
        blanks: dict[str, object] = {"count": len(moves)} if sentence.plural else {}
        blanks["mark"] = self._namer.mark({mark for _cell, mark in moves}, len(moves))
        if "{cells}" in sentence.english:  # Naming a cell draws its letter.
            blanks["cells"] = self._namer.cells(cell_set(cell for cell, _mark in moves))
        return sentence.filled(**blanks)

    def _evidence(self, step: Deduction) -> tuple[Annotation, ...]:
        return last_page_of(step, self._puzzle).figures

    def _draw_glances(self, picture: Picture, pending: list[Deduction]) -> None:
        """Draws the steps that need no page, as soon as their causes are there."""
        for step in ready_steps(pending):
            if step.reason.at_a_glance:
                pending.remove(step)
                picture.add_step(step, numbered=False)
                picture.figures += [replace(figure, tone=picture.tone) for figure in self._evidence(step)]
                self._cited_without_a_page |= step.cited

    def _next_group(self, picture: Picture, pending: list[Deduction]) -> list[Deduction]:
        one_illustrated = self._spacing is Spacing.ROOMY and picture.tone is Tone.SUPPOSED
        return Grouping(self._puzzle, self._explainer.shared_sentences, one_illustrated).next_group(pending)

    def _write_steps(self, picture: Picture, pending: list[Deduction]) -> None:
        self._draw_glances(picture, pending)
        while pending:
            group = self._next_group(picture, pending)
            pending[:] = [step for step in pending if not any(step is member for member in group)]
            if len(group) == 1:
                self._write_step(picture, group[0], pending)
            else:
                self._write_group(picture, group, pending)
            self._draw_glances(picture, pending)

    def _write_group(self, picture: Picture, group: Sequence[Deduction], pending: list[Deduction]) -> None:
        """Writes one page for several steps."""
        self._namer.letter_in_order([step.cells for step in group])
        pages = [last_page_of(step, self._puzzle) for step in group]
        ways = tuple(
            labelled_with(board, step.cells, self._namer)
            for step, page, count in zip(group, pages, board_counts(pages))
            for board in alternatives(self._puzzle, picture, step, page)[:count]
        )
        for step in group:
            picture.add_step(step)
        cells = union(step.cells for step in group)
        sentence = self._explainer.shared_sentence(group, self._namer)
        self._draw_glances(picture, pending)
        figures = [figure for page in pages for figure in page.figures]
        cited = union(step.cited for step in group)
        self._add_page(picture, self._with_moves(sentence, group), cells, figures, cited, ways)

    def _write_step(self, picture: Picture, step: Deduction, pending: list[Deduction], is_last: bool = False) -> None:
        reason = step.reason
        if isinstance(reason, WhatIf):
            self._cited_without_a_page |= step.clues_used & ~reason.way.clues_used & step.own_share
            if reason.decides:
                self._write_deciding_what_if(picture, reason.way, step)
                return
            self._write_what_if(picture, reason.way)
        # Each page keeps the letters that its own sentence has named.
        *opening, closing = (
            page._replace(figures=page.figures + self._namer.take_figures())
            for page in explain_step(reason, step, self._namer)
        )
        for page in self._not_shown_yet(opening):
            subject = cells_under(page.figures)
            cited = _cited_as_a_whole(step)
            ways = tuple(map(picture.under, page.small_boards))
            if isinstance(reason, Cases) and page.lists_ways:
                ways = with_why_no_more(ways_at_the_start(self._puzzle, picture, reason) + ways, picture, reason)
            else:
                cited &= subject | cells_under(figure for board in page.small_boards for figure in board.figures)
            self._add_page(picture, page.sentence, subject, page.figures, cited, ways)
        if isinstance(reason, Cases):
            self._write_ways(picture, reason)
        self._write_move(picture, step, closing, pending, is_last)

    def _write_move(
        self, picture: Picture, step: Deduction, explained: ExplainedStep, pending: list[Deduction], is_last: bool
    ) -> None:
        """Writes a step's last page, which gives its marks."""
        figures = list(explained.figures)
        if isinstance(step.reason, Cases) and len(step.reason.ways) > 1 and not explained.small_boards:
            ways = ways_at_the_end(self._puzzle, picture, step.reason, step.cells)
            if not step.reason.has_ways_to_follow:
                ways = with_why_no_more(ways, picture, step.reason)
        else:
            ways = alternatives(self._puzzle, picture, step, explained, shows_kept=is_last)
        if is_last:
            picture.tone = Tone.RESULT
            figures.append(CellOutline(step.cells, Tone.RESULT))
        picture.add_step(step)
        self._draw_glances(picture, pending)
        text = self._with_moves(explained.sentence, [step])
        self._add_page(picture, text, step.cells, figures, _cited_as_a_whole(step), ways)

    def _write_ways(self, picture: Picture, reason: Cases) -> None:
        """Gives pages of their own to the ways that a small board cannot justify."""
        if not reason.has_ways_to_follow:
            return
        boards = list(ways_at_the_start(self._puzzle, picture, reason))
        ended = ways_at_the_end(self._puzzle, picture, reason)
        for index, way in enumerate(reason.ways):
            if way.length == 0:
                continue
            boards[index] = replace(boards[index], is_followed=True)
            inner = picture.supposing(way.fills)
            inner.figures += figures_of_way(reason, index)
            inner.ways = tuple(boards)
            inner.way_number = index + 1
            if way.failure:
                self._write_to_the_failure(inner, list(way.steps), way.failure)
            else:
                self._write_steps(inner, list(way.steps))
            boards[index] = ended[index]

    def _write_deciding_what_if(self, picture: Picture, way: Way, conclusion: Deduction) -> None:
        """Where there is room, a move gets a last page on which the guess is gone."""
        has_own_page = self._spacing >= Spacing.CLOSED and conclusion.decided
        inner = self._write_what_if(picture, way, None if has_own_page else conclusion)
        guess = inner.mark_in(conclusion.cells)
        crossed, right = guess_and_answer(picture, guess, conclusion, self._namer)
        if has_own_page:
            text = self._with_moves(_("So the guess was wrong, and {cells} is {mark}."), [conclusion])
            result = replace(picture, tone=Tone.RESULT)
            result.add_step(conclusion)
            self._add_page(
                result, text, conclusion.cells, [CellOutline(conclusion.cells, Tone.RESULT)], 0, (crossed, right)
            )
        else:
            last = self._pages[-1]
            # The boards of a way that is being followed are no part of this page's reason.
            own_boards = () if last.ways is inner.ways else last.ways
            if own_boards:
                crossed = labelled_with(crossed, conclusion.cells, self._namer)
                right = labelled_with(right, conclusion.cells, self._namer)
                self._namer.take_figures()  # The page has named this cell already.
            ways = (*own_boards, crossed, right) if len(own_boards) + 2 <= MOST_SMALL_BOARDS else own_boards
            self._pages[-1] = replace(last, figures=(*last.figures, cross_on(conclusion.cells, guess)), ways=ways)
        picture.add_step(conclusion)

    def _write_what_if(self, picture: Picture, way: Way, conclusion: Deduction | None = None) -> Picture:
        """Returns the picture in which the rule breaks."""
        assert way.failure
        inner = picture.supposing(way.fills)
        pending = list(way.steps)
        self._draw_glances(inner, pending)
        goal = self._explainer.goal(way)
        inner.figures += [figure for figure in goal if isinstance(figure, CellOutline)]
        first = None if goal else self._first_step_with(inner, pending, way)
        if first and (sentence := self._explainer.supposition_with_step(way, first, self._namer)):
            pending.remove(first)
            if first.cells == cells_of(way.fills):  # It only says which triangle is tried, so it keeps that number.
                inner.last_step_number -= 1
            explained = last_page_of(first, self._puzzle)._replace(sentence=sentence)
            self._write_move(inner, first, explained, pending, is_last=False)
        else:
            self._add_page(inner, self._explainer.supposition(way, self._namer), cells_of(way.fills), goal)
        picture.way_number = 0
        self._write_to_the_failure(inner, pending, way.failure, conclusion)
        return inner

    def _first_step_with(self, picture: Picture, pending: list[Deduction], way: Way) -> Deduction | None:
        """Returns the first step if it may share the page of the supposition."""
        match self._next_group(picture, pending) if pending else []:
            case [first] if self._spacing is not Spacing.ROOMY or first.cells == cells_of(way.fills):
                return first
        return None

    def _last_step_with(self, pending: list[Deduction], failure: Failure) -> Deduction | None:
        """Returns the last step if it can share the page of the failure."""
        if not pending or self._spacing is Spacing.ROOMY:
            return None
        shared = self._explainer.step_with_failure(pending[-1], failure, CellNamer(self._puzzle))
        return pending[-1] if shared else None

    def _write_to_the_failure(
        self, picture: Picture, pending: list[Deduction], failure: Failure, conclusion: Deduction | None = None
    ) -> None:
        """Writes the steps and the rule that they break. The last page also gives the conclusion, if there is one."""
        cited = failure.marks_used | failure.clues_used
        ways: SmallBoards = ()
        if last := self._last_step_with(pending, failure):
            self._write_steps(picture, pending[:-1])
            explained = self._explainer.step_with_failure(last, failure, self._namer)
            assert explained
            boards = alternatives(self._puzzle, picture, last, last_page_of(last, self._puzzle))
            ways = tuple(labelled_with(board, last.cells, self._namer) for board in boards)
            picture.add_step(last)
            cited |= last.marks_used
        else:
            self._write_steps(picture, pending)
            explained = explain_failure(failure.reason, self._namer)
        named = self._namer.take_figures()
        for page in self._not_shown_yet(explained.lead_in):
            boards = tuple(map(picture.under, page.small_boards))
            self._add_page(picture, page.sentence, cells_under(page.figures), page.figures + named, cited, boards)
        if explained.small_boards:
            ways = tuple(map(picture.under, explained.small_boards))
        elif isinstance(failure.reason, Cases):
            ways = with_why_no_more(ways_at_the_end(self._puzzle, picture, failure.reason), picture, failure.reason)
        text = self._with_moves(explained.concluding, [conclusion]) if conclusion else explained.alone
        self._add_page(picture, text, cells_under(explained.figures), explained.figures + named, cited, ways)
