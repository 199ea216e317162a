"""A booklet's first page: its title, and the rules once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.content.packs import Entry, lesson_boards
from game.rules.judge import meets_rules
from game.rules.kinds import kind_of, kind_title_of
from game.rules.puzzle import Puzzle
from game.rules.texts import options_of, rule_texts
from game.words import _, ngettext
from game.workshop.printing.board import TRIANGLE_CORNERS, Greys, PrintedBoard
from game.workshop.printing.paper import MIDDLE, Box, Polygon, Shape
from game.workshop.printing.text_block import GREY, TextBlock, fitted, wrapped

_MOST_AUTHORS_NAMED = 6
_ORNAMENT_CELL = 11
_DIAMOND = {(0, 0): "4", (1, 0): "3", (0, 1): "1", (1, 1): "2"}  # The triangles that make one, by x and y.
_DIAMONDS = 7
_LARGEST_RULE_SIZE = 12.0
_EXAMPLE_SIDE = 9  # This and the next are in sizes of the rules' text.
_SPACE_BELOW_A_KIND = 1.8


class KindRules(NamedTuple):
    rules: list[str]
    example: Entry | None  # A solved board that keeps them.


def rules_of(puzzle: Puzzle) -> list[str]:
    """Returns the task, and then each rule."""
    return [str(words) for words in (kind_of(puzzle).piece.task, *rule_texts(puzzle))]


def shared_rules(puzzles: Sequence[Puzzle]) -> dict[str, KindRules]:
    """Returns, by each kind's title, the rules that hold for all of its puzzles."""
    by_title: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        by_title.setdefault(str(kind_title_of(puzzle)), []).append(puzzle)
    return {title: _rules_for_all(of_a_kind) for title, of_a_kind in by_title.items()}


def _is_example_for(puzzle: Puzzle, entry: Entry) -> bool:
    under_its_rules = replace(entry.puzzle, line_rule=puzzle.line_rule, exact=puzzle.exact, stars=puzzle.stars)
    return meets_rules(under_its_rules, entry.picture("solution"))


def _rules_for_all(puzzles: list[Puzzle]) -> KindRules:
    first = puzzles[0]
    one_of_each = {options_of(puzzle): puzzle for puzzle in puzzles}
    variants = [rules_of(puzzle) for puzzle in one_of_each.values()]
    rules = [rule for rule in rules_of(first) if all(rule in variant for variant in variants)]
    examples = (entry for entry in lesson_boards(first.kind) if _is_example_for(first, entry))
    return KindRules(rules, next(examples, None))


def _ornament(middle: float, top: float, grey: float) -> Iterator[Polygon]:
    """Yields a row of diamonds, each of four triangles."""
    for diamond in range(_DIAMONDS):
        left = middle + (3 * diamond - (3 * _DIAMONDS - 1) / 2) * _ORNAMENT_CELL
        for (col, row), mark in _DIAMOND.items():
            corners = [(col + x, row + y) for x, y in TRIANGLE_CORNERS[mark]]
            yield Polygon([(left + x * _ORNAMENT_CELL, top + y * _ORNAMENT_CELL) for x, y in corners], grey)


def _contents(puzzles: Sequence[Puzzle]) -> str:
    count = ngettext("{count} puzzle", "{count} puzzles", len(puzzles))
    authors = list(dict.fromkeys(puzzle.author for puzzle in puzzles))
    if "" in authors or len(authors) > _MOST_AUTHORS_NAMED:
        return str(count)
    return str(_("{kind}, by {author}", kind=count, author=", ".join(authors)))


class _Section(NamedTuple):
    """A section has one kind's rules, with its example beside them."""

    blocks: list[TextBlock]
    example: Entry | None
    size: float

    @property
    def height(self) -> float:
        example_height = _EXAMPLE_SIDE * self.size if self.example else 0
        return max(example_height, sum(block.height for block in self.blocks)) + _SPACE_BELOW_A_KIND * self.size

    def shapes(self, left: float, top: float, greys: Greys) -> Iterator[Shape]:
        if self.example:
            puzzle = self.example.puzzle
            cell_side = _EXAMPLE_SIDE * self.size / max(puzzle.cols, puzzle.rows)
            yield from PrintedBoard(puzzle, self.example.picture("solution"), (left, top), cell_side, greys).shapes()
        for block in self.blocks:
            yield from block.placed((left + _indent(self.size), top))
            top += block.height


def _indent(size: float) -> float:
    return (_EXAMPLE_SIDE + 1.5) * size


def _section(title: str, kind: KindRules, size: float, width: float) -> _Section:
    width -= _indent(size)
    task, *rules = kind.rules
    blocks = [wrapped(title, size * 1.4, width, is_bold=True), wrapped(task, size, width)]
    blocks += [wrapped(f"{number}. {rule}", size, width, grey=GREY) for number, rule in enumerate(rules, 1)]
    return _Section(blocks, kind.example, size)


def _sections(kinds: dict[str, KindRules], width: float, height: float) -> list[_Section]:
    """They are as large as the page allows."""
    size = _LARGEST_RULE_SIZE
    while True:
        sections = [_section(title, kind, size, width) for title, kind in kinds.items()]
        if sum(section.height for section in sections) <= height:
            return sections
        size *= 0.96


def cover(
    title: str, puzzles: Sequence[Puzzle], kinds: dict[str, KindRules], box: Box, greys: Greys
) -> Iterator[Shape]:
    heading = fitted(title, 36, box.width, is_bold=True, most_lines=3)
    contents = fitted(_contents(puzzles), 13, box.width, grey=GREY).cut_to(30)
    ornament_height = 2 * _ORNAMENT_CELL + 50
    head_height = heading.height + contents.height + ornament_height
    sections = _sections(kinds, box.width, box.height - head_height)
    spare = box.height - head_height - sum(section.height for section in sections)
    middle = box.x + box.width / 2
    top = box.y + spare * 0.4
    for block in (heading, contents):
        yield from block.placed((middle, top), MIDDLE)
        top += block.height
    yield from _ornament(middle, top + 18, greys.piece)
    top += ornament_height + spare * 0.25
    for section in sections:
        yield from section.shapes(box.x, top, greys)
        top += section.height
