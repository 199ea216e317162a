"""The part of an explanation that has no words: guesses, cases and long trials as shots."""

from collections.abc import Iterable

from game.hints.engine.deduction import Deduction, Way, cells_of, changes_of
from game.hints.explaining.figures import (
    Annotations,
    CellOutline,
    Dots,
    Ghost,
    Hatch,
    Opposites,
    Refuted,
    Tone,
    Wiped,
    cells_under,
)
from game.hints.explaining.ordering import as_told, has_guesses
from game.hints.explaining.picture import HintPicture, HintStep, Shot, ghosts_of
from game.hints.explaining.wording import Aside, Case, FailureWording, Wording, word_failure, word_step
from game.hints.techniques import TECHNIQUES
from game.rules.marks import EMPTY, Change
from game.words import Words

_MOST_TURNING_POINTS = 5


def worded(steps: Iterable[Deduction]) -> list[Deduction]:
    return [step for step in steps if not step.reason.at_a_glance]


def _allowed(picture: HintPicture, pictures: Iterable[Annotations]) -> tuple[Annotations, ...]:
    def is_allowed(annotations: Annotations) -> bool:
        ghosts = tuple((each.cells, each.mark) for each in annotations if isinstance(each, Ghost))
        return any(isinstance(each, Wiped) for each in annotations) or picture.allows(ghosts)

    return tuple(filter(is_allowed, pictures))


def _allowed_asides(picture: HintPicture, asides: Iterable[Aside]) -> tuple[Aside, ...]:
    narrowed = (Aside(sentence, _allowed(picture, pictures)) for sentence, pictures in asides)
    return tuple(aside for aside in narrowed if aside.pictures)


def wording_of(picture: HintPicture, step: Deduction) -> Wording:
    """Leaves out what the picture has ruled out since the step was found."""
    wording = word_step(step.reason, step, picture.puzzle)
    cases = tuple(case for case in wording.cases if picture.allows(case.way.fills))
    open_cases = sum(not case.way.failure for case in cases)  # A sentence that counts anything counts these.
    return wording._replace(
        sentence=wording.sentence.filled(count=open_cases) if cases and wording.sentence.plural else wording.sentence,
        cases=cases,
        lead_in=_allowed_asides(picture, wording.lead_in),
        proof=_allowed_asides(picture, wording.proof),
    )


def failure_of(picture: HintPicture, way: Way) -> FailureWording:
    assert way.failure
    failure = word_failure(way.failure.reason, picture.puzzle)
    return failure._replace(
        cases=tuple(case for case in failure.cases if picture.allows(case.way.fills)),
        pictures=_allowed(picture, failure.pictures),
        proof=_allowed_asides(picture, failure.proof),
    )


def single_mark(way: Way) -> Change | None:
    return next(changes_of(way.fills)) if cells_of(way.fills).bit_count() == 1 else None


def aim_of(failure: FailureWording) -> Annotations:
    """Returns what points at the place of a failure before it has happened."""
    pointers = (each for each in failure.evidence if isinstance(each, CellOutline | Hatch | Dots | Opposites))
    return tuple(each for each in pointers if each.tone is Tone.FAULT)


def last_beat(picture: HintPicture, way: Way) -> Annotations:
    """Shows the rule that a way breaks, and crosses its guess out."""
    cross = (Refuted(cells_of(way.fills), Tone.FAULT),) if single_mark(way) else ()
    return failure_of(picture, way).evidence + cross


def suppose(picture: HintPicture, case: Case) -> Annotations:
    """Puts a case's marks into the picture, and returns what that adds."""
    before = picture.shown
    picture.put(case.way.fills)
    picture.shown += case.evidence or (CellOutline(cells_of(case.way.fills), picture.tone),)
    return picture.since(before)


def fast_forward(picture: HintPicture, way: Way, is_numbered: bool = True) -> tuple[list[Annotations], Words]:
    """Returns a beat for each step of a way and for its failure, and the numbers of its turning points.

    Those are its hardest steps, and only they show their evidence.
    """
    hardest = sorted(worded(way.steps), key=lambda step: (-TECHNIQUES[step.technique].rank, not step.pieces))
    turning_points = [step.cells for step in hardest[:_MOST_TURNING_POINTS]]
    beats = []
    numbered = []
    for step in way.steps:
        before = picture.shown
        is_turning_point = step.cells in turning_points and not has_guesses(step)
        if is_turning_point and is_numbered:
            numbered.append(step.cells)
            picture.numbers([step.cells])
        evidence = wording_of(picture, step).evidence if is_turning_point else ()
        picture.put(step.fills, step.cells)
        beats.append(evidence + picture.since(before))
    if way.failure:
        beats.append(last_beat(picture, way))
    return beats, picture.numbers(numbered)


def shot_of(picture: HintPicture, case: Case, evidence: Annotations = ()) -> Shot:
    """Shows a whole case, inside the frames of its reason's evidence."""
    inner = picture.inner()
    way = as_told(case.way, inner)
    guess = suppose(inner, case)
    beats, _numbers = fast_forward(inner, way, is_numbered=False)
    return Shot(picture.shown + tuple(each for each in evidence if isinstance(each, CellOutline)), (guess, *beats))


def played_cases(wording: Wording) -> list[Case]:
    """Returns the cases that play unasked. If just one does not fail, it shows with the result instead."""
    is_one_left = sum(not case.way.failure for case in wording.cases) == 1
    return [case for case in wording.cases if wording.plays_cases and (case.way.failure or not is_one_left)]


def evidence_of(wording: Wording, step: Deduction) -> Annotations:
    """Adds the other pieces of the one case that does not fail, if there is just one."""
    match [case.way for case in wording.cases if not case.way.failure]:
        case [way]:
            pieces = tuple((cells, mark) for cells, mark in way.fills if mark != EMPTY)
            return wording.evidence + ghosts_of(pieces, Tone.EVIDENCE, among=~step.cells)
    return wording.evidence


def aside_step(picture: HintPicture, aside: Aside, **blanks: object) -> HintStep:
    shots = tuple(Shot(picture.shown, (each,)) for each in aside.pictures)
    return HintStep(aside.sentence.filled(**blanks), cells_under(aside.pictures[-1]), shots)
