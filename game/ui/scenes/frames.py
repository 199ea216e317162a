"""The two frames that most scenes sit in: a full page, and a dialog over another scene."""

import pygame
from pygame import FRect

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BUTTON, HEADING, PAD, TITLE
from game.ui.scenes.scene import Scene
from game.ui.widgets.buttons import Style, button, icon_button

PAGE_SIZE = (1120, 780)


def page_area(canvas: Canvas, width: float = PAGE_SIZE[0]) -> FRect:
    return centred(inset(canvas.rect, PAD), width, PAGE_SIZE[1])


class Page(Scene):
    def frame(self, canvas: Canvas, title: str, width: float = PAGE_SIZE[0]) -> tuple[FRect, FRect]:
        """Returns the room beside the title, and the room below it."""
        body = page_area(canvas, width)
        head = cut_top(body, BUTTON + 4, PAD)
        button(canvas, cut_left(head, 100, PAD), "Back", self.back, Style.CARD, icon="arrow-left")
        cut_left(head, canvas.text(title, head.midleft, TITLE, bold=True).w, PAD)
        return head, body


class Dialog(Scene):
    is_overlay = True
    _card = FRect()

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> FRect:
        self._card = centred(inset(canvas.rect, PAD), width, height)
        canvas.card(self._card)
        body = inset(self._card, PAD * 1.25)
        head = cut_top(body, BUTTON)
        icon_button(canvas, cut_right(head, BUTTON), "Close", "x", self.back, Style.QUIET)
        canvas.text(title, head.midleft, HEADING + 3, bold=True, width=head.w)
        return body

    def on_pointer(self, event: pygame.Event) -> None:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if is_click and not self._card.collidepoint(self.app.controls.pointer):
            self.back()
