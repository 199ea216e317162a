"""Sentences for deductions of the room kinds."""

from game.hints.deduction import SUPPOSE, Deduction
from game.rules import rooms
from game.rules.kinds import kind_of
from game.rules.marks import SHADED
from game.rules.puzzle import Puzzle

# {outcome} says what the cells become, {0} and {1} are the deduction's numbers.
_SENTENCES = {
    "neighbours": "Shaded cells never share a side, so {outcome}.",
    "star-space": "Stars never touch, even at a corner, so {outcome}.",
    "full-room": "This room already has its {count}, so {outcome}.",
    "empty-room": "This room's number is 0, so {outcome}.",
    "last-cells": "This room needs {count} in all and has only just enough cells left, so {outcome}.",
    "full-line": "This {line} already has its {count}, so {outcome}.",
    "last-in-line": "This {line} needs {count} in all and has only just enough cells left, so {outcome}.",
    "long-run": "If this cell were white, the white run would {too_far}. So {outcome}.",
    "loop": "Shading this cell would close a ring of shaded cells and cut off the white inside. So {outcome}.",
    "no-cutting": "Shading this cell would join shaded cells from edge to edge and cut the white in two. So {outcome}.",
    "area-limit": "If this cell were white, this room would have a white area larger than its {0}. So {outcome}.",
    "area-reach": "This room needs a white area of {0}, and just one space can hold it, tightly. So {outcome}.",
    "mirror": "This S room looks the same after a half turn, so this cell matches the one opposite: it is {mark}.",
    "own-mirror": "These opposite cells of an S room match, but they touch, so neither can be shaded.",
    "lopsided": "All other opposite cells of this A room match, so this last pair must differ: {outcome}.",
    "strip": "This strip is only just long enough for its {0}: every other cell, from end to end. So {outcome}.",
    "corner-square": "This 2 takes a diagonal of its room, and one of the two would cut off the corner. So {outcome}.",
    "edge-block": "This 3 makes a V in its room, and the V that opens to the edge would cut off a cell. So {outcome}.",
    "three-by-three": "A {0} crowds a 3x3 room. {ways}",
    "zigzag": "A {0} in a room of 2 by {0} makes a zigzag. {ways}",
    "room-ways": "{ways}",
    "pinned-count": "This {group} has only {count} left to place, and the steps show where. So {outcome}.",
    "split-and-pack": "This room needs {0} more; its {1} parts can just hold that, so each is full. So {outcome}.",
    "squeeze": "If this cell were {other}, {failure}. So {outcome}.",
    "forced-cut": "If this cell were {other}, the shading that it forces would cut the white in two. So {outcome}.",
    "what-if": "If this cell were {other}, {later}{failure}. So {outcome}.",
    "nested-what-if": "If this cell were {other}, with a second what-if inside, {failure}. So {outcome}.",
    # Steps
    SUPPOSE: "Suppose this cell were {mark}.",
    "way": "Way {0} of {1}.",
    "part": "This part can hold at most {0}.",
    "run-needs": "This run would {too_far}, so one of these cells is {piece}.",
    "room-needs": "This room needs {count} more, and only these cells are free.",
    "line-needs": "This {line} needs {count} more, and only these cells are free.",
}
_FAILURES = {
    "touching": "two shaded cells would share a side",
    "stars-touching": "two stars would touch",
    "room-over": "a room would hold more than its {0}",
    "room-short": "a room could no longer reach its {0}",
    "line-over": "a {line} would have too many stars",
    "line-short": "a {line} would have no place left for a star",
    "white-run": "a white run would {too_far}",
    "cut-off": "a chain of shaded cells would cut the white in two",
    "area-large": "a white area would be larger than its room's {0}",
    "area-small": "no white area could reach its room's {0}",
    "unmatched": "two opposite cells of an S room would differ",
    "symmetric": "an A room would look the same after a half turn",
    "no-way": "no way would be left to fill a room with a {0}",
}


def _words(puzzle: Puzzle, found: Deduction) -> dict[str, str]:
    kind = kind_of(puzzle)
    piece = "a star" if kind.uses(rooms.stars_apart) else "shaded"
    mark, other = (piece, "white") if found.mark == SHADED else ("white", piece)
    several = found.cells.bit_count() > 1
    outcome = f"these cells are {mark.replace('a star', 'stars')}" if several else f"this cell is {mark}"
    number = found.numbers[0] if found.numbers else 0
    line = "row" if found.area in puzzle.grid.row_masks else "column"
    return {
        "piece": piece,
        "mark": mark,
        "other": other,
        "outcome": outcome,
        "count": f"{number} {'star' if puzzle.stars else 'shaded cell'}{'' if number == 1 else 's'}",
        "line": line,
        "group": "room" if found.numbers[1:] == (True,) else line,
        "too_far": "cross two thick borders" if puzzle.line_rule == "borders" else "lie in three rooms",
    }


def _failure(puzzle: Puzzle, broken: Deduction) -> str:
    return _FAILURES[broken.name].format(*broken.numbers, **_words(puzzle, broken))


def _ways(puzzle: Puzzle, found: Deduction, outcome: str) -> str:
    number, ways = found.numbers
    room = puzzle.room_of(found.clues.bit_length() - 1)
    goal = f"meet this room's {number}{f' and its {room.letter}' if room.letter else ''} within the rules"
    if ways == 1:
        return f"Just one way is left to {goal}, and in it {outcome}."
    return f"Just {ways} ways are left to {goal}, and in {'both' if ways == 2 else 'all'} of them {outcome}."


def sentence(puzzle: Puzzle, found: Deduction) -> str:
    """The reason as a whole, for a technique."""
    words, name = _words(puzzle, found), found.name
    if name == "full-room" and not found.numbers[0]:
        name = "empty-room"
    if name == "no-cutting" and not found.numbers[0]:
        name = "loop"
    if found.is_what_if:
        words["failure"] = _failure(puzzle, found.chain[-1])
        words["later"] = (
            "" if len(found.chain) == 2 else "a step later " if len(found.chain) == 3 else "a few steps later "
        )
    if "{ways}" in _SENTENCES[name]:
        words["ways"] = _ways(puzzle, found, words["outcome"])
    return _SENTENCES[name].format(*found.numbers, **words)


def step_sentence(puzzle: Puzzle, step: Deduction) -> str:
    """One step of a chain. For a what-if, its conclusion."""
    if step.name in _FAILURES:
        return f"But then {_failure(puzzle, step)}."
    if step.is_what_if:
        return f"So that second guess was wrong: {_words(puzzle, step)['outcome']}."
    return sentence(puzzle, step)


def ghost(step: Deduction) -> str:
    return step.mark
