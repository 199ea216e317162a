"""Each rule in a sentence, with a small board that keeps it and one that breaks it."""

from functools import cache
from typing import NamedTuple

from game.formats.record import read_record
from game.rules import rooms, triangles
from game.rules.broken import Rule
from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle


class RuleCard(NamedTuple):
    rule: Rule
    text: str
    puzzle: Puzzle
    right: str
    wrong: str


class _Sketch(NamedTuple):
    text: str
    layout: str  # Rows joined by "/": a Shakashaka grid, or a letter for each cell's room.
    right: str
    wrong: str
    clues: tuple[tuple[int, int, int], ...] = ()
    letters: tuple[tuple[int, int, str], ...] = ()


_ONE_ROOM = "aaa/aaa/aaa"


def _line_sketch(puzzle: Puzzle) -> _Sketch:
    if puzzle.line_rule == "rooms":
        text = "Room rule: a straight white run lies in at most two different rooms. It may come back into one."
        return _Sketch(text, "abac/abac/aaac", "????/...#/????", "????/..../????")
    text = "straight white run crosses at most one thick border."
    if len(kind_of(puzzle).line_rules) > 1:
        return _Sketch(
            f"Border rule: a {text} Coming back into a room counts too.",
            "abaa/abaa/aaaa",
            "????/..#?/????",
            "????/...?/????",
        )
    return _Sketch(f"A {text}", "abbc/abbc/abbc", "????/..#./????", "????/..../????")


def _sketches(puzzle: Puzzle) -> dict[Rule, _Sketch]:
    area = (
        "A number is the size of the largest white area inside its room. It must be reached."
        if puzzle.exact
        else "No white area inside a room is larger than its number. It need not be reached."
    )
    stars = "two stars" if puzzle.stars == 2 else "one star"
    star_rows = (
        ("?????/?#?#?/?????", "?????/#?#?#/?????") if puzzle.stars == 2 else ("?????/?#???/?????", "?????/?#?#?/?????")
    )
    return {
        triangles.clue_counts: _Sketch(
            "A number counts the triangles on its four sides.", "..1../..#..", "21#??/34#??", "21#21/34#34"
        ),
        triangles.rectangles: _Sketch(
            "Every white area is a rectangle, upright or tilted.", "..#/.../#..", "21#/3.1/#34", "21#/3../#34"
        ),
        rooms.no_touching: _Sketch("Shaded cells never share a side.", _ONE_ROOM, "#??/?#?/???", "???/##?/???"),
        rooms.stars_apart: _Sketch("Stars never touch, even at a corner.", _ONE_ROOM, "#??/??#/???", "#??/?#?/???"),
        rooms.whites_connect: _Sketch("All white cells connect.", _ONE_ROOM, "?#?/???/#??", "?#?/#??/???"),
        rooms.line_rule: _line_sketch(puzzle),
        rooms.room_counts: _Sketch(
            f"A number counts the {kind_of(puzzle).piece_name}s in its room.",
            "aaab/aaab/aaab", "??#?/????/#???", "??#?/????/#?#?", ((0, 0, 2),),
        ),
        rooms.area_limits: _Sketch(area, "aaab/aaab/bbbb", "..#?/.#.?/????", "...?/.#.?/????", ((0, 0, 3),)),
        rooms.room_letters: _Sketch(
            "An S room looks the same after a half turn. An A room does not.",
            "aaab/aaab/aaab", "..#?/...?/#..?", "..#?/...?/...?", letters=((0, 0, "S"),),
        ),
        rooms.stars_per_line: _Sketch(f"Every row and column holds {stars}.", "aaaaa/aaaaa/aaaaa", *star_rows),
    }  # fmt: skip


@cache
def _cards(terms: Puzzle) -> list[RuleCard]:
    cards, sketches = [], _sketches(terms)
    for rule in kind_of(terms).rules:
        text, layout, right, wrong, clues, letters = sketches[rule]
        rows = layout.split("/")
        record = {
            "kind": terms.kind, "grid": rows, "rooms": [[ord(room) for room in row] for row in rows],
            "clues": [list(clue) for clue in clues], "symmetry": [list(letter) for letter in letters],
            "line_rule": terms.line_rule, "exact": terms.exact, "stars": terms.stars,
        }  # fmt: skip
        cards.append(RuleCard(rule, text, read_record(record), right.replace("/", ""), wrong.replace("/", "")))
    return cards


def rule_cards(puzzle: Puzzle) -> list[RuleCard]:
    """The rules as they hold for this puzzle."""
    return _cards(Puzzle(puzzle.kind, 0, 0, line_rule=puzzle.line_rule, exact=puzzle.exact, stars=puzzle.stars))


def rule_texts(puzzle: Puzzle) -> list[str]:
    return [card.text for card in rule_cards(puzzle)]
