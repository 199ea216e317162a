"""The help book's page of rules, each with a board that keeps it and one that breaks it."""

from pygame import FRect

from game.rules.kinds import kind_of
from game.rules.puzzle import Puzzle
from game.ui.board.picture import fitting_size, rule_diagram
from game.ui.board.rule_cards import rule_cards
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_left, cut_right, cut_top, table
from game.ui.graphics.theme import BODY, GAP, HEADING, SMALL
from game.words import Words, _


def draw_heading(canvas: Canvas, space: FRect, words: Words) -> None:
    canvas.text(words, cut_top(space, 28).midleft, HEADING + 2, bold=True, width=space.w)


def draw_rules(canvas: Canvas, space: FRect, puzzle: Puzzle) -> None:
    theme = canvas.theme
    cards = rule_cards(puzzle)
    draw_heading(canvas, space, kind_of(puzzle).motto)
    words = _("You win once the rules are met. Yellow marks are your own notes, and never needed.")
    cut_top(space, canvas.paragraph(words, space, SMALL + 1, theme.muted))
    space.h = min(space.h, 190 * len(cards))
    for card, line in zip(cards, table(space, 1, len(cards), GAP / 2)):
        width = min(line.w * 0.3, line.h * 1.3 + 30)
        for marks, icon, colour in ((card.wrong, "x", theme.error_text), (card.right, "check", theme.good)):
            place = cut_right(line, width, gap=4)
            verdict = cut_left(place, 20, gap=0)
            size = fitting_size(canvas, place, card.puzzle, largest=46)
            canvas.place(rule_diagram(card.puzzle, marks, card.rule, size, theme), place.midleft, "midleft")
            canvas.icon(icon, verdict.center, 20, colour)
        text = canvas.wrapped(card.text, line.move_to(w=line.w - GAP), BODY + 1, theme.text)
        canvas.place(text, line.midleft, "midleft")
