"""Pictures of puzzles, drawn by the code that the reader is measured with."""

from game.data import TEXT_FONT
from tools.photos.boards import draw_board
from tools.photos.cameras import encoded
from tools.photos.styles import Style


def drawn(puzzle, marks=None, texts=None, **style):
    return draw_board(puzzle, Style(TEXT_FONT, **style), puzzle.clue_texts if texts is None else texts, marks)


def png_of(puzzle, **options):
    return encoded(drawn(puzzle, **options))
