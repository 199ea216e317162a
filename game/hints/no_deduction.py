"""Two sorts of hint give no deduction, but have a code and a title like the others."""

from game.hints.engine.technique import Technique
from game.rules.technique_id import MISTAKE, REVEAL
from game.words import _

WRONG_MARK = Technique(
    id=MISTAKE,
    code="Oops",
    title=_("A wrong mark"),
    lesson=_("A mark on the board is not part of the solution."),
    rank=0,
    searches=(),
    family=None,
)
NO_REASON = Technique(
    id=REVEAL,
    code="Peek",
    title=_("No reason found"),
    lesson=_("No technique applies here."),
    rank=0,
    searches=(),
    family=None,
)
