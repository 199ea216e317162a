"""The thumb, the sad face and the trial: what they do, and the messages in which they wait for the player's choice."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.commands import Command
from game.ui.panels.messages import draw_message
from game.ui.scenes.base.board import BoardScene
from game.ui.widgets.frame import Frame
from game.words import _, ngettext


class Aids:
    def __init__(self, scene: BoardScene, save: Callable[[], None]) -> None:
        self._context = scene.context
        self._session = scene.session
        self._act = scene.act
        self._save = save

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
            self._save()

    def toggle_trial(self) -> None:
        if self._session.game.trials:
            self._end_trial(keep=True)
        else:
            self._start_trial()

    def _start_trial(self) -> None:
        self._session.start_trial()
        self._save()

    def _end_trial(self, keep: bool) -> None:
        self._session.end_trial(keep)
        self._save()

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
        elif self._session.game.trials:
            self._draw_trial(frame, space, len(self._session.game.trials))

    def _draw_trial(self, frame: Frame, space: FRect, depth: int) -> None:
        offers = [
            (Command.KEEP_TRIAL, partial(self._end_trial, keep=True)),
            (Command.DISCARD_TRIAL, partial(self._end_trial, keep=False)),
            (Command.INNER_TRIAL, self._start_trial if depth in self._session.guesses else None),
        ]
        if depth == 1:
            title = Command.TRIAL.label
            words = _("New marks are blue. Keep or discard them all at once.")
        else:
            title = _("Trial {depth}", depth=depth)
            words = _("Discard goes back to just before guess {depth}. Keep adds it to trial {outer}.")
        draw_message(frame, space, title, words.filled(depth=depth, outer=depth - 1), frame.theme.accent, offers)
