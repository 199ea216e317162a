"""Copies text to the clipboard, and tells the player how that went."""

import pygame

from game.ui.context import Context
from game.words import Words, _

ADDRESS_COPIED = _("The address is copied.")
RESULT_COPIED = _("Your result is copied. It gives nothing away.")


def copy(context: Context, text: str, when_done: Words) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        context.tell(_("It could not be copied: {cause}.", cause=str(error)))
    else:
        context.tell(when_done)
