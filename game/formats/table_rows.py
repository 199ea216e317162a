"""What the readers of pzprv3 files and of plain tables share."""

import re
from collections.abc import Sequence

from game.formats.text_lines import Line
from game.formats.user_text import quoted
from game.rules.puzzle import PuzzleError
from game.words import _

# What is left of a refused block reaches to the next line that clearly starts something else.
_REST_OF_A_BLOCK = re.compile(
    r"""
    [^\n]*+
    (?: \n
        (?! [ \t]*+ (?: (?i:pzprv)
                      | [0-9]++ [ \t]++ [0-9]++ [ \t]*+ \n \s*+ [0-9 \t]*+ [-x] \s
                      | [0-4]*+ [.\#] [.\#0-4]++ [ \t]*+ \n ) )
        [^\n{/?=]*+ (?= \n | \Z )
    )*+
    """,
    re.VERBOSE,
)


def end_of_refused_block(text: str, at: int) -> int:
    """Its other rows must be passed over, or they would be read as a table of their own."""
    rest = _REST_OF_A_BLOCK.match(text, at)
    assert rest
    return rest.end()


def check_row(line: Line, items: Sequence[str], cols: int, allowed: re.Pattern[str] | None) -> None:
    if len(items) != cols:
        words = _("Line {number} of the file has {items} items where {cols} belong.")
        raise PuzzleError(words.filled(number=line.number, items=len(items), cols=cols))
    for item in items:
        if allowed and not allowed.fullmatch(item):
            words = _("{item} on line {number} of the file is not part of the format.")
            raise PuzzleError(words.filled(item=quoted(item), number=line.number))


def is_mostly(items: Sequence[str], allowed: re.Pattern[str]) -> bool:
    """A row with a slip in it is still a row, so that the slip is named and the row is not passed over."""
    return 2 * sum(1 for item in items if allowed.fullmatch(item)) > len(items)
