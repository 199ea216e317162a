"""A passage gathers the consequences that share one step. Each gets a shot and a clause of its sentence."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from game.hints.engine.deduction import Deduction, Way
from game.hints.explaining.figures import Annotations, Note, Tone, Tried
from game.hints.explaining.ordering import has_guesses
from game.hints.explaining.picture import HintPicture, HintStep, Shot, saying
from game.hints.explaining.staging import (
    evidence_of,
    fact_of,
    failure_of,
    last_beat,
    played_cases,
    shot_of,
    what_is_left,
    worded,
    wording_of,
)
from game.hints.explaining.wording import MOST_WORDS, Case, result_words, word_count
from game.hints.techniques import TECHNIQUES
from game.rules.grid import CellSet, union
from game.words import Words, _

THEN = _("Then {clauses}.")
_MOST_CONSEQUENCES = 5
_MOST_TURNING_POINTS = 8
_MOST_SHOTS = 11  # Two cells with all their marks tried, and the rule that breaks.


def _joined(clauses: Iterable[Words]) -> Words:
    return reduce(lambda first, second: _("{first}; {second}", first=first, second=second), clauses)


class Passage:
    def __init__(self, picture: HintPicture, plays_cases: bool, is_roomy: bool, opening: Words = THEN) -> None:
        """A roomy one holds few shots. The opening has the blank `clauses`."""
        self.opening = opening
        self.proof: list[HintStep] = []
        self.consequences: list[Deduction] = []  # These have words.
        self._picture = picture
        self._plays_cases = plays_cases
        self._is_roomy = is_roomy
        self._clauses: list[Words] = []
        self._alike: list[Deduction] = []  # These share the last clause, and more may join them.
        self._shared_clause: Words | None = None
        self._cells: CellSet = 0
        self._earlier_shots: tuple[Shot, ...] = ()
        self._shot = Shot(picture.shown)
        self._has_evidence = False  # Whether the present shot has.

    @property
    def shots(self) -> tuple[Shot, ...]:
        return *self._earlier_shots, self._shot

    @property
    def clauses(self) -> Words:
        return _joined(self._clauses)

    def _cases_of(self, step: Deduction) -> list[Case]:
        return played_cases(wording_of(self._picture, step)) if self._plays_cases else []

    def _sharing_with(self, step: Deduction) -> list[Deduction]:
        """Returns the steps before this one whose clause can name its cells too."""
        clause = wording_of(self._picture, step).clause
        is_like = all(bool(step.pieces) == bool(each.pieces) for each in self._alike)
        return self._alike if clause and clause == self._shared_clause and is_like and not self._cases_of(step) else []

    def _clauses_with(self, picture: HintPicture, step: Deduction) -> list[Words]:
        """Naming the step's cells puts their numbers into the picture."""
        sharing = self._sharing_with(step)
        cell_sets = [each.cells for each in (*sharing, step)]
        name = picture.numbers(cell_sets) if sharing else picture.name(step.cells)
        marks = {mark for each in (*sharing, step) for _cell, mark in each.moves}
        result = result_words(picture.puzzle, name, marks, union(cell_sets).bit_count())
        by_name = _("by “{trick}”, {result}", trick=TECHNIQUES[step.technique].title)
        clause = wording_of(self._picture, step).clause or by_name
        return [*self._clauses[: -1 if sharing else None], clause.filled(cells=name, result=result)]

    def can_play(self, more_shots: int) -> bool:
        return not self._is_roomy or len(self.shots) + more_shots <= _MOST_SHOTS

    def has_room(self, step: Deduction) -> bool:
        if not self.consequences:
            return True
        longer = self.opening.filled(clauses=_joined(self._clauses_with(self._picture.copy(), step)))
        is_few = len(self.consequences) < _MOST_CONSEQUENCES and self.can_play(len(self._cases_of(step)) + 1)
        return is_few and word_count(longer) <= MOST_WORDS

    def begin(self, says: Words | None, shots: Iterable[Shot] = ()) -> None:
        """Makes way for new evidence, as two reasons in one picture are hard to tell apart. The shots play first."""
        if not self._has_evidence:
            self._shot = self._shot._replace(says=says)
        first = saying(says, shots)
        if first or self._has_evidence:
            self._earlier_shots = (self.shots if self._shot.beats else self._earlier_shots) + first
            self._shot = Shot(self._picture.shown, (), says)
        self._has_evidence = True

    def add_beat(self, beat: Annotations) -> None:
        self._shot = self._shot._replace(beats=(*self._shot.beats, beat))

    def _give_words(self, step: Deduction) -> Words:
        sharing = self._sharing_with(step)
        before = self._picture.shown
        clauses = self._clauses_with(self._picture, step)
        if sharing:  # The clause names the new cells from its first shot on.
            tags = self._picture.since(before)
            *earlier, self._shot = (
                Shot(shot.still + tags, shot.beats, clauses[-1]) if shot.says == self._clauses[-1] else shot
                for shot in self.shots
            )
            self._earlier_shots = tuple(earlier)
        self._clauses = clauses
        self._shared_clause = wording_of(self._picture, step).clause
        self._alike = [] if self._cases_of(step) else [*sharing, step]
        self.consequences.append(step)
        return clauses[-1]

    def add(self, step: Deduction, has_words: bool) -> None:
        """Plays a consequence, and leaves its marks in the picture."""
        picture = self._picture
        before = picture.shown
        wording = wording_of(picture, step)
        evidence = evidence_of(wording, step, picture.tone)
        if step.reason.at_a_glance:
            evidence = tuple(replace(each, tone=picture.tone) for each in evidence)
        if has_words:
            shares_a_sample = wording.has_sample and self._sharing_with(step)
            cases = list(wording.cases) if wording.has_sample and self._plays_cases else self._cases_of(step)
            clause = self._give_words(step)
            pictures = (each for aside in wording.lead_in for each in aside.pictures if self._plays_cases)
            shots = [Shot(picture.shown, (each,)) for each in pictures]
            shots += (shot_of(picture, case, evidence) for case in cases)
            if not shares_a_sample:
                self.begin(clause, shots)
                evidence += what_is_left(picture, step, cases, wording.has_sample)
            if any(isinstance(each, Tried) for each in evidence):
                note = _("if {cells} were shaded", cells=picture.name(step.cells))
                evidence += (Note(step.cells, picture.tone, note),)
        picture.put(step.fills, step.cells)
        self.add_beat(picture.since(before) + evidence)
        self._cells |= step.cells

    def fast_forward(self, way: Way) -> Words:
        """Plays a way to its end, and returns the numbers of its hardest steps. Their clauses become notes."""
        picture = self._picture
        hardest = sorted(worded(way.steps), key=lambda step: (-TECHNIQUES[step.technique].rank, not step.pieces))
        turning_points = [step.cells for step in hardest[:_MOST_TURNING_POINTS] if not has_guesses(step)]
        numbered = []
        for step in way.steps:
            before = picture.shown
            if step.cells in turning_points and not step.reason.at_a_glance:
                numbered.append(step.cells)
                picture.numbers([step.cells])
                alone = Passage(picture, self._plays_cases, self._is_roomy)
                alone.add(step, has_words=True)
                *tries, last = saying(None, alone.shots)
                self._has_evidence = bool(self._shot.beats)  # A guess keeps a shot of its own.
                self.begin(None, tries)
                note = Note(step.cells, Tone.EVIDENCE, alone.clauses)
                self._shot = Shot((*last.still, note), last.beats)
            else:
                picture.put(step.fills, step.cells)
                self.add_beat(picture.since(before))
        if way.failure:
            before = picture.shown
            fact = (Note(picture.asked, Tone.FAULT, fact_of(picture, failure_of(picture, way))),) if numbered else ()
            self.begin(None)
            self.add_beat(picture.since(before) + last_beat(picture, way) + fact)
        return picture.numbers(numbered)

    def step(self, sentence: Words | None = None, cells: CellSet = 0) -> HintStep:
        sentence = sentence or self.opening.filled(clauses=self.clauses)
        return HintStep(sentence, self._cells | cells, self.shots, tuple(self.proof))
