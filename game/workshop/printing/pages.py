"""Lays a booklet out: its cover, each puzzle under its heading, and then the answers."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from game.content.packs import level_of
from game.deadline import OutOfTimeError, time_limit
from game.hints.difficulty import grade
from game.rules.kinds import kind_title_of
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.solve.solver import Verdict, solve
from game.words import _
from game.workshop.printing.board import FULL_INK, LITTLE_INK, PrintedBoard
from game.workshop.printing.booklet import PAPERS, Booklet, PagePlan
from game.workshop.printing.cover import cover, rules_of, shared_rules
from game.workshop.printing.paper import MIDDLE, Box, PrintedPage, Shape, Text
from game.workshop.printing.text_block import GREY, TextBlock, fitted, wrapped

_GRADING_SECONDS = 30
# Lengths are in points.
_MARGIN = 42
_GUTTER = 26
_FOOT = 8  # Kept free above the page's number.
_ANSWERS_HEADING = 30
_USUAL_TEXT_HEIGHT = 60  # Above and below a board.
_BESIDE_THE_BOARD = 6
_LARGEST_CELL = 44
_LARGEST_ANSWER_CELL = 20
_WORTH_TURNING = 1.1  # A page is turned if that makes its cells so many times as large.
_MOST_FOR_A_TITLE = 0.12  # Of a box's height; likewise for the line under it.
_DOUBTS = {
    0: _("This puzzle has no solution."),
    2: _("One of several solutions."),
    None: _("It is not known whether this puzzle has exactly one solution."),
}


@lru_cache(maxsize=512)  # The preview asks again and again.
def verdict_of(puzzle: Puzzle) -> Verdict:
    entry = level_of(puzzle)
    return Verdict(1, entry.picture("solution")) if entry else solve(puzzle)


@lru_cache(maxsize=512)
def grade_of(puzzle: Puzzle) -> Grade | None:
    """There is none unless the puzzle has one solution, and is graded in time."""
    if entry := level_of(puzzle):
        return entry.grade
    verdict = verdict_of(puzzle)
    with suppress(OutOfTimeError), time_limit(_GRADING_SECONDS):
        return grade(puzzle, verdict.solution) if verdict.solutions == 1 else None
    return None


def _boxes(page: PrintedPage, plan: PagePlan) -> list[Box]:
    """On a turned page, the table of boxes is turned too."""
    layout = plan.layout
    across, down = (layout.down, layout.across) if page.width > page.height else (layout.across, layout.down)
    top = _MARGIN + (_ANSWERS_HEADING if plan.has_answers else 0)
    step_right = (page.width - 2 * _MARGIN + _GUTTER) / across
    step_down = (page.height - top - _MARGIN - _FOOT + _GUTTER) / down
    return [
        Box(_MARGIN + col * step_right, top + row * step_down, step_right - _GUTTER, step_down - _GUTTER)
        for row in range(down)
        for col in range(across)
    ]


def _cell_side(puzzle: Puzzle, box: Box, text_height: float, is_answer: bool) -> float:
    largest = _LARGEST_ANSWER_CELL if is_answer else _LARGEST_CELL
    return min(largest, box.width / puzzle.cols, (box.height - text_height) / puzzle.rows)


def _text_scale(box: Box) -> float:
    return min(1.3, max(0.8, box.width / 300))


def _heading(number: int, puzzle: Puzzle, box: Box, is_answer: bool) -> list[TextBlock]:
    """However long the title and the author are, they leave most of the box to the board."""
    kind = kind_title_of(puzzle)
    about = [str(kind)] if puzzle.title else []
    if not is_answer and (grade := grade_of(puzzle)):
        about.append(str(_("{tier} ({score})", tier=TIER_TITLES[grade.tier], score=round(grade.difficulty))))
    if not is_answer and puzzle.author:
        about.append(str(_("by {author}", author=puzzle.author)))
    scale = _text_scale(box)
    title = fitted(f"{number}. {puzzle.title or kind}", 13 * scale, box.width, is_bold=True)
    subtitle = fitted(" · ".join(about), 10 * scale, box.width, grey=GREY)
    return [block.cut_to(box.height * _MOST_FOR_A_TITLE) for block in (title, subtitle)]


class Pages:
    """Any page can be laid out by itself, so that a preview of a thick booklet is quick."""

    def __init__(self, booklet: Booklet) -> None:
        self._booklet = booklet
        self._greys = LITTLE_INK if booklet.saves_ink else FULL_INK
        self._on_the_cover = shared_rules(booklet.puzzles) if booklet.title else {}

    def page(self, index: int) -> PrintedPage:
        plan = self._booklet.plan_on(index)
        if plan is None:
            return self._cover()
        page = self._blank_page(plan)
        if plan.has_answers:
            page.add([Text(str(_("Answers")), (_MARGIN, _MARGIN + 14), 18, is_bold=True)])
        for place, box in zip(plan.places, _boxes(page, plan)):
            page.add(self._entry(place, box, plan.has_answers))
        page.add([Text(str(index + 1), (page.width / 2, page.height - _MARGIN + 14), 8, grey=GREY, alignment=MIDDLE)])
        return page

    def _cover(self) -> PrintedPage:
        booklet = self._booklet
        page = PrintedPage(*PAPERS[booklet.paper])
        box = Box(1.5 * _MARGIN, _MARGIN, page.width - 3 * _MARGIN, page.height - 2 * _MARGIN)
        page.add(cover(booklet.title, booklet.puzzles, self._on_the_cover, box, self._greys))
        return page

    def _blank_page(self, plan: PagePlan) -> PrintedPage:
        """It is upright, unless a wide board gains by turning it."""
        width, height = PAPERS[self._booklet.paper]
        upright = PrintedPage(width, height)
        turned = PrintedPage(height, width)
        puzzles = [self._booklet.puzzles[place] for place in plan.places]

        def smallest_cell(page: PrintedPage) -> float:
            box = _boxes(page, plan)[0]
            return min(_cell_side(puzzle, box, _USUAL_TEXT_HEIGHT, plan.has_answers) for puzzle in puzzles)

        are_wide = all(puzzle.cols > puzzle.rows for puzzle in puzzles)
        return turned if are_wide and smallest_cell(turned) > _WORTH_TURNING * smallest_cell(upright) else upright

    def _rules_left_to_say(self, puzzle: Puzzle) -> str:
        kind = self._on_the_cover.get(str(kind_title_of(puzzle)))
        said = kind.rules if kind else []
        return " ".join(rule for rule in rules_of(puzzle) if rule not in said)

    def _entry(self, place: int, box: Box, is_answer: bool) -> Iterator[Shape]:
        puzzle = self._booklet.puzzles[place]
        if is_answer:
            verdict = verdict_of(puzzle)
            marks = verdict.solution or puzzle.blank
            remark = str(_DOUBTS.get(verdict.solutions, ""))
        else:
            marks = puzzle.blank
            remark = self._rules_left_to_say(puzzle)
        top = box.y
        for block in _heading(place + 1, puzzle, box, is_answer):
            yield from block.placed((box.x, top))
            top += block.height
        top += _BESIDE_THE_BOARD
        small_print = wrapped(remark, 8.5 * _text_scale(box), box.width, grey=GREY)
        text_height = top - box.y + _BESIDE_THE_BOARD + small_print.height
        cell_side = _cell_side(puzzle, box, text_height, is_answer)
        yield from PrintedBoard(puzzle, marks, (box.x, top), cell_side, self._greys).shapes()
        yield from small_print.placed((box.x, top + cell_side * puzzle.rows + _BESIDE_THE_BOARD))
