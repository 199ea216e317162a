"""The end of a Rush run. No button lies where the board was, as the player may still be clicking there."""

from game.modes.rush import rush_spec
from game.progression.medals import next_medal
from game.ui import routes
from game.ui.board.overlays.effects import draw_confetti
from game.ui.captions import medal_caption, points_caption
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_right, cut_top, inset
from game.ui.graphics.motion import sprung
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD
from game.ui.panels.tally import Cue, Line, draw_tally, play_due, tally_cues, tally_end, tally_height
from game.ui.scenes.arcade.high_scores import draw_high_scores
from game.ui.scenes.base.board import board_layout
from game.ui.scenes.base.scene import Scene
from game.ui.sounds import Sound, Tune
from game.ui.town.guide import Mood, draw_guide
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext

_TALLY_FROM = 0.6


class RushResultScene(Scene):
    tune = Tune.TITLE

    def __init__(self, context: Context, result: routes.RushResult) -> None:
        super().__init__(context)
        self.district = result.kind
        self._result = result
        self._opened_at = context.clock.now
        self.orders = {rush_spec(result.kind, 0): 3}
        run = result.run
        self._lines: list[Line] = [
            (_("Shapes and combos"), run.points - result.board_points),
            (ngettext("{count} board solved", "{count} boards solved", run.boards), result.board_points),
        ]
        self._counted_at = tally_end(self._opened_at + _TALLY_FROM, len(self._lines))
        self._is_counted = False
        self._cues: list[Cue] = tally_cues(self._opened_at + _TALLY_FROM, self._lines)
        if result.is_record:
            self._cues.append((self._counted_at, Sound.RECORD))
        context.sound(Sound.TIME_UP)
        context.announce_rewards()

    def update(self) -> None:
        play_due(self._cues, self.context.clock.now, self.context.sound)
        if not self._is_counted and self.context.clock.now >= self._counted_at:
            self._is_counted = True
            self.context.redraw()

    def _verdict(self) -> Words:
        behind = self.context.store.progress.best_rush(self.district) - self._result.run.points
        if self._result.is_record:
            return _("New record!")
        if medal := next_medal(self.context.store.progress.most_rush_boards(self.district)):
            return medal_caption(medal, self._result.run.boards)
        return _("{points} short of your best", points=points_caption(behind)) if behind else _("One more go?")

    def draw(self, frame: Frame) -> None:
        strip, panel, space = board_layout(frame)
        result = self._result
        theme = frame.theme
        whole = centred(space.union(strip), strip.w, 640)
        title = _("Time up!") if result.is_time_up else _("Run over")
        scale = sprung(frame.motion(self._opened_at, 0.25))
        frame.outlined_text(title, cut_top(whole, 112).center, 88, theme.gold, 2 - scale, scale)
        panel = cut_right(whole, panel.w, PAD)
        draw_high_scores(frame, whole, self.context.store.progress, self.district, result.run)
        frame.card(panel)
        inner = inset(panel, PAD)
        is_counted = self._is_counted
        button(frame, Control(Command.BACK, cut_bottom(inner, BUTTON, GAP * 1.5), self.back if is_counted else None))
        again = self.context.link(routes.RushRun(self.district)) if is_counted else None
        button(frame, Control(Command.GO_AGAIN, cut_bottom(inner, 52), again), Style.GOLD, size=HEADING)
        final_mood = Mood.CHEERING if result.is_record else Mood.CALM
        mood = final_mood if is_counted else Mood.THINKING
        draw_guide(frame, cut_top(inner, 124).center, 110, mood, self._counted_at)
        draw_tally(frame, cut_top(inner, tally_height(len(self._lines))), self._lines, self._opened_at + _TALLY_FROM)
        words = _("Longest combo: {length}", length=result.run.combo)
        frame.text(words, cut_top(inner, 22, 0).center, BODY, theme.muted, anchor="center", width=inner.w)
        if is_counted:
            frame.text(
                self._verdict(), inner.center, HEADING + 2, theme.hint_text, bold=True, anchor="center", width=inner.w
            )
        for burst in range(3 if result.is_record else 0):
            draw_confetti(frame, frame.rect, self._counted_at + 0.4 * burst, 50)
