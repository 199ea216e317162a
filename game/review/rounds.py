"""What a round of drills asks, and what its answers do to the player's progress."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from game.content.chapters import chapters
from game.content.curriculum import curriculum
from game.content.packs import CLASSIC, JOURNEY, Entry, examples, levels_in
from game.hints.techniques import TECHNIQUES
from game.progression.drills import Drill, due_drills
from game.progression.knowledge import known_techniques
from game.progression.progress import Progress

ROUND_LENGTH = 8  # At 15 seconds each, a round takes two minutes.
QUICK_SECONDS = 15  # An answer within this time was found at once.
_PACKS = (JOURNEY, CLASSIC)
_LATEST_TECHNIQUES = 4
_SMALLEST_BOARDS = 6
_LEVEL_FOR_AN_ANSWER = 0.4
_REACH_OF_DRILLS = 60  # Beyond this level, only whole boards count.


class ShippedDrill(NamedTuple):
    entry: Entry
    technique: str


def _shipped_drill(kind: str, technique: str, taken: Collection[Entry], random: Random) -> ShippedDrill:
    """It is on a small board that needs the technique, or else on the help book's."""
    needing = [entry for pack in _PACKS for entry in levels_in(pack, (kind,)) if technique in entry.needs]
    plain = [entry for entry in needing if not entry.is_exact] or needing
    fresh = [entry for entry in plain if entry not in taken] or plain
    small = sorted(fresh, key=lambda entry: entry.puzzle.grid.size)[:_SMALLEST_BOARDS]
    return ShippedDrill(random.choice(small or examples(kind, technique)), technique)


def own_drills(technique: str, progress: Progress, today: date) -> list[Drill]:
    drills = {name: drill for name, drill in progress.drills.items() if technique in ("", drill.technique)}
    return due_drills(drills, today)[:ROUND_LENGTH]


def plan_round(
    kind: str, technique: str, progress: Progress, today: date, random: Random
) -> list[Drill | ShippedDrill]:
    """A round on one technique has only that. Any other has what is due, and then what was learnt last."""
    known = known_techniques(kind, progress)
    latest = [each for each in curriculum(kind) if each in known and not TECHNIQUES[each].is_obvious]
    latest = latest[-_LATEST_TECHNIQUES:]
    if not progress.rating(kind).boards:  # A beginner has met the first chapter's only.
        latest = [chapters(kind)[0].technique]
    topics: list[str] = [technique] if technique else random.sample(latest, len(latest))
    own = own_drills(technique, progress, today)
    own_keys = {drill.key for drill in own}
    own_boards = [entry for pack in _PACKS for entry in levels_in(pack, (kind,)) if entry.key in own_keys]
    more: list[ShippedDrill] = []
    for topic in islice(cycle(topics), ROUND_LENGTH - len(own)):
        more.append(_shipped_drill(kind, topic, [*own_boards, *(drill.entry for drill in more)], random))
    return [*own, *more]


class Answer(NamedTuple):
    kind: str
    technique: str
    is_right: bool
    seconds: float
    drill: Drill | None  # If it was one of the player's own.

    @property
    def is_quick(self) -> bool:
        return self.is_right and self.seconds <= QUICK_SECONDS


def note_answer(progress: Progress, answer: Answer, today: date) -> None:
    """A right answer is a use of its technique, and a quick or a wrong one moves the level a little."""
    if answer.drill:
        progress.drills[answer.drill.name] = answer.drill.answered(answer.is_quick, today)
    rating = progress.rating(answer.kind)
    level = rating.level
    if answer.is_right:
        progress.count("drills")
        progress.note_skills({answer.technique: 1})
        progress.note_needs(answer.kind, [answer.technique], is_unaided=False)
    else:
        level = max(0, level - _LEVEL_FOR_AN_ANSWER)
    if answer.is_quick and level < _REACH_OF_DRILLS:
        level += _LEVEL_FOR_AN_ANSWER
    progress.ratings[answer.kind] = replace(rating, boards=rating.boards + 1, level=round(level, 1))
