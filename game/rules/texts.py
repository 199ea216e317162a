"""This module words the rules as they hold for one puzzle."""

from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.rules.rule import RuleOptions
from game.words import Words


def options_of(puzzle: Puzzle) -> RuleOptions:
    return RuleOptions(puzzle.line_rule, len(kind_of(puzzle).line_rules) > 1, puzzle.exact, puzzle.stars)


def rule_texts(puzzle: Puzzle) -> list[Words]:
    return [rule.example(options_of(puzzle)).text for rule in kind_of(puzzle).rules]
