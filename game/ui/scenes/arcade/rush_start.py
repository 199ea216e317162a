"""The start page of Rush, with the last run's result and the high scores."""

from pygame import FRect

from game.play.rush import SKIP_SECONDS, START_SECONDS
from game.storage.progress import RUSH_PLACES
from game.ui import routes
from game.ui.board.effects import NEVER, draw_confetti
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_left, cut_top, inset, table
from game.ui.graphics.theme import BODY, HEADING, PAD, TITLE, mix
from game.ui.panels.captions import kind_titles
from game.ui.scenes.base.pages import Page
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext, verbatim


class RushStartScene(Page):
    def __init__(self, context: Context, kind: str, last_run: routes.RushResult | None) -> None:
        super().__init__(context)
        self._kind, self._last_run, self._record_at = kind, last_run, NEVER
        if last_run and last_run.is_record:
            self._record_at = context.clock.now
            context.sound(Sound.FANFARE)

    def _choose(self, kind: str) -> None:
        self._kind, self._last_run = kind, None

    def _about(self) -> tuple[Words, Words, Words]:
        """The heading, the words below it, and the button's label."""
        if (run := self._last_run) is None:
            words = _(
                "You start with {start} seconds. Each small board that you solve adds about 20, and a skip "
                "costs {skip}. There are no hints."
            )
            return _("Beat the clock"), words.filled(start=START_SECONDS, skip=SKIP_SECONDS), _("Start")
        title = ngettext("{count} board solved", "{count} boards solved", run.solved)
        if run.is_record:
            return title, _("The run is over. That is your best yet!"), _("Go again")
        return title, _("The run is over. Can you do one more?"), _("Go again")

    def draw(self, frame: Frame) -> None:
        body = self.draw_head(frame, Command.RUSH.label, 860)[1]
        body.h = min(body.h, 480)
        choice(frame, cut_top(body, 46, PAD), Command.KIND, kind_titles(), self._kind, self._choose, Style.CARD)
        about, scores = table(body, 2, gap=PAD)
        frame.card(about)
        inner, (title, words, label) = inset(about, PAD * 1.5), self._about()
        start = self.context.link(routes.RushRun(self._kind))
        button(frame, Control(Command.NEXT, cut_bottom(inner, 52), start, label=label), Style.PRIMARY, "play")
        frame.icon(Command.RUSH.icon, cut_top(inner, 100).center, 72, frame.theme.star)
        frame.text(title, cut_top(inner, 40, PAD).center, TITLE, bold=True, anchor="center", width=inner.w)
        frame.paragraph(words, inner, BODY + 1, frame.theme.muted, centred=True)
        self._draw_scores(frame, scores)
        draw_confetti(frame, frame.rect, self._record_at)

    def _draw_scores(self, frame: Frame, rect: FRect) -> None:
        theme, inner = frame.theme, inset(rect, PAD * 1.5)
        frame.card(rect)
        frame.text(_("High scores"), cut_top(inner, 28, PAD).midleft, HEADING, bold=True)
        scores = self.context.store.progress.rush.get(self._kind, {})
        for at, (line, when) in enumerate(zip(table(inner, 1, RUSH_PLACES), [*scores, *[""] * RUSH_PLACES]), 1):
            is_last_run = self._last_run and self._last_run.when == when
            frame.box(line, mix(theme.card, theme.star, 0.3) if is_last_run else theme.background)
            line = line.inflate(-2 * PAD, 0)
            frame.text(verbatim(at), cut_left(line, 24).midleft, BODY, theme.muted, bold=True)
            if when:
                frame.text(ngettext("{count} board", "{count} boards", scores[when]), line.midleft, HEADING, bold=True)
                frame.text(verbatim(when[:10]), line.midright, BODY, theme.muted, anchor="midright")
