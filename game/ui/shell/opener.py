"""Puts games on screen: which one, and from where."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import assert_never

from game.content import packs
from game.content.chapters import chapters
from game.content.packs import Entry
from game.formats.opened import Opened
from game.modes.registry import mode_of_entry, mode_of_puzzle
from game.play.analysis import PuzzleAnalysis
from game.play.game import Game
from game.play.mode import Mode
from game.play.puzzle_pool import PuzzleSpec
from game.progression import journey, picker
from game.progression.progress import Progress
from game.rules.kinds import KINDS, kind_title_of
from game.rules.level import Level
from game.rules.puzzle import Puzzle
from game.storage.collection import describe
from game.storage.imports import game_for
from game.storage.results import settle_stars
from game.ui import routes
from game.ui.context import Context
from game.ui.scenes.arcade.making import MakingScene
from game.ui.scenes.play.play import PlayScene
from game.ui.shell.stack import SceneStack
from game.words import _

_KNOWN_AS = {
    packs.CLASSIC: _("That puzzle is {kind} level {number}."),
    packs.JOURNEY: _("That puzzle is board {number} of the Journey."),
    packs.SHOWPIECES: _("That puzzle is showpiece {number}."),
}


class GameOpener:
    def __init__(self, context: Context, stack: SceneStack, random: Random, forget_notices: Callable[[], None]) -> None:
        self._context = context
        self._store = context.store
        self._stack = stack
        self._random = random
        self._forget_notices = forget_notices
        self._shown: Game | None = None
        self._requests = 0

    def open(self, route: routes.GameRoute) -> None:
        progress = self._store.progress
        match route:
            case routes.Resume():
                self._with_saved(progress.current, self._resume)
            case routes.PackLevel(entry):
                self._open_level(entry)
            case routes.RandomLevel(kind):
                self._open_level(picker.lucky_level(kind, progress, self._random))
            case routes.AfterLesson(kind):
                self._open_after_lesson(kind)
            case routes.SavedGame(key):
                self._with_saved(key, self._open_saved)
            case routes.Replay(game):
                self._open_game(Game(game.puzzle, game.mode))
            case routes.Generated(board):
                self.when_made(board.spec, partial(self._open_made, board.mode))
            case routes.Imported(opened):
                self._with_saved(opened.puzzle.key, partial(self._open_imported, opened))
            case _:
                assert_never(route)

    def settle_last_win(self) -> None:
        if self._shown is None and (key := self._store.progress.current):
            self._store.fetch_game(key, self._settle)

    def when_made(self, spec: PuzzleSpec, use: Callable[[Level], None]) -> None:
        if level := self._context.pool.queue(spec).take():
            use(level)
        else:
            self._stack.push(MakingScene(self._context, spec, use))

    def _with_saved(self, key: str, use: Callable[[Game | None], None]) -> None:
        """The file is read in the background. If another game is asked for meanwhile, that one is opened."""
        self._requests += 1
        request = self._requests
        if not key or (self._shown and self._shown.puzzle.key == key):
            use(self._shown if key else None)
        else:
            self._store.fetch_game(key, lambda game: use(game) if request == self._requests else None)

    def _settle(self, game: Game | None) -> None:
        """The last run may have ended before the puzzle was graded, on which its win's stars depend."""
        if game and game.is_won and game.mode.is_graded_in_play:
            settle_stars(self._store, game, PuzzleAnalysis(game.puzzle, self._context.jobs))

    def _resume(self, game: Game | None) -> None:
        if game and not game.is_won:
            self._open_game(game)
            return
        self._settle(game)
        self.open(
            routes.RandomLevel(game.puzzle.kind if game and packs.levels(game.puzzle.kind) else next(iter(KINDS)))
        )

    def _open_after_lesson(self, kind: str) -> None:
        shown = self._shown
        progress = self._store.progress
        if shown and shown.puzzle.kind == kind and not shown.is_won and (shown.moves or not shown.mode.entry):
            self._open_game(shown)
        elif (street := chapters(kind)) and not journey.is_lit(street[0], progress):
            self._open_level(journey.next_in(street[0], progress))
        else:
            self._open_level(picker.fitting_level(kind, progress))

    def _open_level(self, entry: Entry) -> None:
        self._open_made(mode_of_entry(entry), entry.level)

    def _open_saved(self, game: Game | None) -> None:
        if game:
            self._open_game(game)
        else:
            self._context.tell(_("That puzzle's file is no longer there."))

    def _open_game(self, game: Game) -> None:
        entry = game.mode.entry
        self._show(game, entry.level if entry else None)

    def _open_imported(self, opened: Opened, saved: Game | None) -> None:
        puzzle = opened.puzzle
        mode = mode_of_puzzle(puzzle)
        entry = mode.entry
        game = game_for(opened, saved)
        if puzzle.title or puzzle.author:
            game.puzzle = puzzle
            describe(self._store, [puzzle])
        self._open_game(game)
        if game.mode != mode:  # A daily puzzle that is pasted stays one, and is listed in My puzzles too.
            self._note_opened(puzzle, mode)
        if entry:
            words = _KNOWN_AS[entry.pack].filled(kind=kind_title_of(puzzle), number=entry.number)
            self._context.tell(words, about_the_board=True)
        if opened.remark:
            self._context.tell(opened.remark, about_the_board=True)

    def _open_made(self, mode: Mode, level: Level) -> None:
        def show(game: Game | None) -> None:
            if game is None or game.stars == 0 or (game.is_won and game.mode != mode):
                game = Game(level.puzzle, mode)
            game.mode = mode
            self._show(game, level)

        self._with_saved(level.puzzle.key, show)

    def _show(self, game: Game, level: Level | None) -> None:
        self._stack.clear()
        self._forget_notices()
        self._shown = game
        self._store.save_game(game)
        self._note_opened(game.puzzle, game.mode)
        self._stack.push(PlayScene(self._context, game, level))

    def _note_opened(self, puzzle: Puzzle, mode: Mode) -> None:
        now = self._context.clock.stamp

        def note(progress: Progress) -> None:
            progress.note_on_screen(puzzle.key)
            mode.note_opened(progress, puzzle, now)

        self._store.update(note)
