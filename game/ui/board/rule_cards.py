"""Each rule in a sentence, with a small board that keeps it and one that breaks it."""

from functools import cache
from typing import NamedTuple

from game.content.packs import lesson_boards
from game.formats.record import read_record
from game.rules.kinds import Kind, kind_of
from game.rules.puzzle import Puzzle
from game.rules.rule import Rule, RuleOptions
from game.rules.texts import options_of
from game.words import Words


class RuleCard(NamedTuple):
    rule: Rule
    text: Words
    puzzle: Puzzle
    right: str
    wrong: str


@cache
def _card(kind: Kind, rule: Rule, options: RuleOptions) -> RuleCard:
    text, layout, right, wrong, clues, letters = rule.example(options)
    rows = layout.split("/")
    record = {
        "kind": kind.name, "grid": rows, "rooms": [[ord(room) for room in row] for row in rows],
        "clues": [list(clue) for clue in clues], "symmetry": [list(letter) for letter in letters],
        "line_rule": options.line_rule, "exact": options.exact, "stars": options.stars,
    }  # fmt: skip
    return RuleCard(rule, text, read_record(record), right.replace("/", ""), wrong.replace("/", ""))


def rule_cards(puzzle: Puzzle) -> list[RuleCard]:
    """The rules as they hold for this puzzle."""
    return [_card(kind_of(puzzle), rule, options_of(puzzle)) for rule in kind_of(puzzle).rules]


def sample_board(kind: Kind) -> tuple[Puzzle, str]:
    """A solved board to stand for a kind: its lesson's goal, so that no level is given away, or else a rule's."""
    if boards := lesson_boards(kind.name):
        return boards[0].puzzle, boards[0].picture("solution")
    card = _card(kind, kind.rules[-1], RuleOptions(kind.line_rules[0], False, False, 1))
    return card.puzzle, card.right
