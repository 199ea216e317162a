"""The rules as they hold for one puzzle."""

from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.rules.rule import Options
from game.words import Words


def options_of(puzzle: Puzzle) -> Options:
    return Options(puzzle.line_rule, len(kind_of(puzzle).line_rules) > 1, puzzle.exact, puzzle.stars)


def rule_texts(puzzle: Puzzle) -> list[Words]:
    return [rule.sketch(options_of(puzzle)).text for rule in kind_of(puzzle).rules]
