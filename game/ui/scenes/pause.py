"""The pause, which hides the board while the clock stands still."""

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import centred, cut_top
from game.ui.graphics.theme import PAD, TITLE
from game.ui.scenes.scene import Scene
from game.ui.widgets.buttons import Style, button


class PauseScene(Scene):
    def on_key(self, key: str) -> bool:
        if key in ("P", "Space", "Enter", "Esc"):
            self.back()
        return True

    def draw(self, canvas: Canvas) -> None:
        room = centred(canvas.rect, 240, 220)
        canvas.icon("pause", cut_top(room, 80).center, 72, canvas.theme.accent)
        canvas.text("Paused", cut_top(room, 44, PAD).center, TITLE, bold=True, anchor="center")
        button(canvas, cut_top(room, 52), "Play on", self.back, Style.PRIMARY, icon="play")
