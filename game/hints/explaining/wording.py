"""A reason gets its words and annotations from a function that stands beside its finder and is registered here.

The narrator fills two blanks: `cells` names the cells that the step decides, and `result` says what they are.
"""

from functools import singledispatch
from typing import NamedTuple

from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Reason, Way
from game.hints.explaining.figures import Annotations
from game.rules.grid import CellSet
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.words import Words, _, ngettext

MOST_WORDS = 20  # In a sentence.


class Case(NamedTuple):
    """One of the ways that a reason goes through or rules out, with what it shows besides its marks."""

    way: Way
    evidence: Annotations = ()


class Aside(NamedTuple):
    """A sentence that decides no cell. Its pictures play one after another."""

    sentence: Words
    pictures: tuple[Annotations, ...]


class Wording(NamedTuple):
    sentence: Words  # For a step of its own.
    evidence: Annotations = ()
    clause: Words | None = None  # A few words for a chain of consequences. Without them the technique is named.
    cases: tuple[Case, ...] = ()  # They play on request.
    plays_cases: bool = False  # Whether they also play unasked, as the sentence does not convince without them.
    failing: Words | None = None  # The words of the sentence under which the cases that fail play.
    has_sample: bool = False  # In a chain only the first of a row of like steps plays its cases. The row shares a shot.
    options: Aside | None = None  # If it is set, the cases get steps of their own. This says how many there are.
    lead_in: tuple[Aside, ...] = ()
    proof: tuple[Aside, ...] = ()  # They play on request, after the cases.


class FailureWording(NamedTuple):
    harm: Words  # It completes "Shading this cell would …".
    fact: Words  # It completes "Now …".
    evidence: Annotations  # Its frames, dots and hatching show from the start, as the aim.
    cases: tuple[Case, ...] = ()  # Each fails. They play unasked.
    pictures: tuple[Annotations, ...] = ()  # These play unasked too.
    proof: tuple[Aside, ...] = ()
    note: Words | None = None  # It stands by the board where a mark is tried without a sentence of its own.
    about: CellSet = 0  # The blank `cells` of the fact names these.


@singledispatch
def word_step(reason: Reason, step: Deduction, puzzle: Puzzle) -> Wording:
    raise TypeError(f"No function is registered to word a step by {type(reason).__name__}.")


@singledispatch
def word_failure(reason: Reason, puzzle: Puzzle) -> FailureWording:
    raise TypeError(f"No function is registered to word a failure by {type(reason).__name__}.")


@singledispatch
def none_fits(reason: Reason, last_mark: Way) -> Reason | None:
    """If a reason leaves a cell one mark, and that fails just as plainly as the others, returns this as one failure."""
    return None


def cases_of(ways: tuple[Way, ...]) -> tuple[Case, ...]:
    return tuple(map(Case, ways))


def word_count(words: Words) -> int:
    """Counts in English, so that a board gets the same hint in every language."""
    blanks = dict(words.blanks)
    pattern = words.plural if words.plural and blanks["count"] != 1 else words.english
    inner = (
        word_count(blank) - 1 for name, blank in blanks.items() if isinstance(blank, Words) and f"{{{name}}}" in pattern
    )
    return len(pattern.split()) + sum(inner)


def result_words(puzzle: Puzzle, cells: Words, marks: set[str], count: int) -> Words:
    """Says what so many cells are, as in "this cell is empty"."""
    if marks == {EMPTY}:
        result = ngettext("{cells} is empty", "{cells} are empty", count)
    elif EMPTY in marks:
        result = _("{cells} are as shown")
    elif marks == {SHADED} and puzzle.stars:
        result = ngettext("{cells} holds a star", "{cells} hold stars", count)
    elif marks == {SHADED}:
        result = ngettext("{cells} is shaded", "{cells} are shaded", count)
    elif SOME_TRIANGLE in marks:
        result = ngettext("{cells} holds a triangle", "{cells} hold triangles", count)
    else:
        result = ngettext("{cells} takes this triangle", "{cells} take these triangles", count)
    return result.filled(cells=cells)


def guess_words(puzzle: Puzzle, cells: Words, mark: str, count: int) -> Words:
    """Names a supposed mark, as in "Shading this cell would …"."""
    if mark == EMPTY:
        return ngettext("Leaving {cells} empty", "Leaving both {cells} empty", count, cells=cells)
    if mark == SHADED:
        return _("A star in {cells}", cells=cells) if puzzle.stars else _("Shading {cells}", cells=cells)
    return _("A triangle in {cells}", cells=cells) if mark == SOME_TRIANGLE else _("This triangle")
