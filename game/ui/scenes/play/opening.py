"""Puts games on screen. A game's file is read in the background."""

from functools import partial

from game.content import packs
from game.formats.opened import Opened
from game.modes.daily import Daily
from game.modes.puzzles import chosen_tier, random_board
from game.modes.registry import game_for, mode_of_entry
from game.play.game import Game
from game.play.mode import BoardToPlay, GeneratedBoard, Mode
from game.rules.kinds import kind_title_of
from game.rules.level import Level
from game.storage.workshop_files import COLLECTION_FILE, cards_of
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.waiting import when_made
from game.ui.scenes.play.play import PlayScene
from game.words import _

_KNOWN_AS = {
    packs.CLASSIC: _("That puzzle is {kind} level {number}."),
    packs.JOURNEY: _("That puzzle is board {number} of the Journey."),
    packs.SHOWPIECES: _("That puzzle is showpiece {number}."),
    packs.DAILY: _("That puzzle is daily board {number}."),
}


def open_game(context: Context, game: Game, level: Level | None = None) -> None:
    entry = game.mode.entry
    context.close_all()
    context.store.save_game(game)
    context.store.update(lambda progress: progress.with_on_screen(game.puzzle.key))
    context.go(PlayScene, game, level or (entry.level if entry else None))


def _open_level(context: Context, mode: Mode, level: Level) -> None:
    def show(saved: Game | None) -> None:
        is_same_mode = saved is not None and (type(saved.mode), saved.mode.day) == (type(mode), mode.day)
        is_done_with = saved is None or saved.stars == 0 or (saved.is_won and not is_same_mode)
        game = saved if saved and not is_done_with else Game(level.puzzle, mode)
        if not (is_same_mode and game.moves):  # A daily that was begun on its day stays that day's.
            game.mode = mode
        open_game(context, game, level)

    context.store.fetch_game(level.puzzle.key, show)


def open_board(context: Context, board: BoardToPlay) -> None:
    if isinstance(board, GeneratedBoard):
        when_made(context, board.spec, partial(_open_level, context, board.mode))
    elif board.pack == packs.DAILY:
        open_daily(context, Daily.of(board))
    else:
        _open_level(context, mode_of_entry(board), board.level)


def open_daily(context: Context, daily: Daily) -> None:
    _open_level(context, daily.mode(context.clock.today), daily.entry.level)


def open_saved(context: Context, key: str, starts_again: bool = False) -> None:
    def show(game: Game | None) -> None:
        if game:
            open_game(context, Game(game.puzzle, game.mode) if starts_again and game.is_won else game)
        else:
            context.tell(_("That puzzle's file is no longer there."))

    context.store.fetch_game(key, show)


def replay(context: Context, key: str) -> None:
    open_saved(context, key, starts_again=True)


def resume(context: Context) -> None:
    """Opens the board that the player left unfinished, or else a random one of their kind and tier."""

    def show(game: Game | None) -> None:
        if game and not game.is_won:
            open_game(context, game)
            return
        kind = context.settings.kind
        board = random_board(
            kind, chosen_tier(kind, context.settings, context.progress), context.progress, context.random
        )
        if isinstance(board, GeneratedBoard):  # The wait needs a scene to lie on.
            context.go(Route.HOME)
        open_board(context, board)

    if key := context.progress.current:
        context.store.fetch_game(key, show)
    else:
        show(None)


def open_imported(context: Context, opened: Opened) -> None:
    puzzle = opened.puzzle
    store = context.store

    def show(saved: Game | None) -> None:
        entry = packs.level_of(puzzle)
        game = game_for(opened, saved)
        if puzzle.title or puzzle.author:
            game.puzzle = puzzle
            store.write(COLLECTION_FILE, cards_of([puzzle]))
        open_game(context, game)
        if entry:
            words = _KNOWN_AS[entry.pack].filled(kind=kind_title_of(puzzle), number=entry.number)
            context.tell(words, about_the_board=True)
        else:  # A daily puzzle that is pasted stays one, and is listed too.
            store.update(lambda progress: progress.with_listed([puzzle.key], store.stamp))
        if opened.remark:
            context.tell(opened.remark, about_the_board=True)

    store.fetch_game(puzzle.key, show)
