"""Makes a puzzle of a Penpa+ address.

The address holds only a drawing, so the genre is told by its tags, else its title, its rules, its source, or its looks.
"""

import re
import zlib
from dataclasses import replace
from typing import NamedTuple

from game.formats.building import rooms_from_borders, triangle_puzzle, with_clues
from game.formats.genres import GENRES, another_genre, as_genre, genre_named
from game.formats.opened import Opened, as_one_remark
from game.formats.penpa_drawing import PenpaDrawing, PenpaSheet, sheet_of
from game.formats.user_text import quoted, titled, where
from game.rules.grid import Cell
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle, PuzzleError
from game.words import Words, _, ngettext

HEYAWAKE = "heyawake"
SHAKASHAKA = "shakashaka"
SYMMETRY = "symmetry"
STARWACKY = "starwacky"
# What people call each kind. The variants come first, as their words often name Heyawake too.
_NAMES = {
    STARWACKY: r"star ?wacky",
    SYMMETRY: r"ayeheya|ekawayeh|∀人∃",
    "akichiwake": r"akichi|あきちわけ|空き地わけ",
    HEYAWAKE: r"heyawa(?:ke|cky)|へやわけ",
    SHAKASHAKA: r"shaka[ -]?shaka|シャカシャカ",
}
_VARIANTS = (STARWACKY, SYMMETRY, "akichiwake")
# These genres have boards that look like ours.
_LOOKALIKES = re.compile(
    r"akari|light ?up|美術館|nurikabe|yajilin|kurotto|kuromasu|sudoku|star ?battle|norinori|\blits\b|aqre|shimaguni|"
    r"stostone|chocona|country road|ripple effect|suguru|nanro|yajisan|hitori|tapa\b|fillomino|kakuro",
    re.IGNORECASE,
)
_SOURCE_GENRE = re.compile(r"/p(?:\.html)?\?([a-z]+)")
_LONGEST_WORDS = 10_000
_LARGEST_TRIANGLE_CLUE = 4
_TWO_STARS = re.compile(r"\b(?:two|2) ?(?:stars?\b|[★☆*])|★★|星[をがは]?[2２二]", re.IGNORECASE)
_EXACT_SOURCE = re.compile(r"\?akichi/[0-9]")  # Without the flag `x`, puzz.link's numbers must be reached.


class KindChoice(NamedTuple):
    kind: str
    doubt: Words | None = None


def kind_for(sheet: PenpaSheet, drawing: PenpaDrawing) -> KindChoice:
    title = sheet.title[:_LONGEST_WORDS]
    rules = sheet.rules[:_LONGEST_WORDS]
    if sheet.tags:
        return _by_tags(sheet.tags, title, rules)
    if named := _named_in(title):
        return _checked(named, title)
    if lookalike := _LOOKALIKES.search(title):
        raise another_genre(lookalike[0])
    if stated := _stated_in(rules):
        return KindChoice(stated)
    if source := _SOURCE_GENRE.search(sheet.source):
        return _narrowed(genre_named(source[1]).kind, title, rules)
    if lookalike := _LOOKALIKES.search(rules):
        raise another_genre(lookalike[0])
    return _guessed(_named_in(rules) or _by_looks(drawing))


def _named_in(words: str) -> str | None:
    return next((kind for kind, name in _NAMES.items() if re.search(name, words, re.IGNORECASE)), None)


def _stated_in(rules: str) -> str | None:
    """Rules that begin with a genre or speak of "its rules" state it. Others may mention it in passing."""
    if _LOOKALIKES.search(rules):
        return None
    for kind, name in _NAMES.items():
        if re.search(rf"^\W*(?:{name})|(?:{name})\w*(?: rules|のルール)", rules, re.IGNORECASE):
            return kind if kind == _named_in(rules) else None
    return None


def _by_tags(tags: list[str], title: str, rules: str) -> KindChoice:
    tagged = _named_in(" ".join(tags))
    if tagged is None:
        raise another_genre(tags[0])
    choice = _narrowed(tagged, title, rules)
    if choice.doubt:
        return choice
    if other_tag := next((tag for tag in tags if not _named_in(tag)), None):
        return KindChoice(choice.kind, _also_named(choice.kind, other_tag))
    return _checked(choice.kind, title)


def _narrowed(kind: str, title: str, rules: str) -> KindChoice:
    """The variants have no tags, so words may narrow Heyawake to one of them. They overrule no other genre."""
    if kind != HEYAWAKE:
        return KindChoice(kind)
    in_title = _named_in(title)
    in_rules = _named_in(rules)
    if in_title in _VARIANTS:
        return KindChoice(in_title)
    if in_rules not in _VARIANTS:
        return KindChoice(kind)
    if _stated_in(rules) == in_rules:
        return KindChoice(in_rules)
    return KindChoice(kind, _also_named(kind, KINDS[in_rules].title)) if in_title else _guessed(in_rules)


def _checked(kind: str, title: str) -> KindChoice:
    """A title that names another genre may be that of a hybrid."""
    if lookalike := _LOOKALIKES.search(title):
        return KindChoice(kind, _also_named(kind, lookalike[0]))
    in_title = _named_in(title)
    if in_title and in_title != kind and not (in_title == HEYAWAKE and kind in _VARIANTS):
        return KindChoice(kind, _also_named(kind, KINDS[in_title].title))
    return KindChoice(kind)


def _by_looks(drawing: PenpaDrawing) -> str:
    has_black_cells = bool(drawing.black_cells or drawing.black_discs)
    if has_black_cells == bool(drawing.borders):
        raise PuzzleError(_("That Penpa+ puzzle does not name its genre, and its drawing does not tell."))
    return SHAKASHAKA if has_black_cells else HEYAWAKE


def guess_remark(kind: str) -> Words:
    return _("The Penpa+ puzzle does not state its genre, so {kind} is a guess.", kind=KINDS[kind].title)


def _guessed(kind: str) -> KindChoice:
    return KindChoice(kind, guess_remark(kind))


def _also_named(kind: str, other: Words | str) -> Words:
    words = _("The Penpa+ puzzle also names {other}, so {kind} is a guess.")
    return words.filled(kind=KINDS[kind].title, other=quoted(other) if isinstance(other, str) else other)


def read_penpa(data: str) -> Opened:
    """`data` is what follows `p=` in the address."""
    try:
        return _read(sheet_of(data))
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError, zlib.error):
        # The data holds JSON of any shape, and every wrong shape has the one cause.
        raise PuzzleError(_("The Penpa+ address is damaged: its data is no puzzle.")) from None


def _read(sheet: PenpaSheet) -> Opened:
    drawing = PenpaDrawing(sheet)
    kind, doubt = kind_for(sheet, drawing)
    numbers, letters = drawing.clues()
    if letters and kind == HEYAWAKE:
        kind = SYMMETRY
        doubt = guess_remark(kind) if doubt else None
    if letters and kind != SYMMETRY:
        raise drawing.foreign_clue(*letters[0])
    ignored = set(drawing.extras)
    if kind == SHAKASHAKA:
        puzzle = _triangle_puzzle(drawing, numbers)
        if drawing.borders:
            ignored.add(_("lines"))
    else:
        rooms = rooms_from_borders(kind, drawing.rows, drawing.cols, drawing.borders)
        puzzle = _with_options(with_clues(rooms, numbers, letters), sheet)
        if drawing.black_cells:
            ignored.add(_("coloured cells"))
    remark = as_one_remark([doubt, _stars_remark(puzzle), _ignored_remark(ignored)])
    return Opened(titled(puzzle, sheet.title, sheet.author), puzzle.blank, remark)


def _triangle_puzzle(drawing: PenpaDrawing, numbers: list[tuple[Cell, int]]) -> Puzzle:
    signs = dict.fromkeys(drawing.black_cells | drawing.black_discs, "#")
    for cell, number in numbers:
        if cell not in signs or number > _LARGEST_TRIANGLE_CLUE:
            words = _("The {number} at {place} cannot be a Shakashaka clue, so this puzzle is of another genre.")
            raise PuzzleError(words.filled(number=number, place=where(cell, drawing.cols)))
        signs[cell] = str(number)
    cells = "".join(signs.get(cell, ".") for cell in range(drawing.rows * drawing.cols))
    return triangle_puzzle(drawing.rows, drawing.cols, cells)


def _with_options(puzzle: Puzzle, sheet: PenpaSheet) -> Puzzle:
    if puzzle.kind == STARWACKY:
        return replace(puzzle, stars=2 if _TWO_STARS.search(f"{sheet.title} {sheet.rules}") else 1)
    if puzzle.letters:
        return puzzle
    genre = next(genre for genre in GENRES if genre.kind == puzzle.kind)
    return as_genre(genre, puzzle, has_flag=not _EXACT_SOURCE.search(sheet.source))


def _stars_remark(puzzle: Puzzle) -> Words | None:
    if not puzzle.stars:
        return None
    return ngettext("{count} star in each line is a guess.", "{count} stars in each line are a guess.", puzzle.stars)


def _ignored_remark(names: set[Words]) -> Words | None:
    listed = None
    for name in sorted(names, key=lambda name: name.english):
        listed = _("{first}, {second}", first=listed, second=name) if listed else name
    if listed is None:
        return None
    return _("The drawing also holds things that are left out, so it may play differently here: {names}.", names=listed)
