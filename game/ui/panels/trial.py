"""Trials: starting and ending them, and the message that waits for the player's choice."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.session import Session
from game.ui.commands import Command
from game.ui.keyboard import key_for
from game.ui.panels.messages import draw_message
from game.ui.scene import Context
from game.ui.widgets.controls import Action
from game.ui.widgets.frame import Frame
from game.words import _


class Trials:
    def __init__(self, context: Context, session: Session, act: Callable[[Callable[[], bool]], None]) -> None:
        """`act` makes a change and has it saved."""
        self._context = context
        self._session = session
        self._act = act

    def _change(self, change: Callable[[], None]) -> None:
        def changed() -> bool:
            change()
            return True

        self._act(changed)

    def offers(self) -> dict[Command, Action | None]:
        """Returns what can be done with the trial that is on."""
        session = self._session
        depth = len(session.game.trials)
        if not depth or session.is_locked:
            return {}
        return {
            Command.KEEP_TRIAL: partial(self._change, partial(session.end_trial, keep=True)),
            Command.DISCARD_TRIAL: partial(self._change, partial(session.end_trial, keep=False)),
            Command.INNER_TRIAL: partial(self._change, session.start_trial) if depth in session.guesses else None,
        }

    def toggle(self) -> None:
        """Starts a trial, or ends one in which nothing was tried. Any other is kept or discarded only when asked."""
        session = self._session
        game = session.game
        if not game.trials:
            self._change(session.start_trial)
        elif game.trials[-1] == game.done:
            self._change(partial(session.end_trial, keep=False))
        else:
            session.dismiss()  # A hint would hide the two buttons.
            words = _("Keep the trial's marks ({keep}) or discard them ({discard})?")
            keys = {"keep": key_for(Command.KEEP_TRIAL), "discard": key_for(Command.DISCARD_TRIAL)}
            self._context.tell(words.filled(**keys), about_the_board=True)

    def on_commands(self, commands: list[Command]) -> bool:
        """The keys work even while something else has the panel."""
        action = next((action for command, action in self.offers().items() if command in commands), None)
        if action:
            action()
        return action is not None

    def draw(self, frame: Frame, space: FRect) -> None:
        offers = list(self.offers().items())
        depth = len(self._session.game.trials)
        if depth == 1:
            title = Command.TRIAL.label
            words = _("New marks are blue. Keep or discard them all at once.")
        else:
            title = _("Trial {depth}", depth=depth)
            words = _("Discard goes back to just before guess {depth}. Keep adds it to trial {outer}.")
        if offers:
            draw_message(frame, space, title, words.filled(depth=depth, outer=depth - 1), frame.theme.accent, offers)
