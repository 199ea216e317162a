"""The help book's pages that are no technique: the rules, the controls, the legend of hints and the patterns chart."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.rules import triangles
from game.rules.kinds import Kind
from game.rules.puzzle import Puzzle
from game.ui.commands import Command
from game.ui.graphics.canvas import Canvas
from game.ui.scenes.help import legend_page
from game.ui.scenes.help.controls_page import draw_controls
from game.ui.scenes.help.patterns_page import draw_patterns
from game.ui.scenes.help.rules_page import draw_rules
from game.words import Words, _


class ReferencePage(NamedTuple):
    title: Words
    draw: Callable[[Canvas, FRect, Puzzle], None]


RULES_PAGE = ReferencePage(Command.RULES.label, draw_rules)
_CONTROLS_PAGE = ReferencePage(_("Controls"), draw_controls)
_LEGEND_PAGE = ReferencePage(legend_page.TITLE, legend_page.draw_legend)
_PATTERNS_PAGE = ReferencePage(_("Patterns chart"), draw_patterns)


def reference_pages(kind: Kind) -> list[ReferencePage]:
    pages = [RULES_PAGE, _CONTROLS_PAGE, _LEGEND_PAGE]
    if kind.uses(triangles.rectangles):
        pages.append(_PATTERNS_PAGE)
    return pages
