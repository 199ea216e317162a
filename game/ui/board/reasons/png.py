"""A hint as a comic strip: the end of each shot of its animation, drawn as the window draws it."""

from itertools import groupby

from pygame import SRCALPHA, Rect, Surface

from game.hints.explaining.figures import Note, Tone
from game.hints.explaining.picture import Phrase, Shot
from game.hints.hint import Hint
from game.rules.grid import CellSet, union
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState, Painter
from game.ui.board.pen import Pen
from game.ui.board.picture import draw_board_frame
from game.ui.board.reasons.figures import notes_sprite
from game.ui.board.reasons.shots import draw_shot, stage_of
from game.ui.board.viewport import Viewport, cells_of
from game.ui.graphics import lettering, sprites
from game.ui.graphics.theme import THEMES, Colour, Theme

_WIDTH = 1640
_PAD = 12
_LIMITS = 60, 380  # The longest side of a cell, and of a picture unless its cells would get too small.
_LIMITS_OF_A_TRY = 48, 200
_SMALLEST_CELL = 38
_NARROWEST_CARD = 300
_NOTE_HEIGHT = 22
_MARGIN = 0.55  # So much of the cells round the stage shows, as a share of one.


def _cells_tried(shot: Shot) -> CellSet:
    return union(each.cells for each in shot.whole if isinstance(each, Note) and each.tone is Tone.FAULT)


def _picture(puzzle: Puzzle, marks: str, hint: Hint, shot: Shot, theme: Theme, close_on: CellSet = 0) -> Surface:
    """Draws a shot on the hint's stage, or on fewer cells. The frame shows only where they reach the board's edge."""
    cells = close_on or stage_of(puzzle, hint)
    if puzzle.rooms or close_on.bit_count() == 1:  # A room must be seen whole, and a mark with its neighbours.
        cells |= puzzle.grid.around(cells)
    top, left, rows, cols = puzzle.grid.bounds(cells)
    whole = Rect(0, 0, puzzle.cols, puzzle.rows)
    stage = Rect(left, top, cols, rows).inflate(max(0, 3 - cols), 0).clamp(whole).clip(whole)
    largest_cell, longest_side = _LIMITS_OF_A_TRY if close_on else _LIMITS
    size = max(_SMALLEST_CELL, min(largest_cell, longest_side // max(stage.size)))
    margin = round(size * _MARGIN)
    sheet = Surface((stage.w * size + 2 * margin, stage.h * size + 2 * margin), SRCALPHA)
    board = Rect(margin - stage.x * size, margin - stage.y * size, puzzle.cols * size, puzzle.rows * size)
    view = Viewport(puzzle.grid)
    view.fit(board, size)
    view.shift = board.x - view.board.x, board.y - view.board.y  # Centring rounds.
    draw_board_frame(sheet, board, size, theme)
    part = stage.inflate(2, 2).clip(whole)
    painted = Painter(puzzle).picture(BoardState(marks), size, theme, part)
    sheet.blit(painted, (board.x + part.x * size, board.y + part.y * size))
    pen = Pen(sheet, puzzle, view, theme)
    pen.visible = cells_of(puzzle.grid, part)
    draw_shot(pen, hint, shot, with_notes=False)  # Where the window has them, they would be cropped.
    picture = sheet.subsurface(board.inflate(2 * _PAD, 2 * _PAD).clip(sheet.get_rect()))
    notes = notes_sprite(shot.whole, theme, _NOTE_HEIGHT)
    return _in_rows([notes, picture], 0, theme.card, rim=0) if notes.height else picture


def _in_rows(pieces: list[Surface], width: int, colour: Colour, rim: int = _PAD) -> Surface:
    """Sets pictures in reading order, with gaps between them."""
    places: list[Rect] = []
    x = y = bottom = rim
    for piece in pieces:
        if places and x + piece.width + rim > width:
            x, y = rim, bottom
        places.append(piece.get_rect(topleft=(x, y)))
        x += piece.width + _PAD
        bottom = max(bottom, y + piece.height + _PAD)
    sheet = Surface((max(place.right for place in places) + rim, bottom - _PAD + rim))
    sheet.fill(colour)
    sheet.blits(list(zip(pieces, places)))
    return sheet


def _card(puzzle: Puzzle, marks: str, hint: Hint, phrase: Phrase, theme: Theme) -> Surface:
    """The marks that are tried in a cell stand together, close on its neighbours."""
    pieces = []
    for close_on, alike in groupby(phrase.shots, _cells_tried):
        shots = list(alike)
        if close_on and len(shots) > 1:
            tries = [_picture(puzzle, marks, hint, shot, theme, close_on) for shot in shots]
            across = {4: 2, 5: 3}.get(len(tries), len(tries)) * (max(each.width for each in tries) + _PAD)
            pieces.append(_in_rows(tries, min(_WIDTH, across), theme.card, rim=0))
        else:
            pieces += (_picture(puzzle, marks, hint, shot, theme) for shot in shots)
    pictures = _in_rows(pieces, _WIDTH, theme.card)
    width = max(_NARROWEST_CARD, pictures.width)
    words = lettering.text(phrase.text, 20, theme.text, wrap=width - 2 * _PAD)
    head = max(words.height, 2 * lettering.text("", 20, theme.text).height) + _PAD
    card = Surface((width, head + pictures.height))
    card.fill(theme.card)
    card.blits([(words, (_PAD, _PAD)), (pictures, (0, head))])
    return card


def hint_png(puzzle: Puzzle, marks: str, hint: Hint, theme: Theme = THEMES["light"]) -> bytes:
    cards = [_card(puzzle, marks, hint, phrase, theme) for step in hint.steps for phrase in step.phrases]
    title = lettering.text(str(hint.title), 20, theme.hint_text, bold=True)
    body = _in_rows(cards, _WIDTH, theme.background)
    sheet = Surface((max(body.width, title.width + 2 * _PAD), _PAD + title.height + body.height))
    sheet.fill(theme.background)
    sheet.blits([(title, (_PAD, _PAD)), (body, (0, _PAD + title.height))])
    return sprites.png_bytes(sheet)
