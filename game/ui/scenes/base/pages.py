"""The two forms that most scenes take: a full page, and a dialog over another scene."""

from pygame import FRect, Rect

from game.ui.commands import Command
from game.ui.graphics.canvas import Screen
from game.ui.graphics.layout import centred, cut_left, cut_right, cut_top, inset
from game.ui.graphics.theme import BUTTON, HEADING, PAD, TITLE
from game.ui.pointer import Button, PointerEvent, Press
from game.ui.scene import Context, Scene
from game.ui.widgets.buttons import Style, button, icon_button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words

PAGE_SIZE = (1120, 780)


def page_area(screen: Screen, width: float = PAGE_SIZE[0]) -> FRect:
    return centred(inset(screen.rect, PAD), width, PAGE_SIZE[1])


class Page(Scene):
    def draw_head(self, frame: Frame, title: Words, width: float = PAGE_SIZE[0]) -> tuple[FRect, FRect]:
        """Draws the back button and the title. Returns the space beside the title, and the space below it."""
        body = page_area(frame, width)
        head = cut_top(body, BUTTON + 4, PAD)
        button(frame, Control(Command.BACK, cut_left(head, 100, PAD), self.back), Style.NIGHT)
        written = frame.text(title, head.midleft, TITLE, frame.theme.on_sky, bold=True)
        cut_left(head, written.w, PAD)
        return head, body


class Dialog(Scene):
    is_overlay = True

    def __init__(self, context: Context, width: float, height: float) -> None:
        super().__init__(context)
        self._size = (width, height)
        self.least_height = min(self.least_height, round(height + 2 * PAD))
        self._card = FRect()
        self._card_pixels = Rect()

    def lay_out(self, screen: Screen) -> None:
        self._card = centred(inset(screen.rect, PAD), *self._size)
        self._card_pixels = screen.pixel_rect(self._card)

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Press) and event.button is Button.LEFT and not self._card_pixels.collidepoint(event.point):
            self.back()

    def leave_for(self, action: Action) -> None:
        self.back()
        action()

    def draw_card(self, frame: Frame, title: Words) -> FRect:
        """Draws the card with its title and its close button. Returns the space below the title."""
        frame.card(self._card)
        body = inset(self._card, PAD * 1.25)
        head = cut_top(body, BUTTON)
        icon_button(frame, Control(Command.CLOSE, cut_right(head, BUTTON), self.back), Style.QUIET)
        frame.text(title, head.midleft, HEADING + 3, bold=True, width=head.w)
        return body
