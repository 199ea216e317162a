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
    example = rule.example(options)
    rows = example.layout.split("/")
    record = {  # Each kind reads only the fields that it has.
        "kind": kind.name,
        "grid": rows,
        "rooms": [[ord(room) for room in row] for row in rows],
        "clues": [list(clue) for clue in example.clues],
        "symmetry": [list(letter) for letter in example.letters],
        "line_rule": options.line_rule,
        "exact": options.exact,
        "stars": options.stars,
    }
    right = example.right.replace("/", "")
    wrong = example.wrong.replace("/", "")
    return RuleCard(rule, example.text, read_record(record), right, wrong)


def rule_cards(puzzle: Puzzle) -> list[RuleCard]:
    """Returns the rules as they hold for this puzzle."""
    return [_card(kind_of(puzzle), rule, options_of(puzzle)) for rule in kind_of(puzzle).rules]


def sample_board(kind: Kind) -> tuple[Puzzle, str]:
    """Returns a solved board to stand for a kind: its lesson's, so that no level is given away, or else a rule's."""
    if boards := lesson_boards(kind.name):
        return boards[0].puzzle, boards[0].picture("solution")
    options = RuleOptions(kind.line_rules[0], has_two_line_rules=False, exact=False, stars=1)
    card = _card(kind, kind.rules[-1], options)
    return card.puzzle, card.right
