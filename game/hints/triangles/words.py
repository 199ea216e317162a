"""Sentences for Shakashaka deductions."""

from game.hints.deduction import SUPPOSE, Deduction
from game.hints.triangles.board import marks_of
from game.hints.triangles.corners import ANY, ANY_TRIANGLE, EMPTY_ONLY, MARK, OPTION
from game.rules.grid import bits, first_bit
from game.rules.marks import GLYPHS
from game.rules.puzzle import Puzzle

_REASONS = {
    "walls": "A triangle here needs a black side against each wall it touches.",
    "turn": "The slanted side beside it cannot run straight on, so it turns.",
    "straight": "The slanted side at its corner cannot turn, so it runs straight on.",
    "open-side": "{gone} would block the white side of the triangle beside it.",
    "dead-end": "{gone} would have a slanted side that can neither turn nor run on.",
    "three-whites": "Three cells are white at one of its corners, so that corner is white too.",
    "no-l": "{gone} would bend the white round a black corner in an L, which is no rectangle.",
    "bad-angle": "{gone} would leave a white angle that no rectangle has.",
    "clue-met": "The {clue} beside it has all the triangles that it may have.",
    "clue-needs": "The {clue} beside it needs a triangle here.",
}
_BROKEN = {
    "stuck": "But now the slanted side in this cell can neither turn nor run on.",
    "no-fit": "But now no mark fits this cell: each leaves a white angle that no rectangle has.",
    "l-shape": "But now the white bends round a black corner here, in an L.",
    "clue-over": "But now this {clue} has too many triangles.",
    "clue-short": "But now this {clue} cannot get all its triangles.",
}


def _listed(options: int) -> str:
    if options == ANY_TRIANGLE:
        return "a triangle"
    names = [GLYPHS[MARK[1 << at]] for at in bits(options & ANY_TRIANGLE)] + ["empty"] * (options & EMPTY_ONLY)
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _verdict(options: int) -> str:
    if options <= EMPTY_ONLY:
        return "stays empty" if options else "now has no mark left"
    if options in MARK or options == ANY_TRIANGLE:
        return f"must be {_listed(options)}"
    return f"cannot be {_listed(ANY ^ options)}" if options.bit_count() == 4 else f"can only be {_listed(options)}"


def _clue(puzzle: Puzzle, clues: int) -> int | None:
    return puzzle.number_at[first_bit(clues)] if clues else None


def _reasons(puzzle: Puzzle, look: Deduction, without: str = "") -> str:
    """One sentence for each kind of reason in a look, each naming the marks that it is first to rule out."""
    gone: dict[tuple[str, int], int] = {}
    named = 0
    for part in (part for part in look.parts if part.name != without):
        removed = part.gives >> 5 * first_bit(part.cells) & ~named
        named |= removed
        if removed:
            gone[part.name, part.clues] = gone.get((part.name, part.clues), 0) | removed
    sentences = (
        _REASONS[name].format(gone=_listed(removed), clue=_clue(puzzle, clues))
        for (name, clues), removed in gone.items()
    )
    aside = ["Walls leave the cells near it few choices."] if look.asides else []
    return " ".join(aside + [text[0].upper() + text[1:] for text in sentences])


def _which_triangle(puzzle: Puzzle, found: Deduction) -> str:
    """Why, of the four triangles, it is this one."""
    return f"{_reasons(puzzle, found, without='clue-needs')} That leaves {GLYPHS[found.mark]}."


def _clue_met(found: Deduction) -> str:
    number, several = found.numbers[0], found.cells.bit_count() > 1
    if number == 0:
        return f"This 0 allows no triangle beside it, so {'these cells stay' if several else 'this cell stays'} empty."
    held = {1: "its triangle", 2: "both its triangles"}.get(number, "all its triangles")
    return f"This {number} has {held}, so its other {'neighbours stay' if several else 'neighbour stays'} empty."


def sentence(puzzle: Puzzle, found: Deduction) -> str:
    """The reason as a whole, for a technique."""
    numbers, glyph = found.numbers, GLYPHS[found.mark]
    outcome = f"this cell {_verdict(OPTION[found.mark])}"
    match found.name:
        case "clue-met":
            return _clue_met(found)
        case "corridor":
            return "This cell lies between two walls. No triangle has a black side for both, so it stays empty."
        case "edge-partner":
            return f"The slanted side beside this cell runs into the edge, so it must turn: this cell is {glyph}."
        case "square-the-angle" | "edge-angle":
            place = "At the edge, the" if found.name == "edge-angle" else "The"
            return (
                f"{place} slanted side beside this cell meets a straight black side. White here would "
                f"make an angle of 135°; only {glyph} closes it to 90°."
            )
        case "bounce" if numbers[0]:
            return f"The slanted side beside this cell cannot run on into the blue frame, so it turns: {outcome}."
        case "bounce":
            return f"The slanted side at this cell's corner has no room to turn, so it runs straight on: {outcome}."
        case "clue-shape" | "last-blanks" | "edge-clue":
            number, blanks, placed = numbers
            needs = f"{blanks}{' more' if placed else ''} triangle{'s' if blanks > 1 else ''}"
            place = " on the edge" if found.name == "edge-clue" else ""
            lead = f"This {number}{place} needs {needs} and has just {blanks} free side{'s' if blanks > 1 else ''}."
            return f"{lead} {_which_triangle(puzzle, found)}"
        case "diagonal-clues":
            lead = f"This {numbers[0]} and this {numbers[1]} touch at a corner."
            if found.chain:
                return f"{lead} Follow what they need: {outcome}."
            return f"{lead} The {numbers[0]} needs a triangle in a cell between them; only {glyph} backs onto both."
        case "either-or":
            return f"This {numbers[0]} lacks one triangle, and another neighbour cannot stay empty. So {outcome}."
        case "one-trick":
            return (
                f"This {numbers[0]} lacks one triangle. It must go beside the empty cell at its corner, "
                f"or white would bend in an L. So {outcome}."
            )
        case "matching-sides":
            ending = "turns where that one does" if numbers[1] else "runs on as far as that one"
            return f"This side of the rectangle must match the side opposite, so it {ending}: this cell is {glyph}."
        case "knock-on":
            return f"Each step rules out some marks, and that narrows the next cell. In the end {outcome}."
        case "what-if-triangle":
            return f"The mark that was tried breaks a rule, so it is out. In the end {outcome}."
    return f"{_reasons(puzzle, found)} So {outcome}."


def step_sentence(puzzle: Puzzle, step: Deduction) -> str:
    """One step of a chain. For a what-if, its conclusion."""
    if step.name in _BROKEN:
        return _BROKEN[step.name].format(clue=_clue(puzzle, step.clues))
    if step.name == SUPPOSE:
        return f"Suppose this cell were {_listed(step.numbers[0])}."
    if step.is_what_if:
        return f"So that was wrong, and this cell {_verdict(step.numbers[0])}."
    if step.name == "narrowed":
        return f"{_reasons(puzzle, step)} So this cell {_verdict(step.numbers[0])}."
    if step.name == "not-both-empty":
        return "If both these cells were empty, white would bend round the number in an L. So one holds a triangle."
    return sentence(puzzle, step)


def ghost(step: Deduction) -> str:
    """The mark that a step puts in its cells, or the marks that it leaves open."""
    if step.name in ("narrowed", SUPPOSE) or step.is_what_if:
        return marks_of(step.numbers[0])
    return step.mark
