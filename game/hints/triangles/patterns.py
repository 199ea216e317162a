"""Shakashaka patterns that reach further than one look."""

from collections.abc import Iterator
from dataclasses import replace

from game.hints.deduction import Deduction
from game.hints.triangles.board import TriangleBoard, walled_in
from game.hints.triangles.corners import ANY_TRIANGLE, EMPTY_ONLY, MARK, SIDE_ENDS, SideEnd
from game.hints.triangles.looks import steps_on
from game.rules.grid import bits, mask_of
from game.rules.marks import EMPTY

_ENDS_OF = {option: [end for end in SIDE_ENDS if end.triangle == option] for option in MARK}


def _clues_needing_one(board: TriangleBoard) -> Iterator[tuple[int, int, int, list[int]]]:
    """Each such clue, its number, the triangles that it has, and its blank neighbours."""
    for clue in bits(board.grid.around(board.undecided) & board.clue_cells):
        sure, _, unsure = board.clue_state(clue)
        if board.puzzle.number_at[clue] - len(sure) == 1:
            yield clue, len(sure) + 1, mask_of(sure), unsure


def either_or(board: TriangleBoard) -> Iterator[Deduction]:
    """A clue needs one more triangle, and one of its blank neighbours cannot stay empty."""
    for clue, number, placed, blanks in _clues_needing_one(board):
        for cell in blanks if len(blanks) > 1 else ():
            for step in steps_on(board, cell):
                if step.gives >> 5 * cell & EMPTY_ONLY:
                    others, uses = mask_of(blanks) ^ 1 << cell, placed | board.marks_behind(step.uses)
                    not_empty = replace(step, gives=EMPTY_ONLY << 5 * cell)
                    asides = tuple(walled_in([step], board.options).items())
                    chain = (
                        Deduction("narrowed", 1 << cell, parts=(not_empty,), numbers=(ANY_TRIANGLE,), asides=asides),
                        Deduction("clue-met", others, EMPTY, clues=1 << clue, numbers=(number,)),
                    )
                    clues = step.clues | 1 << clue
                    yield Deduction("either-or", others, EMPTY, uses, 0, clues, 0, (number,), chain)
                    break


def one_trick(board: TriangleBoard) -> Iterator[Deduction]:
    """Two neighbours of a clue cannot both be empty beside an empty diagonal: they take its last triangle."""
    for clue, number, placed, blanks in _clues_needing_one(board):
        for own, block in enumerate(board.corners[clue]):
            pair, diagonal = {block[own - 1], block[own - 3]}, block[own - 2]
            if board.options[diagonal] == EMPTY_ONLY and pair < set(blanks):
                others = mask_of(blanks) ^ mask_of(pair)
                chain = (
                    Deduction("not-both-empty", mask_of(pair), uses=1 << diagonal, area=mask_of(block)),
                    Deduction("clue-met", others, EMPTY, clues=1 << clue, numbers=(number,)),
                )
                yield Deduction("one-trick", others, EMPTY, placed | 1 << diagonal, 0, 1 << clue, 0, (number,), chain)


def _walk(board: TriangleBoard, cell: int, end: SideEnd) -> tuple[list[int], int, int]:
    """A slanted side from a cell on: its cells, then the cell of a turn and the cell straight on."""
    side = [cell]
    while board.options[(block := board.corners[side[-1]][end.position])[end.across]] == end.triangle:
        side.append(block[end.across])
    return side, block[end.beside], block[end.across]


def _onward_end(end: SideEnd) -> SideEnd:
    """After a turn at `end`, the far end of the new side."""
    return next(other for other in _ENDS_OF[end.turn] if other.position != end.beside)


def matching_sides(board: TriangleBoard) -> Iterator[Deduction]:
    """The two sides that leave a finished side are equally long."""
    options = board.options
    for cell in bits(board.grid.everything & ~board.undecided & ~board.puzzle.blocks):
        for back, forth in (_ENDS_OF[options[cell]], _ENDS_OF[options[cell]][::-1]) if options[cell] > 1 else ():
            short_start = board.corners[cell][back.position][back.beside]
            if options[short_start] != back.turn:
                continue
            base, long_start, _ = _walk(board, cell, forth)
            if options[long_start] != forth.turn:
                continue
            short_end, long_end = _onward_end(back), _onward_end(forth)
            short, turn, straight = _walk(board, short_start, short_end)
            long, long_turn, _ = _walk(board, long_start, long_end)
            if len(long) > len(short):
                target, option, model = straight, short_end.triangle, long[: len(short) + 1]
            elif len(long) == len(short) and options[long_turn] == long_end.turn:
                target, option, model = turn, short_end.turn, [*long, long_turn]
            else:
                continue
            if board.undecided >> target & 1:
                uses, numbers = mask_of(base + short + model), (len(short), target == turn)
                yield Deduction("matching-sides", 1 << target, MARK[option], uses, numbers=numbers)
