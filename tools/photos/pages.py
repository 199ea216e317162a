"""Sets a board on a page or a screen, among text, buttons, its solution and cut-off boards."""

import string
from random import Random

from PIL import Image, ImageDraw

from game.rules.puzzle import Puzzle
from tools.photos.boards import clue_places, draw_board, font_with_digit_height
from tools.photos.styles import BLACK, WHITE, Style, mixed


def _words(random: Random, count: int) -> str:
    alphabets = [string.ascii_lowercase] * 5 + [string.ascii_uppercase, string.digits]
    return " ".join("".join(random.choices(random.choice(alphabets), k=random.randint(1, 9))) for _ in range(count))


def write_text(page: Image.Image, style: Style, random: Random) -> None:
    """Fills the page with paragraphs, rules and buttons."""
    pen = ImageDraw.Draw(page)
    colour = BLACK if sum(style.page) > 380 else WHITE
    top = random.uniform(0, style.pitch)
    while top < page.height:
        height = round(max(8, style.pitch * random.uniform(0.25, 0.6)))
        font = font_with_digit_height(style.font, height)
        part = random.choice(["paragraph", "paragraph", "buttons", "rule", "space"])
        if part == "paragraph":
            for _line in range(random.randint(1, 6)):
                pen.text((height, top), _words(random, page.width // height // 4 + 1), colour, font)
                top += height * 1.8
        elif part == "buttons":
            for left in range(height, page.width, height * 7):
                button = (left, top, left + height * 6, top + height * 2.4)
                pen.rounded_rectangle(button, height // 3, mixed(style.page, colour, 0.15), colour)
                pen.text((left + height / 2, top + height / 2), _words(random, 1)[:5], colour, font)
        elif part == "rule":
            pen.line((0, top, page.width, top), colour, random.randint(1, 3))
        top += height * random.uniform(3, 6)


def draw_page(
    puzzle: Puzzle, solution: str | None, style: Style, random: Random, marks: str | None = None
) -> Image.Image:
    texts = clue_places(puzzle, style, random)
    board = draw_board(puzzle, style, texts, marks)
    layout = random.choice(["alone", "text", "text", "solution", "cut-off"])
    if layout == "alone":
        return board
    gap = round(style.pitch * random.uniform(0, 1.2))
    left, top, right, bottom = (gap + round(style.pitch * random.uniform(0.5, 4)) for _ in range(4))
    neighbour = None
    if layout == "solution" and solution:
        neighbour = draw_board(puzzle, style, texts, solution)
        if puzzle.cols > 12 or random.random() < 0.4:
            neighbour = neighbour.resize((board.width // 2, board.height // 2), Image.Resampling.LANCZOS)
        right += neighbour.width + gap
    elif layout == "cut-off":
        neighbour = board
        right = gap + round(style.pitch * random.uniform(1, min(puzzle.cols - 1, 6)))
    page = Image.new("RGB", (left + board.width + right, top + board.height + bottom), style.page)
    write_text(page, style, random)
    page.paste(style.page, (left - gap, top - gap, left + board.width + gap, top + board.height + gap))
    page.paste(board, (left, top))
    if neighbour:
        page.paste(neighbour, (left + board.width + gap, top))
    return page
