"""The main scene: a level, a daily, endless or imported puzzle, saved as it is played."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.generate.generator import Level
from game.play.game import Game, Mode
from game.rules.kinds import kind_of
from game.rules.puzzle import PuzzleError
from game.storage.packs import Entry, level_numbered
from game.storage.progress import Result
from game.ui import keys
from game.ui.graphics.canvas import Canvas
from game.ui.panels.coach import Coach
from game.ui.panels.notes import draw_note
from game.ui.panels.number_box import NumberBox
from game.ui.panels.toolbar import draw_toolbar
from game.ui.scenes.board import BoardScene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.level_map import MapScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.share import ShareScene
from game.ui.scenes.win import WinScene

if TYPE_CHECKING:
    from game.ui.app import App


class PlayScene(BoardScene):
    def __init__(self, app: App, game: Game, level: Level | None, entry: Entry | None) -> None:
        super().__init__(app, game, level)
        self.entry, self.is_fresh_win, self._has_ticked = entry, False, False
        self.number_box = NumberBox(entry.number if entry else None, self._go_to_level)
        self.coach = Coach(app, self.session)

    def show(self) -> None:
        self.app.scenes.push(self)
        if self.game.is_won:
            self.app.scenes.push(WinScene(self))

    def save(self) -> None:
        self._has_ticked = False
        self.app.store.save_game(self.game)

    def on_move(self) -> None:
        self.save()
        if self.game.is_won:
            self.is_fresh_win, result = True, Result.of(self.game)
            win = WinScene(self)  # Before the result is noted, as it compares with the one before.
            self.app.store.update(lambda progress: progress.note_result(result))
            self.app.scenes.push(win)

    def pass_time(self, seconds: float) -> None:
        if not self.session.is_locked:
            shown = self.game.shown_seconds
            self.game.seconds += seconds
            if self.game.shown_seconds != shown:
                if not self.app.store.settings.hide_clock:
                    self.app.sound("tick")
                self._has_ticked = True
                self.app.redraw()

    def update(self) -> None:
        if self._has_ticked:  # After the events, so that a move in the same frame does not wait for this save.
            self.save()
        self.coach.update()

    def close(self) -> None:
        self.coach.close()
        super().close()
        self.save()

    def suspend(self) -> None:
        super().suspend()
        self.number_box.typed = None

    def on_pointer(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.number_box.typed = None
        super().on_pointer(event)

    def on_key(self, key: str) -> bool:
        if key == keys.COPY:
            ShareScene(self.app, self.game).copy_or_open()
            return True
        return self.number_box.on_key(key) or super().on_key(key)

    def _go_to_level(self, number: int) -> None:
        try:
            self.app.games.open_level(level_numbered(self.game.puzzle.kind, number))
        except PuzzleError as error:
            self.app.tell(str(error))

    def open_menu(self) -> None:
        self.app.scenes.push(MenuScene(self.app, self.game))

    def open_rules(self) -> None:
        self.app.scenes.push(HelpScene(self.app, self.game.puzzle))

    def pause(self) -> None:
        self.app.scenes.push(PauseScene(self.app))

    def new_game(self) -> None:
        if self.game.moves and not self.game.is_won:
            self.app.tell("Your board is kept: the menu leads back to it.")
        self.app.games.open_new(self.game)

    def restart(self) -> None:
        if self.game.is_won:
            self.app.games.play_again(self.game)
        else:
            self.act(self.session.restart)

    def check(self) -> None:
        if self.session.wrong:
            self.act(self.session.clear_wrong_marks)
        else:
            self.wand.asked_at = self.app.now
            self.session.ask_wrong_marks()

    def toggle_solution(self) -> None:
        self.session.toggle_solution()
        self.save()

    def toggle_trial(self) -> None:
        if self.game.trial_from is None:
            self.game.trial_from = self.game.done
            self.save()
        else:
            self._end_trial(keep=True)

    def _end_trial(self, keep: bool) -> None:
        self.session.end_trial(keep)
        self.save()

    def titles(self) -> tuple[str, str]:
        game, grade = self.game, self.session.grade
        names = {Mode.DAILY: f"Daily puzzle, {game.label}", Mode.ENDLESS: "Endless"}
        parts = [f"Level {self.entry.number}" if self.entry else names.get(game.mode, "Your puzzle")]
        parts += [grade.tier.capitalize()] if grade else []
        return kind_of(game.puzzle).title, " · ".join([*parts, f"{game.puzzle.cols}×{game.puzzle.rows}"])

    def draw_toolbar(self, canvas: Canvas, strip: FRect) -> None:
        draw_toolbar(canvas, strip, self)

    def draw_words(self, canvas: Canvas, room: FRect) -> None:
        session, theme = self.session, canvas.theme
        if self.game.is_won:
            return
        if self.number_box.typed is not None:
            browse = [("Browse the levels", lambda: self.app.scenes.push(MapScene(self.app, self.game.puzzle.kind)))]
            draw_note(canvas, room, "Go to a level", "Type its number and press Enter.", theme.accent, browse)
            return
        if session.shows_solution:
            back = [("Back to my board", self.toggle_solution)]
            draw_note(canvas, room, "The solution", "Your own marks are safe underneath.", theme.accent, back)
        elif session.wrong:
            title = "1 wrong mark" if len(session.wrong) == 1 else f"{len(session.wrong)} wrong marks"
            offers = [("Clear", self.check), ("Leave", session.dismiss)]
            words = "A cross shows each mark that is not part of the solution."
            draw_note(canvas, room, title, words, theme.error_text, offers)
        elif self.game.trial_from is not None:
            ends = [("Keep", partial(self._end_trial, True)), ("Discard", partial(self._end_trial, False))]
            words = "New marks are blue. Keep or discard them all at once."
            draw_note(canvas, room, "Trial", words, theme.accent, ends)
        if session.wrong == []:
            draw_note(canvas, room, "No wrong marks", session.doubt or "So far, so good.", theme.good)
        elif not session.wrong and not session.shows_solution:
            self.draw_complaint(canvas, room)
        self.coach.draw(canvas, room, is_alone=room.y == self.panel.y)
