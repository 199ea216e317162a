"""A hint is told as fully as fits into a few steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.hints.engine.deduction import Cases, Deduction, Way, WhatIf, cells_of
from game.hints.explaining.figures import SlantedLine, cells_under
from game.hints.explaining.narrator import Folding, Narrator, Steps
from game.hints.explaining.ordering import as_told
from game.hints.explaining.picture import HintPicture, HintStep, Shot
from game.hints.explaining.staging import fact_of, failure_of, last_beat, suppose
from game.hints.explaining.wording import Case, word_count
from game.words import Words, _

BRIEF_STEPS = 3
BRIEF_WORDS = 35
_BRIEF_SHOTS = 8  # With more, a brief hint leaves the cases of its consequences to the proof.
FEW_STEPS = 5
_MOST_UNFOLDED = 9  # In steps. Shakashaka's many tries are hard to follow in fewer.
MOST_STEPS = 12  # A hint that needs more owns up to a search.
_WORDS_A_SENTENCE = 10
_SHOTS_A_SENTENCE = 4


Tale = Callable[[Narrator, HintPicture], Steps]


def words_in(steps: Sequence[HintStep]) -> int:
    return sum(word_count(step.text) for step in steps)


def is_brief(steps: Sequence[HintStep]) -> bool:
    return len(steps) <= BRIEF_STEPS and words_in(steps) <= BRIEF_WORDS


def _failed_ways(part: Deduction | Way) -> Iterator[Way]:
    if isinstance(part, Way):
        yield part
        return
    for step in (*part.earlier_steps, part):
        if isinstance(step.reason, WhatIf):
            yield step.reason.way
        elif isinstance(step.reason, Cases):
            yield from (way for way in step.reason.ways if way.failure)


def _ends_of(trial: HintPicture, way: Way, result: Words) -> Steps:
    """Shows where a search starts, and where that breaks."""
    way = as_told(way, trial)
    start = Shot(trial.shown, (suppose(trial, Case(way)),))
    before = trial.shown
    for step in way.steps:
        trial.put(step.fills, step.cells)
    failure = failure_of(trial, way)
    ending = _("Much later {fact}, and in the end {result}.", fact=fact_of(trial, failure), result=result)
    end = Shot(before, (trial.since(before), last_beat(trial, way)))
    return (
        HintStep(_("Only a long search settles this cell: start by trying this."), cells_of(way.fills), (start,)),
        HintStep(ending, cells_under(failure.evidence), (end,)),
    )


class Telling(NamedTuple):
    """A tale at the folding that suits it, still without the proofs that play on request."""

    folding: Folding
    start: HintPicture
    tale: Tale
    steps: Steps
    must_be_brief: bool

    @property
    def is_search(self) -> bool:
        return len(self.steps) > MOST_STEPS

    @property
    def is_plain(self) -> bool:
        """Tells whether it takes few words with nothing folded away."""
        return self.folding <= Folding.TIGHT and words_in(self.steps) <= BRIEF_WORDS

    @property
    def burden(self) -> float:
        """What its words and pictures ask of the player, in sentences."""
        shots = [shot for step in self.steps for shot in step.shots]
        lines = (each for shot in shots for beat in shot.beats for each in beat if isinstance(each, SlantedLine))
        # That a list of rectangles is complete is the hardest thing to see.
        listed = sum(line.grows_from is not None for line in lines)
        return (
            words_in(self.steps) / _WORDS_A_SENTENCE
            + (0 if self.is_plain else 2)
            + len(shots) / _SHOTS_A_SENTENCE
            + listed / 2
            + max(0, len(self.steps) - FEW_STEPS)
        )

    def in_full(self, parts: Sequence[Deduction | Way], result: Words) -> Steps:
        """Returns the steps with their proofs. Of a search through these parts only the two ends are told."""
        steps = self.tale(Narrator(self.folding, self.must_be_brief), self.start.copy())
        ways = [way for part in parts for way in _failed_ways(part)]
        if not self.is_search:
            return steps
        if not ways:
            return (
                HintStep(_("Only a long search shows that {result}.", result=result), self.start.asked, proof=steps),
            )
        ends = _ends_of(self.start.copy().inner(), max(ways, key=lambda way: way.length), result)
        return tuple(replace(step, proof=steps) for step in ends)


def _suits(telling: Telling) -> bool:
    steps = telling.steps
    is_roomy = telling.folding is Folding.ROOMY
    if telling.must_be_brief:
        return is_brief(steps) and not (is_roomy and sum(len(step.shots) for step in steps) > _BRIEF_SHOTS)
    return len(steps) <= (_MOST_UNFOLDED if is_roomy and not telling.start.puzzle.rooms else FEW_STEPS)


def telling_of(start: HintPicture, tale: Tale, must_be_brief: bool = False) -> Telling:
    """Folds a tale as little as gives it few steps, or makes it brief."""
    tellings = []
    for folding in Folding:
        steps = tale(Narrator(folding, must_be_brief, with_proofs=False), start.copy())
        telling = Telling(folding, start, tale, steps, must_be_brief)
        if _suits(telling):
            return telling
        tellings.append(telling)
    few = [telling for telling in tellings if len(telling.steps) <= FEW_STEPS]
    return few[0] if few else min(tellings, key=lambda telling: len(telling.steps))
