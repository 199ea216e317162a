"""The narrator tells a deduction in steps: the aim, the consequences, and the rule that breaks."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import groupby

from game.deadline import check_time
from game.hints.engine.deduction import Deduction, Way, WhatIf, cells_of
from game.hints.explaining.figures import CellOutline, Tone, cells_under
from game.hints.explaining.ordering import as_told, has_guesses, in_telling_order
from game.hints.explaining.passage import THEN, Passage
from game.hints.explaining.picture import HintPicture, HintStep, Shot, ghosts_of, saying
from game.hints.explaining.staging import (
    aim_of,
    aside_step,
    evidence_of,
    fact_of,
    failure_of,
    last_beat,
    played_cases,
    result_of,
    shot_of,
    single_mark,
    suppose,
    what_is_left,
    worded,
    wording_of,
)
from game.hints.explaining.wording import (
    MOST_WORDS,
    Aside,
    Case,
    FailureWording,
    Wording,
    guess_words,
    result_words,
    word_count,
)
from game.rules.grid import CellSet, union
from game.words import Words, _, ngettext

_FIRST = _("First, {clauses}.")
_TRY_THIS_WAY = _("Try this way")
_THIS_WAY = _("{guess}: then {clauses}.", guess=_TRY_THIS_WAY)
MARK_IS_WRONG = _("this mark is wrong")

Steps = tuple[HintStep, ...]


class Folding(IntEnum):
    """Each tells a hint in fewer steps than the one before. What is folded away plays on request."""

    ROOMY = auto()  # A step has few shots.
    TIGHT = auto()  # It has any number, but a brief hint leaves the cases of its consequences to the proof.
    BRIEF = auto()  # Each trial but the main one is a single picture.
    FOLDED = auto()  # So is each stretch of plain consequences.


def blanks_for(picture: HintPicture, step: Deduction, is_last: bool) -> dict[str, Words]:
    """Returns what names a step's cells, and what says their marks."""
    count = step.cells.bit_count()
    name = _("these cells") if is_last and count > 1 else picture.name(picture.asked if is_last else step.cells)
    return {"cells": name, "result": result_words(picture.puzzle, name, {mark for _cell, mark in step.moves}, count)}


def _guess(picture: HintPicture, way: Way) -> Words:
    (cells, mark), *_others = way.fills
    return guess_words(picture.puzzle, picture.name(cells), mark, cells.bit_count())


def _verdict(guess: Words, harm: Words, result: Words | None = None) -> Words:
    """Returns one sentence for a whole trial, with its result if there is room."""
    whole = _("{guess} would {harm}, so {result}.", guess=guess, harm=harm, result=result)
    return whole if result and word_count(whole) <= MOST_WORDS else _("{guess} would {harm}.", guess=guess, harm=harm)


def _supposing(picture: HintPicture, way: Way, failure: FailureWording) -> Words:
    """Opens a trial. A bad corner cannot be pointed at before it is made, so that aim stays general."""
    if aim_of(failure):
        return _("{guess} would soon {harm}.", guess=_guess(picture, way), harm=failure.harm)
    ((cells, mark),) = way.fills
    supposed = result_words(picture.puzzle, picture.name(cells), {mark}, cells.bit_count())
    harm = failure.harm if picture.puzzle.rooms else _("spoil a rectangle")
    return _("Suppose {supposed}: that would soon {harm}.", supposed=supposed, harm=harm)


def _concluded(steps: Iterable[HintStep], picture: HintPicture, step: Deduction, is_last: bool) -> Steps:
    """Ends a trial on its result, with the guess gone."""
    *earlier, last = steps
    result = Shot(picture.shown, (result_of(picture, step, is_last),))
    return *earlier, replace(last, shots=(*last.shots, result))


def _forcing(numbers: Words, harm: Words) -> Words:
    return _("settle {cells} and {harm}", cells=numbers, harm=harm)


def _can_wait(groundwork: Sequence[Deduction], way: Way) -> bool:
    """What holds anyway also holds under a guess, so plain groundwork can wait until the aim is stated."""
    return not any(has_guesses(step) or step.cells & cells_of(way.fills) for step in groundwork)


def _aim_of_cases(all_cases: int, open_cases: int) -> Words:
    if open_cases == 0:
        return ngettext("{options}, but it fails.", "{options}, but all fail.", all_cases)
    if open_cases == 1:
        return _("{options}, and only one works.")
    return _("{options}: try each.")


@dataclass(frozen=True)
class Narrator:
    """Its methods add to the picture that they are given, as far as their marks outlast their steps."""

    folding: Folding
    is_brief: bool = False  # Whether folding also leaves the cases of consequences to the proof.
    with_proofs: bool = True  # Hints that are only compared need none.

    def tell(self, picture: HintPicture, found: Deduction) -> Steps:
        if isinstance(found.reason, WhatIf) and found.reason.decides:
            result = blanks_for(picture, found, is_last=True)["result"]
            trial = self._main_trial(picture, found.earlier_steps, found.reason.way, result)
            return _concluded(trial, picture, found, is_last=True)
        return *self._groundwork(picture, found.earlier_steps), *self._deduction(picture, found, is_last=True)

    def tell_wrong_mark(self, picture: HintPicture, steps: Sequence[Deduction], way: Way | None) -> Steps:
        """The steps prepare the ground for the way. Without a way, the last of them gives the right mark."""
        steps = [each for step in steps for each in (*step.earlier_steps, step)]
        if way:
            return tuple(self._main_trial(picture, steps, way, MARK_IS_WRONG))
        aim = Shot((), ((CellOutline(picture.asked, Tone.FAULT),),))
        return (
            HintStep(_("The rules force another mark on this cell."), picture.asked, (aim,)),
            *self._groundwork(picture, steps[:-1]),
            *self._deduction(picture, steps[-1], is_last=True),
        )

    def _on_request(self, tell: Callable[["Narrator"], Iterable[HintStep]]) -> Steps:
        return tuple(tell(Narrator(Folding.TIGHT, is_brief=True))) if self.with_proofs else ()

    def _proof(self, picture: HintPicture, cases: Sequence[Case], asides: Sequence[Aside] = ()) -> Steps:
        def tell(narrator: Narrator) -> Iterator[HintStep]:
            for case in cases:
                yield from narrator._case(picture.copy(), case)
            yield from (aside_step(picture, aside) for aside in asides)

        return self._on_request(tell)

    def _in_full(self, picture: HintPicture, step: Deduction) -> Steps:
        """Returns the proof of a consequence: a step of its own, and then its cases."""
        told = self._on_request(lambda narrator: narrator._deduction(picture.copy(), step))
        return tuple(each for one in told for each in (replace(one, proof=()), *one.proof))

    # One deduction

    def _groundwork(
        self, picture: HintPicture, steps: Sequence[Deduction], opening: Words = _FIRST
    ) -> Iterator[HintStep]:
        """Tells the steps that come before the one that the hint is about."""
        ordered = as_told(Way((), tuple(steps)), picture).steps
        plain, trial = ordered[:-1], ordered[-1].reason if ordered else None
        if self.folding is Folding.FOLDED and plain and isinstance(trial, WhatIf) and _can_wait(plain, trial.way):
            # Plain steps that only lead up to a trial go among its consequences.
            way = replace(trial.way, steps=(*plain, *trial.way.steps))
            yield from self._deduction(picture, replace(ordered[-1], reason=replace(trial, way=way)))
            for step in plain:
                picture.put(step.fills, step.cells)
            return
        passage = yield from self._chain(picture, self._passage(picture, opening), ordered, names_the_last=True)
        if passage.consequences:
            yield passage.step()

    def _deduction(self, picture: HintPicture, step: Deduction, is_last: bool = False) -> Iterator[HintStep]:
        check_time()
        reason = step.reason
        if isinstance(reason, WhatIf) and reason.decides:
            trial = self._trial(picture, reason.way, blanks_for(picture, step, is_last)["result"], is_main=is_last)
            yield from _concluded(trial, picture, step, is_last)
            picture.put(step.fills, step.cells)
            return
        if isinstance(reason, WhatIf):
            picture.name(cells_of(reason.way.fills))  # Its number stays for the sentence after the trial.
            yield from self._trial(picture, reason.way, result=None, is_main=False)
        wording = wording_of(picture, step)
        blanks = blanks_for(picture, step, is_last)
        yield from (aside_step(picture, aside, **blanks) for aside in wording.lead_in)
        if wording.options:
            yield from self._by_cases(picture, step, wording, blanks)
        else:
            cases = played_cases(wording)
            shots = [shot_of(picture, case, wording.evidence) for case in cases]
            failing = sum(bool(case.way.failure) for case in cases)
            shots[:failing] = saying(wording.failing, shots[:failing])
            result = result_of(picture, step, is_last) + what_is_left(picture, step, cases)
            shots.append(Shot(picture.shown, (evidence_of(wording, step, picture.tone), result)))
            proof = self._proof(picture, wording.cases, wording.proof)
            yield HintStep(wording.sentence.filled(**blanks), step.cells, tuple(shots), proof)
        picture.put(step.fills, step.cells)

    # Cases

    def _by_cases(
        self, picture: HintPicture, step: Deduction, wording: Wording, blanks: dict[str, Words]
    ) -> Iterator[HintStep]:
        """Says what the cases will show, and goes through them: first those that fail."""
        assert wording.options
        cases = wording.cases
        open_cases = [case for case in cases if not case.way.failure]
        frame = CellOutline(step.cells, Tone.RESULT)
        result = *ghosts_of(step.fills, Tone.RESULT, step.cells), frame
        aim = Aside(
            _aim_of_cases(len(cases), len(open_cases)), tuple((*each, frame) for each in wording.options.pictures)
        )
        opening = aside_step(
            picture, aim, options=wording.options.sentence.filled(count=len(cases), **blanks), **blanks
        )
        yield replace(opening, proof=self._proof(picture, (), wording.proof))

        yield from self._failing_at_once(picture, [case for case in cases if case.way.failure and not case.way.length])
        for case in (case for case in cases if case.way.length):
            yield from self._case(picture, case, step.cells)
        if plain := [shot_of(picture, case) for case in open_cases if not case.way.length]:
            sentence = ngettext("In the way that is left, {result}.", "In each way that is left, {result}.", len(plain))
            if len(plain) < len(open_cases):
                sentence = ngettext("In the other way too, {result}.", "In the other ways too, {result}.", len(plain))
            framed = tuple(Shot(shot.still, (*shot.beats, result)) for shot in plain)
            yield HintStep(sentence.filled(**blanks), step.cells, framed)
        elif not open_cases:
            yield aside_step(picture, Aside(_("So {result}."), (result,)), **blanks)

    def _failing_at_once(self, picture: HintPicture, cases: Sequence[Case]) -> Iterator[HintStep]:
        """Cases that need no consequences to fail share a step."""
        if len(cases) == 1:
            yield from self._case(picture, cases[0])
        elif cases:
            harms = {failure_of(picture, case.way).harm for case in cases}
            harm = harms.pop() if len(harms) == 1 else _("break a rule at once")
            sentence = _("Each of these {count} ways would {harm}.", count=len(cases), harm=harm)
            cells = union(cells_of(case.way.fills) for case in cases)
            yield HintStep(
                sentence, cells, tuple(shot_of(picture, case) for case in cases), self._proof(picture, cases)
            )

    def _case(self, picture: HintPicture, case: Case, goal: CellSet = 0) -> Iterator[HintStep]:
        """Follows one case to the rule that it breaks, or to the cells `goal`."""
        inner = picture.inner()
        way = as_told(case.way, inner)
        cells = cells_of(way.fills)
        consequences = len(worded(way.steps))
        guess = _guess(inner, way) if single_mark(way) and way.failure and not consequences else _("This way")
        passage = self._passage(inner, _THIS_WAY)
        passage.add_beat(suppose(inner, case))
        if not consequences:
            passage.fast_forward(way)
            step = passage.step(
                _verdict(guess, failure_of(inner, way).harm) if way.failure else _("This way fits."), cells
            )
            yield self._broken(inner, step, way) if way.failure else step
        elif self._folds(way) and (way.failure or consequences > 1):
            passage.proof += self._on_request(lambda narrator: narrator._case(picture.copy(), case, goal))
            numbers = passage.fast_forward(way)
            sentence = _("This way, forced marks lead through {cells} to the same.", cells=numbers)
            if way.failure:
                sentence = _verdict(guess, _forcing(numbers, failure_of(inner, way).harm))
            step = passage.step(sentence, cells)
            yield replace(self._broken(inner, step, way), proof=step.proof) if way.failure else step
        else:
            passage.begin(_TRY_THIS_WAY)
            passage = yield from self._chain(inner, passage, way.steps, names_the_last=not way.failure)
            if way.failure:
                yield from self._ending(inner, passage, way, result=None)
            elif passage.consequences:
                passage.add_beat((CellOutline(goal, Tone.RESULT),))
                yield passage.step()

    # Trials

    def _folds(self, way: Way) -> bool:
        """Tells whether a trial beside the main one is a single picture. That never hides a guess."""
        return self.folding >= Folding.BRIEF and not any(map(has_guesses, way.steps))

    def _main_trial(
        self, picture: HintPicture, groundwork: Sequence[Deduction], way: Way, result: Words
    ) -> Iterator[HintStep]:
        if _can_wait(groundwork, way):
            yield from self._trial(picture, replace(way, steps=(*groundwork, *way.steps)), result, is_main=True)
            return
        frame = ((CellOutline(picture.asked, Tone.RESULT),),)
        if not has_guesses(in_telling_order(groundwork)[0]):  # A guess states an aim of its own.
            yield aside_step(picture, Aside(_("A trial settles this cell, once a few others are known."), frame))
        yield from self._groundwork(picture, groundwork)
        if picture.allows(way.fills):
            yield from self._trial(picture, way, result, is_main=True)
        else:
            yield aside_step(picture, Aside(_("So {result}."), frame), result=result)

    def _trial(self, picture: HintPicture, untold: Way, result: Words | None, is_main: bool) -> Iterator[HintStep]:
        """Tells a guess that fails, and then the `result` if there is one."""
        inner = picture.inner()
        way = as_told(untold, inner)
        cells = cells_of(way.fills)
        failure = failure_of(inner, way)
        passage = self._passage(inner)
        guess = _guess(inner, way)
        suppose(inner, Case(way))
        if way.steps and way.steps[0].cells == cells and not has_guesses(way.steps[0]) and not self._plays_cases:
            guess = _("The only triangle that fits {cells}", cells=inner.name(cells))
            passage.proof += self._in_full(inner, way.steps[0])
            inner.put(way.steps[0].fills, cells)
            way = replace(way, steps=way.steps[1:])
        if inner.tone is Tone.INNER:
            guess = _("A second guess: {guess}", guess=guess)
        passage.add_beat(inner.since(picture.shown))

        if not way.steps and not failure.cases:
            passage.add_beat(last_beat(inner, way))
            step = self._broken(inner, passage.step(_verdict(guess, failure.harm, result), cells), way)
            yield replace(step, shots=saying(failure.harm, step.shots))
        elif not is_main and self._folds(way):
            proof = self._on_request(lambda narrator: narrator._trial(picture.copy(), untold, result, is_main))
            harm = _forcing(passage.fast_forward(way), failure.harm)
            sentence = _verdict(guess, harm if worded(way.steps) else failure.harm, result)
            step = self._broken(inner, passage.step(sentence, cells), way)
            yield replace(step, shots=saying(failure.harm, step.shots), proof=proof)
        else:
            if aim := aim_of(failure):
                passage.add_beat(aim)
            is_spelt_out = self.folding is Folding.ROOMY and inner.tone is not Tone.INNER
            yield passage.step(
                _supposing(inner, way, failure) if is_spelt_out else _verdict(guess, failure.harm), cells
            )
            passage = yield from self._chain(
                inner, self._passage(inner), way.steps, names_the_last=not worded(way.steps)
            )
            yield from self._ending(inner, passage, way, result)

    def _ending(self, picture: HintPicture, passage: Passage, way: Way, result: Words | None) -> Iterator[HintStep]:
        """Tells the last consequences and the rule that they break, in one step if they fit."""
        failure = failure_of(picture, way)
        before = picture.shown
        broken = fact_of(picture, failure)
        fact = _("{fact}, so {result}", fact=broken, result=result) if result else broken
        sentence = _("Now {fact}.", fact=fact)
        if passage.consequences:
            shared = passage.opening.filled(clauses=_("{clauses}; now {fact}", clauses=passage.clauses, fact=fact))
            if word_count(shared) <= MOST_WORDS and passage.can_play(len(failure.cases) + len(failure.pictures) + 1):
                sentence = shared
            else:
                yield passage.step()
                passage = self._passage(picture)
        passage.begin(broken)
        passage.add_beat(picture.since(before) + last_beat(picture, way))
        yield self._broken(picture, passage.step(sentence, cells_under(aim_of(failure) or failure.evidence)), way)

    def _broken(self, picture: HintPicture, step: HintStep, way: Way) -> HintStep:
        """Adds to the step in which a way fails the cases and pictures that show it."""
        failure = failure_of(picture, way)
        *earlier, last = step.shots
        cases = [shot_of(picture, case, aim_of(failure)) for case in failure.cases]
        shots = saying(last.says, [*cases, *(Shot(picture.shown, (each,)) for each in failure.pictures)])
        proof = step.proof + self._proof(picture, failure.cases, failure.proof)
        # The step ends on its own last shot, in which the guess is crossed out, unless that also makes marks.
        ordered = (*shots, last) if len(last.beats) == 1 else (last, *shots)
        return replace(step, shots=(*earlier, *ordered), proof=proof, refutes=single_mark(way))

    # Consequences

    @property
    def _plays_cases(self) -> bool:
        return self.folding is Folding.ROOMY or not self.is_brief

    def _passage(self, picture: HintPicture, opening: Words = THEN) -> Passage:
        return Passage(picture, self._plays_cases, self.folding is Folding.ROOMY, opening)

    def _chain(
        self, picture: HintPicture, passage: Passage, steps: Sequence[Deduction], names_the_last: bool
    ) -> Generator[HintStep, None, Passage]:
        """Yields the finished steps, and returns the last passage, to which more may be added.

        A consequence that is seen at a glance gets no words, unless it is the last and `names_the_last`.
        """
        for is_guessing, alike in groupby(steps, has_guesses):
            stretch = tuple(alike)
            if is_guessing:
                if passage.consequences or passage.opening is _THIS_WAY:
                    yield passage.step(None if passage.consequences else _("Try it this way."))
                for step in stretch:
                    yield from self._deduction(picture, step)
                passage = self._passage(picture)
            elif self.folding is Folding.FOLDED and len(worded(stretch)) > 1:
                yield self._folded(picture, passage, stretch)
                passage = self._passage(picture)
            else:
                for step in stretch:
                    has_words = not step.reason.at_a_glance or (names_the_last and step is steps[-1])
                    if has_words and not passage.has_room(step):
                        yield passage.step()
                        passage = self._passage(picture)
                    before = picture.copy()
                    passage.add(step, has_words)
                    if not step.reason.at_a_glance:
                        passage.proof += self._in_full(before, step)
        return passage

    def _folded(self, picture: HintPicture, passage: Passage, stretch: tuple[Deduction, ...]) -> HintStep:
        passage.proof += self._on_request(lambda narrator: narrator._groundwork(picture.copy(), stretch, THEN))
        numbers = passage.fast_forward(Way((), stretch))
        sentence = _("Then forced marks lead through {cells}.", cells=numbers)
        return passage.step(sentence, union(step.cells for step in stretch))
