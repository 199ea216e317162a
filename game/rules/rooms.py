"""The rules of the room kinds."""

from collections.abc import Callable, Iterator

from game.rules.grid import CellSet, cells_in
from game.rules.marks import EMPTY, SHADED, UNDECIDED, cells_with
from game.rules.puzzle import Puzzle, Room
from game.rules.rule import Broken, Fault, RuleExample, RuleOptions, rule
from game.words import _

_ONE_ROOM = "aaa/aaa/aaa"


def _touching_pairs(fault: Fault, shaded: CellSet, touching: Callable[[CellSet], CellSet]) -> Iterator[Broken]:
    for cell in cells_in(shaded & touching(shaded)):
        for other in cells_in(shaded & touching(1 << cell)):
            if other > cell:
                yield Broken(fault, 1 << cell | 1 << other)


@rule(RuleExample(_("Shaded cells never share a side."), _ONE_ROOM, "#??/?#?/???", "???/##?/???"))
def no_touching(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    return _touching_pairs(Fault.TOUCHING, cells_with(marks, SHADED), puzzle.grid.beside)


@rule(RuleExample(_("Stars never touch, even at a corner."), _ONE_ROOM, "#??/??#/???", "#??/?#?/???"))
def stars_apart(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    return _touching_pairs(Fault.STARS_TOUCHING, cells_with(marks, SHADED), puzzle.grid.around)


@rule(RuleExample(_("All empty cells connect."), _ONE_ROOM, "?#?/???/#??", "?#?/#??/???"))
def whites_connect(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    areas = sorted(puzzle.grid.areas(cells_with(marks, EMPTY + UNDECIDED)), key=int.bit_count)
    for pocket in areas[:-1]:
        yield Broken(Fault.CUT_OFF, pocket)


def _line_example(options: RuleOptions) -> RuleExample:
    if options.line_rule == "rooms":
        text = _("Room rule: a straight empty run lies in at most two different rooms. It may come back into one.")
        return RuleExample(text, "abac/abac/aaac", "????/...#/????", "????/..../????")
    if options.has_two_line_rules:
        text = _(
            "Border rule: a straight empty run crosses at most one thick border. Coming back into a room counts too."
        )
        return RuleExample(text, "abaa/abaa/aaaa", "????/..#?/????", "????/...?/????")
    text = _("A straight empty run crosses at most one thick border.")
    return RuleExample(text, "abbc/abbc/abbc", "????/..#./????", "????/..../????")


@rule(_line_example)
def line_rule(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    empty = cells_with(marks, EMPTY)
    for run in puzzle.run_masks:
        if run & empty == run:
            yield Broken(Fault.LONG_RUN, run)


def _miscounts(over: Fault, short: Fault, groups: list[tuple[CellSet, int]], marks: str) -> Iterator[Broken]:
    shaded = cells_with(marks, SHADED)
    possible = cells_with(marks, SHADED + UNDECIDED)
    for cells, count in groups:
        if (cells & shaded).bit_count() > count:
            yield Broken(over, cells)
        elif (cells & possible).bit_count() < count:
            yield Broken(short, cells)


def _count_example(options: RuleOptions) -> RuleExample:
    text = (
        _("A number counts the stars in its room.")
        if options.stars
        else _("A number counts the shaded cells in its room.")
    )
    return RuleExample(text, "aaab/aaab/aaab", "??#?/????/#???", "??#?/????/#?#?", ((0, 0, 2),))


@rule(_count_example, is_written=True)
def room_counts(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    counts = [(room.cells, room.number) for room in puzzle.rooms if room.number is not None]
    return _miscounts(Fault.ROOM_OVER, Fault.ROOM_SHORT, counts, marks)


def _stars_example(options: RuleOptions) -> RuleExample:
    layout = "aaaaa/aaaaa/aaaaa"
    one = "?????/?#???/?????"
    two = "?????/?#?#?/?????"
    three = "?????/#?#?#/?????"
    if options.stars == 2:
        return RuleExample(_("Every row and column holds two stars."), layout, two, three)
    return RuleExample(_("Every row and column holds one star."), layout, one, two)


@rule(_stars_example, is_written=True)
def stars_per_line(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    counts = [(line, puzzle.stars) for line in puzzle.grid.lines]
    return _miscounts(Fault.LINE_OVER, Fault.LINE_SHORT, counts, marks)


def largest_area(puzzle: Puzzle, cells: CellSet) -> int:
    return max((area.bit_count() for area in puzzle.walled_grid.areas(cells)), default=0)


def number_for(puzzle: Puzzle, room: Room, shaded: CellSet, has_counts: bool) -> int:
    """Returns the number that a shading gives a room: its count, or else its largest empty area."""
    if has_counts:
        return (room.cells & shaded).bit_count()
    return largest_area(puzzle, room.cells & ~shaded)


def letter_for(room: Room, shaded: CellSet) -> str:
    return "S" if room.turned(room.cells & shaded) == room.cells & shaded else "A"


EXACT_RULE = _("Exact Akichiwake: the largest empty area inside a room must be just as large as its number.")
_LIMIT_RULE = _("No empty area inside a room is larger than its number. It need not be reached.")


def _area_example(options: RuleOptions) -> RuleExample:
    text = EXACT_RULE if options.exact else _LIMIT_RULE
    return RuleExample(text, "aaab/aaab/bbbb", "..#?/.#.?/????", "...?/.#.?/????", ((0, 0, 3),))


@rule(_area_example, is_written=True)
def area_limits(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    empty = cells_with(marks, EMPTY)
    shaded = cells_with(marks, SHADED)
    for room in puzzle.rooms:
        if room.number is not None:
            for area in puzzle.walled_grid.areas(room.cells & empty):
                if area.bit_count() > room.number:
                    yield Broken(Fault.AREA_LARGE, area)
            if puzzle.exact and largest_area(puzzle, room.cells & ~shaded) < room.number:
                yield Broken(Fault.AREA_SMALL, room.cells)


def paired_cells(room: Room) -> CellSet:
    """Returns the room's cells but for the one that a half turn leaves in place."""
    assert room.opposite_sum is not None
    has_centre = room.cells.bit_count() % 2 == 1
    return room.cells & ~(1 << (room.opposite_sum // 2)) if has_centre else room.cells


@rule(
    RuleExample(
        _("An S room looks the same after a half turn. An A room does not."),
        "aaab/aaab/aaab", "..#?/...?/#..?", "..#?/...?/...?", letters=((0, 0, "S"),),
    ),
    is_written=True,
)  # fmt: skip
def room_letters(puzzle: Puzzle, marks: str) -> Iterator[Broken]:
    empty = cells_with(marks, EMPTY)
    shaded = cells_with(marks, SHADED)
    for room in puzzle.rooms:
        if room.letter is not None:
            unmatched = room.turned(room.cells & shaded) & empty
            if room.letter == "S":
                for cell in cells_in(unmatched):
                    yield Broken(Fault.MIRROR, 1 << cell | room.turned(1 << cell))
            elif not unmatched and not paired_cells(room) & ~(empty | shaded):
                yield Broken(Fault.SYMMETRIC, room.cells)


def finished_rooms(puzzle: Puzzle, marks: str, has_counts: bool) -> list[CellSet]:
    """Returns the rooms that are fully decided or, where numbers are counts, hold their number unless that is 0."""
    shaded = cells_with(marks, SHADED)
    undecided = cells_with(marks, UNDECIDED)

    def holds_its_number(room: Room) -> bool:
        return has_counts and room.number != 0 and (room.cells & shaded).bit_count() == room.number

    return [room.cells for room in puzzle.rooms if not room.cells & undecided or holds_its_number(room)]
