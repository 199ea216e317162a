"""The writer lays a deduction out as pages: one growing picture, and a sentence for each sort of step."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from game.deadline import check_time
from game.hints.engine.deduction import Cases, Deduction, Failure, Way, WhatIf, cells_of, clues_used_by, marks_used_by
from game.hints.explaining.explainer import ExplainedStep, Explainer, explain_failure, explain_step, figures_of_way
from game.hints.explaining.figures import CellOutline, Cross, Figure, Ghost, Tone, Wiped, cells_under
from game.hints.explaining.grouping import Grouping, ready_steps, sorts_of
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import HintPage
from game.hints.explaining.picture import Picture
from game.hints.explaining.small_boards import (
    SmallBoards,
    alternatives,
    last_page_of,
    samples,
    ways_at_the_end,
    ways_at_the_start,
)
from game.rules.grid import Cell, CellSet, cell_set, union
from game.rules.marks import TRIANGLES
from game.rules.puzzle import Puzzle
from game.words import Words, _


def _cited_as_a_whole(step: Deduction) -> CellSet:
    """Returns what a step cites, without what only the pages of its ways show."""
    if not isinstance(step.reason, Cases):
        return step.cited
    followed = [way for way in step.reason.ways if way.length > 0]
    shown_by_ways = (marks_used_by(followed) | clues_used_by(followed)) & ~step.reason.limits
    return step.cited & ~shown_by_ways


class PageWriter:
    """A writer makes the pages of one hint. In its methods, `pending` holds the steps that are still to be shown."""

    def __init__(
        self, puzzle: Puzzle, explainer: Explainer, asked: Cell, cited: CellSet, most_illustrated: int | None = None
    ) -> None:
        """`most_illustrated` limits the supposed steps on a page that each need a small board to be believed."""
        self._puzzle = puzzle
        self._explainer = explainer
        self._most_illustrated = most_illustrated
        self._namer = CellNamer(puzzle, 1 << asked)
        self._cited = cited
        self._cited_without_a_page: CellSet = 0  # The next page lights these too.
        self._pages: list[HintPage] = []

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
        self._write_to_the_failure(picture, pending, way.failure, conclusion=None)
        return tuple(self._pages)

    def _add_page(
        self,
        picture: Picture,
        text: Words,
        cells: CellSet,
        figures: Iterable[Figure] = (),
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

    def _with_moves(self, sentence: Words, steps: Sequence[Deduction]) -> Words:
        """Fills in the blanks that say which cells get which marks."""
        moves = [move for step in steps for move in step.moves]
        blanks: dict[str, object] = {"count": len(moves)} if sentence.plural else {}
        blanks["mark"] = self._namer.mark({mark for _cell, mark in moves}, len(moves))
        if "{cells}" in sentence.english:  # Naming a cell draws its letter.
            blanks["cells"] = self._namer.cells(cell_set(cell for cell, _mark in moves))
        return sentence.filled(**blanks)

    def _evidence(self, step: Deduction) -> tuple[Figure, ...]:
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
        most_illustrated = self._most_illustrated if picture.tone is Tone.SUPPOSED else None
        return Grouping(self._puzzle, self._explainer.shared_sentences, most_illustrated).next_group(pending)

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
        avoided = []
        for index, step in enumerate(group):
            # Glances are drawn between the steps, so that each small board has the empty cells that its step needs.
            rest_of_group = group[index:]
            waiting = [*rest_of_group, *pending]
            self._draw_glances(picture, waiting)
            pending[:] = waiting[len(rest_of_group) :]
            explained = last_page_of(step, self._puzzle)
            boards = alternatives(self._puzzle, picture, step, explained)
            avoided.append((step, boards[:1] if explained.rejected else boards))
            picture.add_step(step)
        ways = samples(avoided, self._namer)
        cells = union(step.cells for step in group)
        sentence = self._explainer.shared_sentences[sorts_of(group)]
        if "{by_clues}" in sentence.english:
            by_clues = union(step.cells for step in group if step.clues_used)
            others = cells & ~by_clues
            sentence = sentence.filled(by_clues=self._namer.cells(by_clues), others=self._namer.cells(others))
        self._draw_glances(picture, pending)
        figures = [figure for step in group for figure in self._evidence(step)]
        cited = union(step.cited for step in group)
        self._add_page(picture, self._with_moves(sentence, group), cells, figures, cited, ways)

    def _write_step(self, picture: Picture, step: Deduction, pending: list[Deduction], is_last: bool = False) -> None:
        reason = step.reason
        if isinstance(reason, WhatIf):
            self._cited_without_a_page |= step.clues_used & ~reason.way.clues_used & step.own_share
            self._write_what_if(picture, reason.way, conclusion=step if reason.decides else None)
            if reason.decides:
                picture.add_step(step)
                return
        # Each page keeps the letters that its own sentence has named.
        *opening, closing = (
            page._replace(figures=page.figures + self._namer.take_figures())
            for page in explain_step(reason, step, self._namer)
        )
        for page in opening:
            subject = cells_under(page.figures)
            cited = _cited_as_a_whole(step)
            if isinstance(reason, Cases) and reason.opens_with_ways and page is opening[-1]:
                ways = ways_at_the_start(self._puzzle, picture, reason)
            else:
                ways = ()
                cited &= subject
            self._add_page(picture, page.sentence, subject, page.figures, cited, ways or page.small_boards)
        if isinstance(reason, Cases):
            self._write_ways(picture, reason)
        self._write_move(picture, step, closing, pending, is_last)

    def _write_move(
        self, picture: Picture, step: Deduction, explained: ExplainedStep, pending: list[Deduction], is_last: bool
    ) -> None:
        """Writes a step's last page, which gives its marks."""
        figures = list(explained.figures)
        if isinstance(step.reason, Cases) and len(step.reason.ways) > 1:
            ways = ways_at_the_end(self._puzzle, picture, step.reason, step.cells)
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
                self._write_to_the_failure(inner, list(way.steps), way.failure, conclusion=None)
            else:
                self._write_steps(inner, list(way.steps))
            boards[index] = ended[index]

    def _write_what_if(self, picture: Picture, way: Way, conclusion: Deduction | None) -> None:
        assert way.failure
        inner = picture.supposing(way.fills)
        pending = list(way.steps)
        self._draw_glances(inner, pending)
        group = self._next_group(inner, pending) if pending else []
        sentence = self._explainer.supposition_with_step(way, group[0], self._namer) if len(group) == 1 else None
        if sentence:
            (first,) = group
            pending.remove(first)
            if first.cells == cells_of(way.fills):  # It only says which triangle is tried, so it keeps that number.
                inner.last_step_number -= 1
            explained = last_page_of(first, self._puzzle)._replace(sentence=sentence)
            self._write_move(inner, first, explained, pending, is_last=False)
        else:
            self._add_page(inner, self._explainer.supposition(way, self._namer), cells_of(way.fills))
        picture.way_number = 0
        self._write_to_the_failure(inner, pending, way.failure, conclusion)

    def _write_to_the_failure(
        self, picture: Picture, pending: list[Deduction], failure: Failure, conclusion: Deduction | None
    ) -> None:
        """Writes the steps and the rule that they break. The last page also gives the conclusion, if there is one."""
        explainer = self._explainer
        cited = failure.marks_used | failure.clues_used
        ways: SmallBoards = ()
        evidence: tuple[Figure, ...] = ()
        if pending and explainer.step_with_failure(pending[-1], failure, CellNamer(self._puzzle)):
            last = pending[-1]
            self._write_steps(picture, pending[:-1])
            explained = explainer.step_with_failure(last, failure, self._namer)
            assert explained
            ways = alternatives(self._puzzle, picture, last, last_page_of(last, self._puzzle))
            if len(ways) == 1:
                ways = (replace(ways[0], caption=_("otherwise: {caption}", caption=ways[0].caption)),)
            picture.add_step(last)
            evidence = self._evidence(last)
            cited |= last.marks_used
        else:
            self._write_steps(picture, pending)
            explained = explain_failure(failure.reason, self._namer)
        figures = [*evidence, *explained.figures]
        text = explained.alone
        if conclusion:
            text = self._with_moves(explained.concluding, [conclusion])
            # A cross would hide which way a triangle lies.
            triangles = (figure for figure in picture.figures if isinstance(figure, Ghost) and figure.mark in TRIANGLES)
            figures.append(Cross(conclusion.cells & ~cells_under(triangles), Tone.FAULT))
        if isinstance(failure.reason, Cases):
            ways = ways_at_the_end(self._puzzle, picture, failure.reason)
        self._add_page(picture, text, cells_under(explained.figures), figures, cited, ways)
