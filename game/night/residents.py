"""What each resident of the two main districts does in a run: a link of the chain, or a power to click."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from game.content.chapters import chapters
from game.night.run import NightRun
from game.rules.grid import CellSet, cells_in
from game.rules.marks import TRIANGLES, cells_with
from game.words import Words, _

BORROWED = 3  # A district's first residents come along even while their houses are dark.


class Power(Enum):
    MEND = _("Mends a heart")
    SWEEP = _("Marks a region's empty cells")
    KEY = _("Places the two hardest pieces")
    PARDON = _("Forgives two slips, stalls the boss")
    RALLY = _("Rests the crew, and sets it off")
    FINISH = _("Finishes the largest shape")
    RELIGHT = _("Wins back light, undoes the boss")


class Link(NamedTuple):
    """A link plays the starter tricks of their own house."""

    trick: Words
    quirk: Words
    pays_double: Callable[[NightRun, CellSet], bool]
    places_pieces: bool = True  # Otherwise they mark empty cells for the others, and never tire.


def _is_small(run: NightRun, area: CellSet) -> bool:
    return area.bit_count() <= 4


def _is_large(run: NightRun, area: CellSet) -> bool:
    return area.bit_count() >= 8


def _is_at_the_edge(run: NightRun, area: CellSet) -> bool:
    return any(len(run.puzzle.grid.neighbours[cell]) < 4 for cell in cells_in(area))


def _is_tilted(run: NightRun, area: CellSet) -> bool:
    return bool(area & cells_with(run.solution, TRIANGLES))


def _is_narrow(run: NightRun, area: CellSet) -> bool:
    _top, _left, height, width = run.puzzle.grid.bounds(area)
    return min(height, width) == 1


_LATER = (Power.MEND, Power.SWEEP, Power.KEY, Power.PARDON, Power.RALLY, Power.FINISH, Power.RELIGHT)
_ROLES: dict[str, tuple[Link | Power, ...]] = {
    "shakashaka": (
        Link(_("Fills in round the numbers"), _("Small shapes pay double"), _is_small),
        Link(_("Bounces a side off a wall"), _("Shapes at the edge pay double"), _is_at_the_edge),
        Link(_("Squares a slant that meets black"), _("Tilted shapes pay double"), _is_tilted),
        Link(_("Copies the opposite side"), _("Large shapes pay double"), _is_large),
        *_LATER,
    ),
    "heyawake": (
        Link(_("Fills a room's last cells"), _("Small shapes pay double"), _is_small),
        Link(_("Breaks long runs"), _("Narrow rooms pay double"), _is_narrow),
        Link(_("Keeps the empty cells connected"), _("Shapes at the edge pay double"), _is_at_the_edge, False),
        *(Power.MEND, Power.PARDON, Power.RALLY, Power.FINISH, Power.SWEEP, Power.KEY, Power.RELIGHT),
    ),
}
_LENT = {"edge-partner": 2}  # The first house teaches it, but it looks like the second one's trick.
FIRST_TO_COME = 2  # In both districts, this house's trick answers a lone move most often.


def role_of(kind: str, house: int) -> Link | Power:
    return _ROLES[kind][house - 1]


def places_pieces(kind: str, house: int) -> bool:
    role = role_of(kind, house)
    return isinstance(role, Link) and role.places_pieces


def houses_of(kind: str) -> range:
    return range(1, len(_ROLES[kind]) + 1)


def trick_of(role: Link | Power) -> Words:
    return role.trick if isinstance(role, Link) else role.value


def small_print_of(role: Link | Power) -> Words:
    return role.quirk if isinstance(role, Link) else _("Click, once a board")


def techniques_of_house(kind: str, house: int) -> tuple[str, ...]:
    taught = (name for chapter in chapters(kind) for name in chapter.teaches if _LENT.get(name, chapter.place) == house)
    return tuple(taught) if isinstance(role_of(kind, house), Link) else ()


def quirks_that_fit(run: NightRun, area: CellSet) -> list[Words]:
    roles = (role_of(run.kind, seat.house) for seat in run.crew)
    return [role.quirk for role in roles if isinstance(role, Link) and role.pays_double(run, area)]
