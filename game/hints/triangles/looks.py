"""The Shakashaka techniques that decide a cell by one look at what lies round it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.hints.deduction import Deduction, clues_of
from game.hints.triangles.board import TriangleBoard, narrowing, plainest_first, walled_in
from game.hints.triangles.corners import ANY, MARK, OPTION, SIDE_ENDS, narrowings
from game.rules.grid import bits, first_bit, mask_of
from game.rules.marks import EMPTY, SHADED
from game.rules.triangles import black_wedges

_PLAIN_REASONS = frozenset(("turn", "straight", "clue-met", "clue-needs"))


def steps_on(board: TriangleBoard, cell: int) -> list[Deduction]:
    steps = list(board.corner_steps(board.corners[cell]))
    for clue in bits(board.grid.beside(1 << cell) & board.clue_cells):
        steps += board.clue_steps(clue)
    return [step for step in steps if step.cells == 1 << cell and step.gives]


def _is_corridor(board: TriangleBoard, cell: int) -> bool:
    (_, east, _, south), _, (_, north, _, west), _ = board.corners[cell]
    options = board.options
    return not (options[north] or options[south]) or not (options[east] or options[west])


def _looks(board: TriangleBoard, plain: bool) -> Iterator[Deduction]:
    grid, options = board.grid, board.options
    by_clues: dict[int, int] = {}
    for clue in bits((board.fresh | grid.around(grid.around(board.fresh))) & board.clue_cells):
        for step in board.clue_steps(clue):
            cell = step.cells.bit_length() - 1
            by_clues[cell] = by_clues.get(cell, 0) | step.gives >> 5 * cell
    for cell in bits((board.fresh | grid.around(board.fresh) | mask_of(by_clues)) & board.undecided):
        removed = by_clues.get(cell, 0)
        is_plain = removed != 0
        for own, (a, b, c, d) in enumerate(board.corners[cell]):
            for position, gone, reason, _ in narrowings(options[a], options[b], options[c], options[d]):
                if position == own:
                    removed |= gone
                    is_plain = is_plain or reason in _PLAIN_REASONS
        mark = MARK.get(options[cell] & ~removed)
        if mark and (is_plain or _is_corridor(board, cell)) == plain:
            yield Deduction("look", 1 << cell, mark, refine=partial(_explained, board, cell, mark))


def plain_looks(board: TriangleBoard) -> Iterator[Deduction]:
    """A clue, a corridor or the end of a slanted side settles the cell."""
    return _looks(board, True)


def close_looks(board: TriangleBoard) -> Iterator[Deduction]:
    """Only one mark fits the cell's eight neighbours."""
    return _looks(board, False)


def _fewest_steps(board: TriangleBoard, cell: int, mark: str) -> list[Deduction]:
    steps, chosen = sorted(steps_on(board, cell), key=plainest_first), []
    left = (board.options[cell] & ~OPTION[mark]) << 5 * cell

    def worth(step: Deduction) -> tuple[bool, int, bool, int]:
        cited = board.marks_behind(step.uses).bit_count()
        gain = (step.gives & left).bit_count()
        return gain > 0 and step.name in _PLAIN_REASONS, gain, step.name in ("turn", "straight"), -cited

    while left:
        chosen.append(max(steps, key=worth))
        left &= ~chosen[-1].gives
    return chosen


def _explained(board: TriangleBoard, cell: int, mark: str) -> Deduction:
    if _is_corridor(board, cell):
        return Deduction("corridor", 1 << cell, mark)
    steps = _fewest_steps(board, cell, mark)
    uses = 0
    for step in steps:
        uses |= board.marks_behind(step.uses)
    lead, by_walls = steps[0], ANY ^ board.options[cell]
    parts = (narrowing("walls", cell, by_walls, 0), *steps) if by_walls else tuple(steps)
    found = Deduction("only-fit", 1 << cell, mark, uses, clues=clues_of(steps), parts=parts)
    found.asides = tuple(walled_in(steps, board.options).items())
    reasons = [step.name for step in steps]
    if lead.name == "clue-met":
        clue = first_bit(lead.clues)
        others = mask_of(board.clue_state(clue)[2])
        return replace(found, name="clue-met", cells=others, numbers=(board.puzzle.number_at[clue],))
    if lead.name == "clue-needs":
        return _named_for_clue(board, found, first_bit(lead.clues))
    if lead.name in ("turn", "straight"):
        return _named_for_side(board, found, lead, cell)
    for reason, name in (("no-l", "no-l-shapes"), ("three-whites", "three-empties")):
        if reason in reasons:
            block = steps[reasons.index(reason)].numbers
            return replace(found, name=name, area=mask_of(block) & board.grid.everything)
    return found


def partner_clue(board: TriangleBoard, clue: int, cell: int) -> int | None:
    """The clue that makes a diagonal 3 and 3, or 3 and 4, with this one and shares the cell."""
    numbers = board.puzzle.number_at
    for other in bits(board.grid.diagonal(1 << clue) & board.grid.beside(1 << cell) & board.clue_cells):
        if sorted((numbers[clue], numbers[other])) in ([3, 3], [3, 4]):
            return other
    return None


def _named_for_clue(board: TriangleBoard, found: Deduction, clue: int) -> Deduction:
    sure, empty, unsure = board.clue_state(clue)
    number = board.puzzle.number_at[clue]
    partner = partner_clue(board, clue, first_bit(found.cells))
    if partner is not None:
        numbers = (number, board.puzzle.number_at[partner])
        return replace(found, name="diagonal-clues", clues=found.clues | 1 << partner, numbers=numbers)
    if len(unsure) == 1 and board.grid.rim >> clue & 1 and (sure or empty):
        name = "edge-clue"
    else:
        name = "last-blanks" if found.uses else "clue-shape"
    return replace(found, name=name, uses=found.uses | mask_of(sure), numbers=(number, len(unsure), len(sure)))


def _named_for_side(board: TriangleBoard, found: Deduction, step: Deduction, cell: int) -> Deduction:
    if step.name == "straight":
        return replace(found, name="bounce", numbers=(False,))
    block = step.numbers
    end = next(
        end
        for end in SIDE_ENDS
        if (block[end.beside], end.turn, board.options[block[end.position]]) == (cell, OPTION[found.mark], end.triangle)
    )
    source, obstacle = block[end.position], block[end.across]
    if obstacle == board.grid.size:
        return replace(found, name="edge-partner")
    # The angle is 135 degrees if the obstacle shows the cell a black side.
    shown = MARK.get(board.options[obstacle], EMPTY) if board.options[obstacle] else SHADED
    if black_wedges(end.across, shown)[end.beside != (end.across - 1) % 4]:
        on_edge = board.grid.rim & (1 << obstacle | 1 << source)
        return replace(found, name="edge-angle" if on_edge else "square-the-angle", area=1 << obstacle)
    return replace(found, name="bounce", area=1 << obstacle, numbers=(True,))
