"""Shakashaka reasons of several steps: options narrowed cell after cell, and what-ifs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.hints.deduction import SUPPOSE, Deduction, clues_of, needed_steps
from game.hints.triangles.board import TriangleBoard, narrowing, walled_in
from game.hints.triangles.corners import ANY, MARK
from game.hints.triangles.looks import partner_clue
from game.hints.what_if import TO_THE_END, nested_refutations, refutations
from game.rules.grid import bits, first_bit

_KNOCK_ON_ROUNDS = 3
_SHORT_ROUNDS = 2
_TRIED_ALONE = 12


def _by_cell(steps: Sequence[Deduction], options: list[int], by_walls: list[int]) -> tuple[Deduction, ...]:
    """Join the narrowings of one cell into one look, unless a step between them rests on the first."""
    groups: list[list[Deduction]] = []
    for step in steps:
        earlier = [at for at, group in enumerate(groups) if group[-1].cells == step.cells]
        at = earlier[-1] if earlier else -1
        if earlier and _is_look(step) and _is_look(groups[at][0]):
            between = [other for group in groups[at + 1 :] for other in group]
            if not any(step.uses & (other.gives | other.restates) for other in between):
                groups[at].append(step)
                continue
            if not any(other.uses & (own.gives | own.restates) for other in between for own in groups[at]):
                groups.append([*groups.pop(at), step])
                continue
        groups.append([step])
    shown: list[Deduction] = []
    for group in groups:
        shown.append(_shown(group, options, by_walls))
        # With all that the chain has shown before it, a what-if can fail sooner than it did alone.
        if shown[-1].gives and not shown[-1].numbers[0]:
            return (*shown[:-1], replace(shown[-1], gives=0))
    return tuple(shown)


def _is_look(step: Deduction) -> bool:
    return bool(step.gives) and not step.chain and step.name != SUPPOSE


def _shown(group: list[Deduction], options: list[int], by_walls: list[int]) -> Deduction:
    """A group as one step that knows which options its cell has left."""
    first, cell = group[0], first_bit(group[0].cells)
    if not first.gives:
        return first
    inner = _by_cell(first.chain, options.copy(), by_walls)
    is_first_look = options[cell] == by_walls[cell] != ANY
    walls = [narrowing("walls", cell, ANY ^ options[cell], 0)] if is_first_look else []
    asides = tuple(each for each in walled_in(group, by_walls).items() if options[each[0]] == by_walls[each[0]])
    for step in group:
        options[cell] &= ~((step.gives | step.restates) >> 5 * cell)
    shown = replace(first, mark=MARK.get(options[cell], ""), numbers=(options[cell],), chain=inner)
    return (
        replace(shown, name="narrowed", parts=(*walls, *group), asides=asides, clues=clues_of(group))
        if _is_look(first)
        else shown
    )


def _proof(board: TriangleBoard, trail: list[Deduction], cell: int, option: int) -> Deduction:
    steps, uses = needed_steps(trail, (ANY ^ option) << 5 * cell)
    chain, clues = _by_cell(steps, board.options.copy(), board.options), clues_of(steps)
    name = "what-if-triangle" if any(step.is_what_if for step in chain) else "knock-on"
    found = Deduction(name, 1 << cell, MARK[option], board.marks_behind(uses), 0, clues, chain=chain)
    if name == "knock-on":
        for clue in bits(clues & board.grid.beside(1 << cell)):
            if (partner := partner_clue(board, clue, cell)) is not None:
                numbers = board.puzzle.number_at[clue], board.puzzle.number_at[partner]
                return replace(found, name="diagonal-clues", clues=clues | 1 << partner, numbers=numbers)
    return found


def _decided(board: TriangleBoard, ahead: TriangleBoard, trail: list[Deduction]) -> Iterator[Deduction]:
    """The cells that `trail`, which leads from `board` to `ahead`, has left one option."""
    for cell in bits(board.undecided):
        if (option := ahead.options[cell]) in MARK and not ahead.broken:
            yield Deduction("chain", 1 << cell, MARK[option], refine=partial(_proof, board, trail, cell, option))


def _narrowed(board: TriangleBoard, rounds: int) -> TriangleBoard:
    ahead = board.copy()
    ahead.fresh = board.undecided
    ahead.follow(rounds)
    return ahead


def knock_on(board: TriangleBoard) -> Iterator[Deduction]:
    """What one cell cannot be narrows the next, and that decides a cell."""
    ahead = _narrowed(board, _KNOCK_ON_ROUNDS)
    return _decided(board, ahead, ahead.trail)


def _learning(known: TriangleBoard, lessons: Sequence[Deduction], rounds: int) -> TriangleBoard:
    ahead = known.copy()
    ahead.trail = known.trail.copy()
    for lesson in lessons:
        ahead.apply(replace(lesson))
    ahead.follow(rounds)
    return ahead


def _lessons(found: Iterable[Deduction]) -> list[Deduction]:
    return sorted(found, key=lambda lesson: lesson.length)


def _after_one(
    board: TriangleBoard, known: TriangleBoard, lessons: list[Deduction], rounds: int
) -> Iterator[Deduction]:
    for lesson in lessons:
        ahead = _learning(known, [lesson], rounds)
        yield from _decided(board, ahead, ahead.trail)


def short_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    """One short what-if takes an option away, and that decides a cell there or nearby."""
    known = _narrowed(board, _KNOCK_ON_ROUNDS)
    return _after_one(board, known, _lessons(refutations(known, board.suspects(), _SHORT_ROUNDS)), 1)


def _what_ifs(board: TriangleBoard, refute: Callable[[TriangleBoard], Iterable[Deduction]]) -> Iterator[Deduction]:
    """A failed supposition only takes one option away, so it may take several to decide a cell."""
    known = _narrowed(board, _KNOCK_ON_ROUNDS)
    while not known.broken:
        lessons = _lessons(refute(known))
        # One lesson alone makes a shorter reason than all together.
        yield from _after_one(board, known, lessons[:_TRIED_ALONE], _KNOCK_ON_ROUNDS)
        ahead = _learning(known, lessons, _KNOCK_ON_ROUNDS)
        found = list(_decided(board, ahead, ahead.trail))
        yield from found
        if found or len(ahead.trail) == len(known.trail):
            return
        known = ahead


def long_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    return _what_ifs(board, lambda known: refutations(known, board.suspects(), TO_THE_END))


def nested_what_if(board: TriangleBoard) -> Iterator[Deduction]:
    return _what_ifs(board, nested_refutations)
