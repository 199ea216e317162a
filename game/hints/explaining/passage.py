"""A passage gathers the consequences that share one step. Those of one sort share a clause of its sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import takewhile

from game.hints.engine.deduction import Deduction
from game.hints.explaining.figures import Annotations, cells_under
from game.hints.explaining.picture import HintPicture, HintStep, Shot
from game.hints.explaining.staging import evidence_of, played_cases, shot_of, worded, wording_of
from game.hints.explaining.wording import MOST_WORDS, Case, result_words, word_count
from game.hints.techniques import TECHNIQUES
from game.rules.grid import CellSet
from game.words import Words, _

THEN = _("Then {clauses}.")
_MOST_CONSEQUENCES = 5
_MOST_IF_ROOMY = 4

_Sort = tuple[Words, bool]  # A clause, and whether it gives pieces.


class Passage:
    def __init__(self, picture: HintPicture, is_roomy: bool, opening: Words = THEN) -> None:
        """In a roomy one, consequences play their own cases. The opening has the blank `clauses`."""
        self.opening = opening
        self.proof: list[HintStep] = []
        self.plays_cases = False
        self._picture = picture
        self._is_roomy = is_roomy
        self._steps: dict[_Sort, list[Deduction]] = {}
        self._cells: CellSet = 0
        self._earlier_shots: list[Shot] = []
        self._still = picture.shown
        self._beats: list[Annotations] = []
        self._busy: CellSet = 0  # Evidence lies on these cells in the present shot.

    @property
    def consequences(self) -> list[Deduction]:
        """These have words."""
        return [step for alike in self._steps.values() for step in alike]

    @property
    def shots(self) -> tuple[Shot, ...]:
        return *self._earlier_shots, Shot(self._still, tuple(self._beats))

    def _sort_of(self, step: Deduction) -> _Sort:
        by_name = _("by “{trick}”, {result}", trick=TECHNIQUES[step.technique].title)
        return wording_of(self._picture, step).clause or by_name, bool(step.pieces)

    def _cases_of(self, step: Deduction) -> list[Case]:
        return played_cases(wording_of(self._picture, step)) if self._is_roomy else []

    def has_room(self, coming: Sequence[Deduction]) -> bool:
        """Tells whether the first of the coming steps fits. If it is roomy, a row of like steps stays together."""
        if not self._steps:
            return True
        step, *later = coming
        if self.plays_cases or self._cases_of(step):  # Cases need a sentence of their own.
            return False
        sort = self._sort_of(step)
        size = len(self.consequences) + 1
        if self._is_roomy and sort not in self._steps:
            size += len(list(takewhile(lambda each: self._sort_of(each) == sort, worded(later))))
        # A trial copy of the picture hands out the step's number.
        longer = self._clauses(self._picture.copy(), {sort: [step]} | self._steps)
        fits = word_count(self.opening.filled(clauses=longer)) <= MOST_WORDS
        return fits and size <= (_MOST_IF_ROOMY if self._is_roomy else _MOST_CONSEQUENCES)

    def _cut(self, shots: Iterable[Shot] = ()) -> None:
        """Clears the evidence away, and plays these shots before the next."""
        self._earlier_shots = [*(self.shots if self._beats else self._earlier_shots), *shots]
        self._still = self._picture.shown
        self._beats = []
        self._busy = 0

    def _make_room(self, evidence: Annotations) -> None:
        """Evidence that would lie on other evidence gets a shot of its own."""
        if self._busy & cells_under(evidence):
            self._cut()
        self._busy |= cells_under(evidence)

    def add_beat(self, beat: Annotations, is_evidence: bool = False) -> None:
        if is_evidence:
            self._make_room(beat)
        self._beats.append(beat)

    def add(self, step: Deduction, has_words: bool) -> None:
        """Plays a consequence, and leaves its marks in the picture."""
        picture = self._picture
        evidence = evidence_of(wording_of(picture, step), step)
        if step.reason.at_a_glance:
            evidence = tuple(replace(each, tone=picture.tone) for each in evidence)
        else:
            if cases := self._cases_of(step):
                self._cut(shot_of(picture, case, evidence) for case in cases)
                self.plays_cases = True
            elif step.cells & self._cells:  # A new number would hide the one that these cells have.
                self._cut()
            self._make_room(evidence)
        before = picture.shown
        if has_words:
            self._steps.setdefault(self._sort_of(step), []).append(step)
            self.clauses()  # Naming the step's cells puts their number into this beat.
        picture.put(step.fills, step.cells)
        self._beats.append(evidence + picture.since(before))
        self._cells |= step.cells

    @staticmethod
    def _clauses(picture: HintPicture, steps: dict[_Sort, list[Deduction]]) -> Words:
        clauses = []
        for (clause, _has_pieces), alike in steps.items():
            name = picture.name(alike[0].cells) if len(alike) == 1 else picture.numbers([each.cells for each in alike])
            marks = {mark for step in alike for _cell, mark in step.moves}
            clauses.append(clause.filled(cells=name, result=result_words(picture.puzzle, name, marks, len(alike))))
        return reduce(lambda first, second: _("{first}; {second}", first=first, second=second), clauses)

    def clauses(self) -> Words:
        return self._clauses(self._picture, self._steps)

    def step(self, sentence: Words | None = None, cells: CellSet = 0) -> HintStep:
        sentence = sentence or self.opening.filled(clauses=self.clauses())
        return HintStep(sentence, self._cells | cells, self.shots, tuple(self.proof))
