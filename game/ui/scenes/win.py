"""The win. It lies over the side panel alone, so the finished picture stays in view."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.hints.ladder import TIERS
from game.play.daily import streak
from game.play.game import Mode
from game.play.scoring import clock_text, par_seconds, star_goals
from game.rules.kinds import kind_of
from game.storage.climb import tally, tier_levels
from game.ui.board.effects import NEVER, draw_confetti, eased
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.layout import cut_bottom, cut_top, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, PAD, SMALL, TITLE
from game.ui.scenes.daily import DailyScene
from game.ui.scenes.frames import Dialog
from game.ui.scenes.level_map import MapScene
from game.ui.scenes.scene import Scene
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.gauges import bar

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.scenes.play import PlayScene

_STAR_SECONDS = 0.25
_CELEBRATION_DELAY = 1.6  # The sweep over the board comes first.


class WinScene(Scene):
    is_overlay, is_modal = True, False

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.app)
        self._play, self._game, self._entry = play, play.game, play.entry
        progress, key = self.app.store.progress, play.game.puzzle.key
        self._from = self.app.now if play.is_fresh_win else NEVER
        self._is_record = play.is_fresh_win and play.game.seconds < progress.best_seconds.get(key, 0)
        self._tier = tier_levels(play.game.puzzle.kind, play.entry.grade.tier) if play.entry else []
        unsolved = [entry.key for entry in self._tier if not progress.stars.get(entry.key)]
        self._ends_tier = play.is_fresh_win and bool(play.game.stars) and unsolved == [key]

    def _go_on(self) -> None:
        if self._ends_tier:
            self._celebrate()
        elif self._game.mode is Mode.DAILY:
            self.app.scenes.push(DailyScene(self.app))
        else:
            self.app.games.open_next(self._game, self._entry)

    def _celebrate(self) -> None:
        assert self._entry
        self._ends_tier = False
        self.app.scenes.push(TierScene(self.app, self._play, self._entry.grade.tier))

    def update(self) -> None:
        if self._ends_tier and self.app.now > self._from + _CELEBRATION_DELAY:
            self._celebrate()

    def draw(self, canvas: Canvas) -> None:
        room, game, theme = self._play.panel.copy(), self._game, canvas.theme
        self._draw_buttons(canvas, room)
        cut_top(room, max(0, room.h - 330) / 3, 0)
        canvas.text(
            "Solved!" if game.stars else "Finished",
            cut_top(room, 40).center,
            TITLE,
            bold=True,
            anchor="center",
        )
        for at, place in enumerate(table(cut_top(room, 64, PAD).inflate(-room.w + 200, 0), 3)):
            canvas.star(place.center, 60, False)
            if at < (game.stars or 0) and (
                share := canvas.motion(self._from + (at + 1) * _STAR_SECONDS, _STAR_SECONDS)
            ):
                canvas.star(place.center, 6 * round(10 * eased(share)), True)
        difficulty = self._play.session.difficulty
        names = ("Solved", "Without help", f"Under par, {clock_text(par_seconds(game.puzzle, difficulty))}")
        if game.saw_solution:
            canvas.paragraph("The solution was shown, so this one earns no stars.", cut_top(room, 64), centred=True)
        else:
            for name, is_met in zip(names, star_goals(game, difficulty)):
                line = cut_top(room, 22, 2).move(room.w / 2 - 80, 0)
                canvas.icon(
                    "check" if is_met else "x",
                    (line.x + 10, line.centery),
                    18,
                    theme.good if is_met else theme.muted,
                )
                canvas.text(name, (line.x + 28, line.centery), BODY, theme.text if is_met else theme.muted)
        self._draw_standing(canvas, room)

    def _draw_standing(self, canvas: Canvas, room: FRect) -> None:
        progress, theme = self.app.store.progress, canvas.theme
        best = progress.best_seconds.get(self._game.puzzle.key)
        words = "A new best time!" if self._is_record else "" if best is None else f"Best time {clock_text(best)}"
        if self._game.mode is Mode.DAILY:
            days = streak(progress.daily_dates(), self.app.wall_clock().date())
            words = f"Streak: {days} day{'' if days == 1 else 's'}"
        canvas.text(words, cut_top(room, 36).center, BODY, theme.accent, bold=True, anchor="center")
        if self._entry:
            done = tally(self._tier, progress)
            bar(canvas, cut_bottom(room, 8 + GAP, 0).move_to(h=8), done.solved / done.levels)
            words = f"{self._entry.grade.tier.capitalize()}: {done.solved} of {done.levels} solved"
            canvas.text(words, cut_bottom(room, 26).midleft, SMALL, theme.muted)

    def _draw_buttons(self, canvas: Canvas, room: FRect) -> None:
        app, game = self.app, self._game
        again, levels = table(cut_bottom(room, BUTTON), 2)
        labels = {Mode.LEVEL: "Next level", Mode.DAILY: "More dailies", Mode.ENDLESS: "Next puzzle"}
        button(canvas, cut_bottom(room, 52), labels.get(game.mode, "Play a level"), self._go_on, Style.PRIMARY,
               icon="arrow-right", name="Next")  # fmt: skip
        button(canvas, again, "Play again", partial(app.games.play_again, game))
        button(canvas, levels, "Levels", lambda: app.scenes.push(MapScene(app, game.puzzle.kind)))


class TierScene(Dialog):
    def __init__(self, app: App, play: PlayScene, tier: str) -> None:
        super().__init__(app)
        self._play, self._tier, self._from = play, tier, app.now
        app.sound("fanfare")

    def draw(self, canvas: Canvas) -> None:
        play, tier, kind = self._play, self._tier, kind_of(self._play.game.puzzle)
        body = self.frame(canvas, f"{tier.capitalize()} tier complete!", 440, 350)
        done = tally(tier_levels(kind.name, tier), self.app.store.progress)
        canvas.icon("trophy", cut_top(body, 120).center, 96, canvas.theme.star)
        label = "Play on" if tier == TIERS[-1] else f"On to {TIERS[TIERS.index(tier) + 1]}"
        go_on = partial(self.app.games.open_next, play.game, play.entry)
        button(canvas, cut_bottom(body, 48), label, go_on, Style.PRIMARY, icon="arrow-right", name="Next")
        words = (
            f"You solved all {done.levels} {tier} {kind.title} levels, with {done.stars} of {3 * done.levels} stars."
        )
        canvas.paragraph(words, body, BODY + 2, centred=True)
        for burst in range(3):
            draw_confetti(canvas, canvas.rect, self._from + 0.5 * burst, 60)
