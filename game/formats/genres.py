"""How the genres of puzz.link map to our kinds, for its addresses and its files."""

from dataclasses import replace
from typing import NamedTuple

from game.formats.building import CellPair, neighbour_pairs, with_clues
from game.formats.user_text import quoted
from game.rules.kinds import kind_title_of
from game.rules.puzzle import Puzzle, PuzzleError, is_rectangle
from game.words import Words, _


class Genre(NamedTuple):
    name: str
    kind: str
    has_rooms: bool = True
    takes_flag: bool = False  # The flag `x` says that a number need not be reached.
    odd_kind: str = ""  # The kind when a room is no plain rectangle.
    letter: str = ""  # The letter that every room carries.


GENRES = (
    Genre("shakashaka", "shakashaka", has_rooms=False),
    Genre("heyawake", "heyawake", odd_kind="heyawacky"),
    Genre("akichi", "akichiwake", takes_flag=True),
    Genre("ayeheya", "symmetry", letter="S"),
)
GENRE_NAMES = {name: genre for genre in GENRES for name in (genre.name, genre.odd_kind) if name}


def another_genre(name: str) -> PuzzleError:
    words = _("That is a {genre} puzzle, another genre; Shakawake plays Shakashaka and the Heyawake family.")
    return PuzzleError(words.filled(genre=quoted(name)))


def genre_named(name: str) -> Genre:
    if name.lower() not in GENRE_NAMES:
        raise another_genre(name)
    return GENRE_NAMES[name.lower()]


def _has_odd_rooms(puzzle: Puzzle) -> bool:
    return bool(puzzle.walls) or not all(is_rectangle(puzzle.grid, room.cells) for room in puzzle.rooms)


def genre_changes_kind(puzzle: Puzzle) -> bool:
    """Rooms that are too odd for the kind make its address read back as another kind."""
    return any(genre.odd_kind and genre.kind == puzzle.kind for genre in GENRES) and _has_odd_rooms(puzzle)


def as_genre(genre: Genre, puzzle: Puzzle, *, has_flag: bool = False) -> Puzzle:
    """This adds to a room puzzle what its genre implies."""
    if genre.odd_kind and _has_odd_rooms(puzzle):
        return replace(puzzle, kind=genre.odd_kind)
    if genre.letter:
        return with_clues(puzzle, puzzle.numbers, [(room.clue_cell, genre.letter) for room in puzzle.rooms])
    return replace(puzzle, exact=genre.takes_flag and not has_flag)


def genre_of(puzzle: Puzzle, format_name: Words) -> Genre:
    """This finds the genre that holds this very puzzle, or refuses it in the name of the format."""
    genre = next((genre for genre in GENRES if puzzle.kind in (genre.kind, genre.odd_kind)), None)
    if genre is None:
        refusal = _("{format} cannot hold a {kind} puzzle; use the record instead.", kind=kind_title_of(puzzle))
    elif puzzle.line_rule != "borders":
        refusal = _("{format} cannot hold the room line rule; use the record instead.")
    elif genre.letter and any(room.letter != genre.letter for room in puzzle.rooms):
        refusal = _(
            "{format} cannot hold a symmetry puzzle with an A, or with a room that has no letter; "
            "use the record instead."
        )
    else:
        return genre
    raise PuzzleError(refusal.filled(format=format_name))


def border_bits(puzzle: Puzzle) -> tuple[str, str]:
    """There is a digit for each pair of cells side by side, and one for each pair one above the other."""
    across, down = neighbour_pairs(puzzle.rows, puzzle.cols)
    return _bits(puzzle, across), _bits(puzzle, down)


def _bits(puzzle: Puzzle, pairs: list[CellPair]) -> str:
    return "".join("1" if puzzle.has_border(*pair) else "0" for pair in pairs)
