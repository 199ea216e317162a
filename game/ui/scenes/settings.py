"""The settings."""

from functools import partial

from pygame import FRect

from game.storage.settings import SCALES
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_top, inset, table
from game.ui.graphics.theme import BUTTON, GAP, HEADING, PAD, SMALL, THEMES
from game.ui.scenes.frames import Page
from game.ui.widgets.buttons import choice
from game.ui.widgets.gauges import slider, switch


class SettingsScene(Page):
    def _change(self, field: str, value: object) -> None:
        self.app.store.change_settings(**{field: value})
        if field.endswith("volume"):
            self.app.sound("tick" if field == "tick_volume" else "place")

    def _switches(self, canvas: Canvas, room: FRect, labels: dict[str, str]) -> None:
        for field, label in labels.items():
            switch(
                canvas,
                cut_top(room, BUTTON, 4),
                label,
                getattr(self.app.store.settings, field),
                partial(self._change, field),
            )

    def draw(self, canvas: Canvas) -> None:
        _, body = self.frame(canvas, "Settings", 900)
        settings, cards = self.app.store.settings, table(body.move_to(h=min(body.h, 390)), 2, gap=PAD)
        for card in cards:
            canvas.card(card)
        left, right = (inset(card, PAD) for card in cards)

        def heading(room: FRect, words: str, size: int = HEADING) -> None:
            canvas.text(words, (room.x + GAP, cut_top(room, 28).centery), size, bold=size == HEADING)

        heading(left, "Look")
        heading(left, "Theme", SMALL + 2)
        titles = {name: theme.title for name, theme in THEMES.items()}
        choice(canvas, cut_top(left, BUTTON, PAD), titles, settings.theme, partial(self._change, "theme"))
        heading(left, "Interface scale, as far as the window allows", SMALL + 2)
        scales = {scale: f"{scale:.0%}" for scale in SCALES}
        choice(canvas, cut_top(left, BUTTON, PAD), scales, settings.scale, partial(self._change, "scale"))
        self._switches(canvas, left, {"full_screen": "Full screen", "reduced_motion": "Reduced motion"})
        heading(right, "Sound")
        for field, label in (("volume", "Volume"), ("tick_volume", "Clock tick")):
            slider(
                canvas,
                cut_top(right, BUTTON, 4),
                label,
                getattr(settings, field),
                partial(self._change, field),
            )
        cut_top(right, GAP)
        heading(right, "Play")
        labels = {
            "live_errors": "Show broken rules at once",
            "mark_neighbours": "Mark beside shaded cells for me",
            "technique_cards": "Introduce new techniques",
            "hide_clock": "Hide the clock",
        }
        self._switches(canvas, right, labels)
