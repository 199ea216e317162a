"""Puts games on screen: which one, and from where."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.formats.building import Opened
from game.generate.generator import Level
from game.play.daily import daily_level
from game.play.game import Game, Mode
from game.play.supply import Supply, random_orders
from game.rules.judge import is_won
from game.rules.kinds import KINDS
from game.storage import climb, packs
from game.storage.packs import Entry
from game.storage.progress import Result
from game.ui import memory
from game.ui.scenes.lesson import LessonScene, PracticeScene
from game.ui.scenes.making import MakingScene
from game.ui.scenes.play import PlayScene

if TYPE_CHECKING:
    from game.ui.app import App

_FIRST_KIND = next(iter(KINDS))


class Games:
    def __init__(self, app: App) -> None:
        self._app, self._store = app, app.store
        self.kind = _FIRST_KIND
        self.left_unfinished = ""  # The key of the last puzzle that was left with work on it.
        self._shown: Game | None = None
        self._endless: tuple[tuple[str, int, str], Supply] | None = None

    def resume(self) -> None:
        """The unfinished game, else a random level near the last one."""
        progress = self._store.progress
        game = self._store.load_game(progress.current) if progress.current else None
        if game and not game.is_won:
            self.open_game(game)
            return
        if game:
            self.kind = game.puzzle.kind
            if game.puzzle.key not in progress.stars:  # The game ended between the two writes of a win.
                result = Result.of(game)
                self._store.update(lambda progress: progress.note_result(result))
        self.open_random_level()

    def open_random_level(self) -> None:
        self.open_level(climb.random_unsolved(self.kind, self._store.progress, self._app.random))

    def continue_kind(self, kind: str) -> None:
        self.open_level(climb.level_to_continue(kind, self._store.progress))

    def open_after_lesson(self, kind: str) -> None:
        """The board that the player had begun, else the kind's easiest unsolved level."""
        shown = self._shown
        if shown and shown.puzzle.kind == kind and not shown.is_won and (shown.moves or shown.mode is not Mode.LEVEL):
            self.open_game(shown)
        else:
            self.open_level(climb.easiest_unsolved(kind, self._store.progress))

    def open_level(self, entry: Entry) -> None:
        self._open_made(entry.level, Mode.LEVEL, "", entry)

    def open_saved(self, key: str) -> None:
        if game := self._saved(key):
            self.open_game(game)
        else:
            self._app.tell("That puzzle's file is no longer there.")

    def open_game(self, game: Game) -> None:
        entry = packs.level_of(game.puzzle) if game.mode is Mode.LEVEL else None
        self._show(game, entry.level if entry else None, entry)

    def open_imported(self, opened: Opened) -> None:
        puzzle, entry = opened.puzzle, packs.level_of(opened.puzzle)
        mode = Mode.LEVEL if entry else Mode.IMPORTED
        game = self._saved(puzzle.key) or Game(puzzle, mode)
        if opened.marks not in (puzzle.blank, game.marks):
            game = Game(puzzle, game.mode, game.label) if game.is_won else game
            # As a move, so that undo brings back what was on the board before.
            game.play(enumerate(opened.marks), by_hand=False)
            if is_won(puzzle, game.marks):
                game.saw_solution, game.stars, game.trial_from = True, 0, None
        self._show(game, entry.level if entry else None, entry, mode)
        if entry:
            self._app.tell(f"That puzzle is {KINDS[puzzle.kind].title} level {entry.number}.")
        if opened.remark:
            self._app.tell(opened.remark)

    def play_again(self, game: Game) -> None:
        self.open_game(Game(game.puzzle, game.mode, game.label))

    def open_next(self, game: Game, entry: Entry | None) -> None:
        """What follows a win."""
        if entry:
            self.open_level(climb.unsolved_after(entry, self._store.progress))
        else:
            self.open_new(game)

    def open_new(self, game: Game) -> None:
        if game.mode is Mode.ENDLESS:
            self.open_endless(game.puzzle.kind, game.puzzle.rows, game.label)
        else:
            self.open_random_level()

    def open_daily(self, kind: str) -> None:
        day = self._app.wall_clock().date()
        self._stop_endless()
        supply = Supply(self._app.maker, iter([partial(daily_level, kind, day)]))
        self._when_made(supply, supply.close, Mode.DAILY, day.isoformat())

    def open_endless(self, kind: str, side: int, tier: str) -> None:
        self._when_made(self._endless_supply(kind, side, tier), self._stop_endless, Mode.ENDLESS, tier)

    def open_lesson(self, kind: str) -> None:
        self._store.update(lambda progress: progress.note_lesson(kind))
        self._app.scenes.push(LessonScene(self._app, kind))

    def open_practice(self, kind: str, technique: str) -> None:
        self._app.scenes.push(PracticeScene(self._app, kind, technique))

    def _endless_supply(self, kind: str, side: int, tier: str) -> Supply:
        if self._endless is None or self._endless[0] != (kind, side, tier):
            self._stop_endless()
            orders = random_orders(KINDS[kind], lambda _: (side, tier), self._app.random)
            self._endless = (kind, side, tier), Supply(self._app.maker, orders)
        return self._endless[1]

    def _stop_endless(self) -> None:
        if self._endless:
            self._endless[1].close()
            self._endless = None

    def _when_made(self, supply: Supply, cancel: Callable[[], None], mode: Mode, label: str) -> None:
        self._app.scenes.push(MakingScene(self._app, supply, cancel, lambda level: self._open_made(level, mode, label)))

    def _saved(self, key: str) -> Game | None:
        shown = self._shown
        return shown if shown and shown.puzzle.key == key else self._store.load_game(key)

    def _open_made(self, level: Level, mode: Mode, label: str, entry: Entry | None = None) -> None:
        game = self._saved(level.puzzle.key)
        if game is None or game.stars == 0 or (game.is_won and (game.mode, game.label) != (mode, label)):
            game = Game(level.puzzle, mode)
        game.mode, game.label = mode, label
        self._show(game, level, entry)

    def _show(self, game: Game, level: Level | None, entry: Entry | None, listed_as: Mode | None = None) -> None:
        app, before, key = self._app, self._shown, game.puzzle.key
        app.scenes.clear()
        if before:
            memory.trim()
        if before and before.puzzle.key != key and before.moves and not before.is_won:
            self.left_unfinished = before.puzzle.key
        elif self.left_unfinished == key:
            self.left_unfinished = ""
        self._shown, self.kind = game, game.puzzle.kind
        if game.mode is not Mode.ENDLESS:
            self._stop_endless()
        kind, mode, now = self.kind, listed_as or game.mode, app.wall_clock().isoformat(timespec="seconds")
        self._store.save_game(game)
        self._store.update(lambda progress: progress.note_opened(key, kind, mode, now))
        PlayScene(app, game, level, entry).show()
        if game.mode is Mode.ENDLESS:
            self._endless_supply(kind, game.puzzle.rows, game.label)
