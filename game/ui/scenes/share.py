"""Ways to take a puzzle out of the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.formats.puzzlink import write_link
from game.formats.pzprv3 import write_pzprv3
from game.formats.record import record_line
from game.play.game import Game
from game.rules.puzzle import PuzzleError
from game.storage.exports import export, export_folder
from game.ui import transfer
from game.ui.board.picture import png_of
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_top, table
from game.ui.graphics.theme import PAD, SMALL
from game.ui.scenes.frames import Dialog
from game.ui.widgets.buttons import Style, button

if TYPE_CHECKING:
    from game.ui.app import App


class ShareScene(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._puzzle, self._marks = game.puzzle, game.marks
        self._folder = export_folder(app.store.folder.path)
        try:
            self._link, self.refusal = write_link(game.puzzle), ""
        except PuzzleError as error:
            self._link, self.refusal = "", str(error)

    def copy_or_open(self) -> None:
        """Copies the address. If the puzzle has none, the dialog says why and offers the record."""
        if self._link:
            transfer.copy(self.app, self._link, "address")
        else:
            self.app.scenes.push(self)

    def _saver(self, suffix: str, content: Callable[[], bytes]) -> Callable[[], None]:
        def save() -> None:
            name = f"{self._puzzle.kind}-{self._puzzle.key[:6]}{suffix}"
            try:
                self.app.tell(f"Saved as {export(self._folder, name, content())}")
            except PuzzleError as error:
                self.app.tell(str(error))

        return save

    def draw(self, canvas: Canvas) -> None:
        puzzle, marks, theme = self._puzzle, self._marks, canvas.theme
        body = self.frame(canvas, "Share this puzzle", 520, 352)
        words = self.refusal or "The address opens on puzz.link, and so does the pzprv3 file, which keeps your marks."
        canvas.paragraph(words, cut_top(body, 62), colour=theme.error_text if self.refusal else theme.text)
        save_pzprv3 = self._saver(".txt", lambda: write_pzprv3(puzzle, marks).encode())
        entries = (
            ("Copy the address", "link", self.copy_or_open if self._link else None),
            ("Save a pzprv3 file", "save", save_pzprv3 if self._link else None),
            ("Copy the record", "copy", lambda: transfer.copy(self.app, record_line(puzzle), "record")),
            (
                "Save the record",
                "file-text",
                self._saver(".json", lambda: f"{record_line(puzzle)}\n".encode()),
            ),
            ("Save a picture", "image", self._saver(".png", lambda: png_of(puzzle, marks))),
        )
        main = next(label for label, _, action in entries if action)
        for (label, icon, action), rect in zip(entries, table(cut_top(body, 148, PAD), 2, 3)):
            button(canvas, rect, label, action, Style.PRIMARY if label == main else Style.PLAIN, icon=icon)
        canvas.paragraph(f"Files go to {self._folder}", body, SMALL, theme.muted)
