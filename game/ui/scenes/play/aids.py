"""The thumb and the sad face: what they do, and the messages in which they wait for the player's choice."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.commands import Command
from game.ui.panels.messages import draw_message
from game.ui.scenes.base.board import BoardScene
from game.ui.widgets.buttons import Style, tool_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, ngettext


class Aids:
    def __init__(self, scene: BoardScene) -> None:
        self._context = scene.context
        self._session = scene.session
        self._act = scene.act
        self._trials = scene.trials

    def check(self) -> None:
        if self._session.wrong:
            self._act(self._session.clear_wrong_marks)
        else:
            self._session.ask_wrong_marks()

    def toggle_solution(self) -> None:
        if self._session.solution is None:
            words = self._session.analysis.doubt or _("The solver is still at work on this puzzle.")
            self._context.tell(words, about_the_board=True)
        else:
            self._session.toggle_solution()

    def draw_buttons(self, frame: Frame, places: Mapping[Command, FRect]) -> None:
        session = self._session
        tip = _("Clear the wrong marks") if session.wrong else None
        check = Control(Command.CHECK, places[Command.CHECK], None if session.is_locked else self.check, tip=tip)
        tool_button(frame, check, Style.PRIMARY if tip else Style.QUIET)
        tip = _("Back to your own board") if session.shows_solution else None
        show = None if session.game.is_won else self.toggle_solution
        solution = Control(Command.SOLUTION, places[Command.SOLUTION], show, tip=tip)
        tool_button(frame, solution, Style.PRIMARY if tip else Style.QUIET)

    def draw(self, frame: Frame, space: FRect) -> None:
        """Draws the message that waits for the player's choice, if there is one."""
        session = self._session
        theme = frame.theme
        if session.offers_solution:
            offers = [(Command.KEEP_TRYING, session.dismiss), (Command.SHOW_SOLUTION, self.toggle_solution)]
            words = _("Once you have seen it, this puzzle earns no stars until you play it again.")
            draw_message(frame, space, _("Show the solution?"), words, theme.accent, offers)
        elif session.shows_solution:
            offers = [(Command.HIDE_SOLUTION, self.toggle_solution)]
            draw_message(
                frame, space, _("The solution"), _("Your own marks are safe underneath."), theme.accent, offers
            )
        elif session.wrong:
            title = ngettext("{count} wrong mark", "{count} wrong marks", len(session.wrong))
            offers = [(Command.CLEAR_WRONG, self.check), (Command.LEAVE_WRONG, session.dismiss)]
            words = _("A cross shows each mark that is not part of the solution.")
            draw_message(frame, space, title, words, theme.error_text, offers)
        else:
            self._trials.draw(frame, space)
