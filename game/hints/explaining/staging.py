"""The part of an explanation that has no words: guesses, cases and results as shots."""

from collections.abc import Iterable

from game.hints.engine.deduction import Deduction, Way, cells_of, changes_of
from game.hints.explaining.figures import (
    Annotations,
    CellOutline,
    Dots,
    Ghost,
    Hatch,
    Note,
    Opposites,
    Refuted,
    Spokes,
    Tone,
    Wiped,
    cells_under,
)
from game.hints.explaining.ordering import as_told
from game.hints.explaining.picture import HintPicture, HintStep, Shot, ghosts_of
from game.hints.explaining.wording import Aside, Case, FailureWording, Wording, word_failure, word_step
from game.rules.marks import EMPTY, Change
from game.words import Words, _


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


def _counted(cases: Iterable[Case]) -> tuple[Case, ...]:
    """Those that fail come first, the quickest of them first. Whole fillings and shapes are numbered."""
    ordered = sorted(cases, key=lambda case: (not case.way.failure, bool(case.way.length) == bool(case.way.failure)))
    for at, (way, evidence) in enumerate(ordered):
        if evidence and len(ordered) > 1:
            note = _("way {number} of {count}", number=at + 1, count=len(ordered))
            ordered[at] = Case(way, (*evidence, Note(cells_under(evidence), Tone.SUPPOSED, note)))
    return tuple(ordered)


def wording_of(picture: HintPicture, step: Deduction) -> Wording:
    """Leaves out what the picture has ruled out since the step was found."""
    if id(step) not in picture.wordings:
        picture.wordings[id(step)] = step, word_step(step.reason, step, picture.puzzle)
    _step, wording = picture.wordings[id(step)]
    cases = _counted(case for case in wording.cases if picture.allows(case.way.fills))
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


def fact_of(picture: HintPicture, failure: FailureWording) -> Words:
    return failure.fact.filled(cells=picture.name(failure.about)) if failure.about else failure.fact


def single_mark(way: Way) -> Change | None:
    return next(changes_of(way.fills)) if cells_of(way.fills).bit_count() == 1 else None


def aim_of(failure: FailureWording) -> Annotations:
    """Returns what points at the place of a failure before it has happened."""
    pointers = (each for each in failure.evidence if isinstance(each, CellOutline | Hatch | Dots | Opposites))
    return () if failure.about else tuple(each for each in pointers if each.tone is Tone.FAULT)


def last_beat(picture: HintPicture, way: Way) -> Annotations:
    """Shows the rule that a way breaks, and crosses its guess out."""
    cross = (Refuted(cells_of(way.fills), Tone.FAULT),) if single_mark(way) else ()
    return failure_of(picture, way).evidence + cross


def suppose(picture: HintPicture, case: Case) -> Annotations:
    """Puts a case's marks into the picture, and returns what that adds."""
    before = picture.shown
    picture.put(case.way.fills)
    evidence = case.evidence or (CellOutline(cells_of(case.way.fills), picture.tone),)
    added = picture.since(before) + evidence
    picture.shown += tuple(each for each in evidence if not isinstance(each, Spokes | Note))  # They would intrude.
    return added


def shot_of(picture: HintPicture, case: Case, evidence: Annotations = ()) -> Shot:
    """Shows a whole case, with the frames and arrows of its reason's evidence."""
    inner = picture.inner()
    way = as_told(case.way, inner)
    # A mark that is tried for a moment looks the same inside a guess, and a frame would cross its white.
    if single_mark(way) and not (way.steps or case.evidence or inner.puzzle.rooms):
        beats = [ghosts_of(way.fills, Tone.SUPPOSED)]
        inner.put(way.fills)
    else:
        beats = [suppose(inner, case)]
    for step in way.steps:
        before = inner.shown
        reason = () if step.reason.at_a_glance else wording_of(inner, step).evidence
        inner.put(step.fills, step.cells)
        beats.append(reason + inner.since(before))
    if way.failure:
        failure = failure_of(inner, way)
        note = failure.note
        if note and all(mark == EMPTY for _cells, mark in way.fills):  # The lit area hides what was tried.
            note = _("if empty: {note}", note=note)
        notes = (Note(cells_of(way.fills), Tone.FAULT, note),) if note else ()
        beats.append(failure.evidence + notes)
    return Shot(picture.shown + tuple(each for each in evidence if isinstance(each, CellOutline | Spokes)), (*beats,))


def what_is_left(
    picture: HintPicture, step: Deduction, tried: Iterable[Case], is_a_sample: bool = False
) -> Annotations:
    """Marks the end of a row of failed marks, so that it is not taken for one more of them."""
    if any(cells_of(case.way.fills) & step.cells and single_mark(case.way) for case in tried):
        note = _("only this is left") if step.pieces else _("so it stays empty")
        return (Note(step.cells, Tone.EVIDENCE, _("so every such gap stays empty") if is_a_sample else note),)
    return ()


def result_of(picture: HintPicture, step: Deduction, is_last: bool) -> Annotations:
    tone = Tone.RESULT if is_last else picture.tone
    return *ghosts_of(step.fills, tone, step.cells), CellOutline(step.cells, tone)


def played_cases(wording: Wording) -> list[Case]:
    """Returns the cases that play unasked. If just one does not fail, it shows with the result instead."""
    is_one_left = sum(not case.way.failure for case in wording.cases) == 1
    return [case for case in wording.cases if wording.plays_cases and (case.way.failure or not is_one_left)]


def evidence_of(wording: Wording, step: Deduction, tone: Tone) -> Annotations:
    """Adds the other pieces of the one case that does not fail, if there is just one."""
    match [case.way for case in wording.cases if not case.way.failure]:
        case [way]:
            pieces = tuple((cells, mark) for cells, mark in way.fills if mark != EMPTY)
            return wording.evidence + ghosts_of(pieces, tone, among=~step.cells)
    return wording.evidence


def aside_step(picture: HintPicture, aside: Aside, **blanks: object) -> HintStep:
    shots = tuple(Shot(picture.shown, (each,)) for each in aside.pictures)
    return HintStep(aside.sentence.filled(**blanks), cells_under(aside.pictures[-1]), shots)
