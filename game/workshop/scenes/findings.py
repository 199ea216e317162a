"""What is known of a draft, drawn over it."""

from collections.abc import Iterable

from game.points import Point
from game.rules.grid import Cell, cell_set, cells_in, union
from game.rules.marks import EMPTY, UNDECIDED, cells_with, differences
from game.rules.mirror import Mirror
from game.solve.solver import Verdict
from game.ui.board.pen import Pen
from game.ui.board.tiles import SMALLEST_WITH_A_CORNER_CLUE, piece_sprite
from game.ui.graphics import sprites
from game.ui.graphics.theme import Colour
from game.workshop.editing.clues import Clue
from game.workshop.editing.diagnosis import Ambiguity, Clash, Diagnosis, Soundness
from game.workshop.editing.edits import clue_cell
from game.workshop.editing.suggest import Suggestion
from game.workshop.editing.wishes import Wishes, place_of

_FAINT_ALPHA = 95


def _clue_centre(pen: Pen, cell: Cell) -> Point:
    rect = pen.view.rect(cell)
    is_in_the_corner = pen.puzzle.rooms and pen.size >= SMALLEST_WITH_A_CORNER_CLUE
    return (rect.x + 0.27 * pen.size, rect.y + 0.32 * pen.size) if is_in_the_corner else rect.center


def _ring_clues(pen: Pen, clues: Iterable[Clue], colour: Colour) -> None:
    for cell in dict(clues):
        pen.ring(_clue_centre(pen, cell), 0.62 if pen.puzzle.rooms else 0.86, colour)


def _draw_marks(pen: Pen, marks: str) -> None:
    """The marks are faint, so that the draft itself stands out."""
    for mark in set(marks) - {UNDECIDED}:
        cells = cells_with(marks, mark) & ~pen.puzzle.blocks
        sprite = piece_sprite(mark, pen.puzzle.stars > 0, pen.size, pen.theme.piece, 0.8 if mark == EMPTY else 1).copy()
        sprite.set_alpha(_FAINT_ALPHA)
        pen.cover(cells, sprite)


def draw_solution(pen: Pen, verdict: Verdict, diagnosis: Diagnosis | None) -> None:
    """Of several solutions, it shows what a player could work out."""
    if verdict.solutions == 1 and verdict.solution:
        _draw_marks(pen, verdict.solution)
    elif isinstance(diagnosis, Ambiguity):
        _draw_marks(pen, diagnosis.deduced)


def draw_findings(pen: Pen, verdict: Verdict, diagnosis: Diagnosis | None) -> None:
    theme = pen.theme
    if verdict.solution and verdict.other:
        if isinstance(diagnosis, Ambiguity):
            pen.wash(diagnosis.open_cells, theme.trial, alpha=45)
        else:  # Until the diagnosis comes, only the difference between two solutions is known.
            pen.wash(cell_set(differences(verdict.solution, verdict.other)), theme.trial, alpha=30)
    match diagnosis:
        case Clash():
            if pen.puzzle.rooms:
                for cell in dict(diagnosis.clues):
                    pen.wash(pen.puzzle.room_of(cell).cells, theme.error, alpha=40)
            _ring_clues(pen, diagnosis.clues, theme.error)
        case Soundness():
            _ring_clues(pen, diagnosis.spare, theme.good)
            for number, bottleneck in enumerate(diagnosis.bottlenecks, 1):
                pen.cell_badge(bottleneck.cell, str(number), theme.hint, share=0.45)


def draw_locks(pen: Pen, wishes: Wishes) -> None:
    """A padlock stands beside a locked number, and a locked room or cell is hatched."""
    puzzle, colour = pen.puzzle, pen.theme.accent
    pen.hatch(union(place_of(puzzle, cell) for cell in cells_in(wishes.locked_shapes)), colour, rises=True)
    for cell in cells_in(wishes.locked_numbers):
        rect = pen.view.rect(clue_cell(puzzle, cell))
        centre = rect.x + 0.76 * pen.size, rect.y + 0.76 * pen.size
        sprites.blit_centred(pen.surface, sprites.disc(max(4, round(pen.size * 0.42)), colour), centre)
        sprites.blit_centred(pen.surface, sprites.icon("lock", max(2, round(pen.size * 0.28)), pen.theme.paper), centre)


def draw_suggestion(pen: Pen, suggestion: Suggestion) -> None:
    """A cross stands for a clue that goes."""
    after = suggestion.puzzle
    pen.wash(after.blocks & ~pen.puzzle.blocks, pen.theme.ink, alpha=170)
    for cell in cells_in(suggestion.cells):
        pen.outline(after.room_of(cell).cells if after.rooms else 1 << cell, pen.theme.hint)
        if cell in after.clue_texts or cell in pen.puzzle.clue_texts:
            pen.cell_badge(cell, after.clue_texts.get(cell, "×"), pen.theme.hint, share=0.7)


def draw_mirror(pen: Pen, mirror: Mirror) -> None:
    """Shows the mirror's axis as a dot at each end, or the centre of its turn."""
    board = pen.view.board
    dot = sprites.disc(4 * pen.stroke, pen.theme.accent)
    places = {
        Mirror.NONE: (),
        Mirror.HALF_TURN: (board.center,),
        Mirror.LEFT_RIGHT: (board.midtop, board.midbottom),
        Mirror.TOP_BOTTOM: (board.midleft, board.midright),
    }
    for place in places[mirror]:
        sprites.blit_centred(pen.surface, dot, place)
