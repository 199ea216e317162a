"""Ways to take a puzzle out of the game."""

from functools import partial

from game.formats.puzzlink import write_link
from game.formats.pzprv3 import write_pzprv3
from game.formats.record import record_line
from game.rules.puzzle import Puzzle, PuzzleError
from game.ui.board.picture import png_of
from game.ui.commands import Command
from game.ui.graphics.layout import cut_top, table
from game.ui.graphics.theme import PAD, SMALL
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _
from game.workshop.scenes.files import file_name, files_note, save_file
from game.workshop.scenes.printing import PrintScene


class ShareScene(Dialog):
    def __init__(self, context: Context, puzzle: Puzzle, marks: str, edit_copy: Action | None = None) -> None:
        super().__init__(context, 520, 404)
        self._puzzle = puzzle
        self._marks = marks
        self._edit_copy = edit_copy
        self._refusal: Words | None = None
        try:
            self._link = write_link(puzzle)
        except PuzzleError as error:
            self._link = ""
            self._refusal = error.words

    def _save(self, suffix: str, data: bytes) -> None:
        save_file(self.context, file_name(self._puzzle, suffix), data)

    def _actions(self) -> dict[Command, Action | None]:
        context = self.context
        puzzle = self._puzzle
        marks = self._marks
        link = self._link
        return {
            Command.COPY_ADDRESS: partial(context.copy, link, _("The address is copied.")) if link else None,
            Command.SAVE_PZPRV3: (lambda: self._save(".txt", write_pzprv3(puzzle, marks).encode())) if link else None,
            Command.COPY_RECORD: lambda: context.copy(record_line(puzzle), _("The record is copied.")),
            Command.SAVE_RECORD: lambda: self._save(".json", f"{record_line(puzzle)}\n".encode()),
            Command.SAVE_PICTURE: lambda: self._save(".png", png_of(puzzle, marks)),
            Command.PRINT: partial(self.leave_for, context.link(PrintScene, (puzzle,))),
            Command.EDIT_COPY: self._edit_copy and partial(self.leave_for, self._edit_copy),
        }

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        actions = self._actions()
        body = self.draw_card(frame, _("Share this puzzle"))
        words = self._refusal or _(
            "The address opens on puzz.link, and so does the pzprv3 file, which keeps your marks."
        )
        frame.paragraph(words, cut_top(body, 62), colour=theme.error_text if self._refusal else theme.text)
        main = next(command for command, action in actions.items() if action)
        for (command, action), rect in zip(actions.items(), table(cut_top(body, 200, PAD), 2, 4)):
            button(frame, Control(command, rect, action), Style.PRIMARY if command is main else Style.PLAIN)
        frame.paragraph(files_note(self.context), body, SMALL, theme.muted)
