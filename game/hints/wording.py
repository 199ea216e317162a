"""Turns a deduction into a hint: its sentence, and its steps with their ghost marks."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from game.hints.deduction import Deduction
from game.hints.hint import Hint, Step
from game.hints.rooms import words as room_words
from game.hints.triangles import words as triangle_words
from game.rules.grid import bits
from game.rules.kinds import Family, kind_of
from game.rules.puzzle import Puzzle


class Words(Protocol):
    def sentence(self, puzzle: Puzzle, found: Deduction) -> str: ...
    def step_sentence(self, puzzle: Puzzle, step: Deduction) -> str: ...
    def ghost(self, step: Deduction) -> str: ...


_WORDS: dict[Family, Words] = {Family.TRIANGLES: triangle_words, Family.ROOMS: room_words}


def _steps(puzzle: Puzzle, chain: Sequence[Deduction], ghosts: dict[int, str], in_what_if: bool) -> Iterator[Step]:
    words = _WORDS[kind_of(puzzle).family]
    for step in chain:
        if step.is_what_if:
            yield from _steps(puzzle, step.chain, dict(ghosts), True)
        # Each way to fill a room is an alternative, so it leaves no ghosts behind.
        shown = dict(ghosts) if step.name == "way" else ghosts
        if ghost := words.ghost(step):
            shown.update(dict.fromkeys(bits(step.cells), ghost))
        text = words.step_sentence(puzzle, step)
        yield Step(
            text, step.cells, step.area, tuple((dict(step.asides) | shown).items()), in_what_if and step is chain[-1]
        )


def worded(puzzle: Puzzle, found: Deduction, prelude: Sequence[Deduction], near: int) -> Hint:
    """`prelude` shows the empties that the deduction uses and that the player has not marked."""
    chain = [*prelude, *(found.chain or ([found] if prelude else []))]
    cells = sorted(bits(found.cells), key=lambda cell: puzzle.grid.distance(cell, near))
    return Hint(
        found.name,
        _WORDS[kind_of(puzzle).family].sentence(puzzle, found),
        tuple((cell, found.mark) for cell in cells),
        found.uses,
        found.clues,
        found.area,
        tuple(_steps(puzzle, chain, {}, found.is_what_if)),
        found.asides,
    )
