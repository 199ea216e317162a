"""A walk through every scene and most of their states."""

from datetime import datetime
from inspect import isabstract

import pygame

from game.content.chapters import chapters
from game.content.packs import levels
from game.modes.puzzles import ImportedMode, NewBoardMode, levels_of
from game.modes.registry import mode_of_entry
from game.night.run import Seat
from game.play.game import Game
from game.play.mode import GeneratedBoard
from game.play.puzzle_pool import PuzzleSpec
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.scenes.journey.dawn import DawnScene
from game.ui.scenes.menus.album import PictureScene
from game.ui.scenes.menus.restore import RestoreScene
from game.ui.scenes.night.run import NightScene
from game.ui.scenes.play.play import PlayScene
from game.ui.scenes.puzzles.choice import UnfinishedScene
from game.workshop.editing.draft import Draft
from game.workshop.scenes.draft_gestures import DraftTool
from game.workshop.scenes.editor import EditorScene, EditPriceScene
from game.workshop.scenes.my_puzzles import RenameScene
from game.workshop.scenes.printing import PrintScene
from game.workshop.scenes.wishes import WishesScene
from tests.boards import open_board
from tests.drawn import png_of
from tests.nights import run_on, wrong_piece


def scene_classes(base=Scene):
    return {leaf for each in base.__subclasses__() for leaf in scene_classes(each)} | (
        set() if isabstract(base) else {base}
    )


def ways_to_every_scene(player):
    """For each scene, a function that leads there from anywhere."""
    entry = levels("heyawake")[0]
    other = levels("heyawake")[1].puzzle
    kind = "heyawake"

    def by(*way, then=()):
        def go():
            player.go(Route.BOARD, entry)
            if way:
                player.go(*way)
            for name in then:
                player.settle()
                player.press(name)

        return go

    def review():
        player.go(Route.GAME, Game(entry.puzzle, mode_of_entry(entry)))
        player.solve()
        player.press(Command.REVIEW)

    game = Game(other, ImportedMode())
    pages = (
        (Route.HOME,), (Route.TOWN,), (Route.TOWN, kind, chapters(kind)[0]), (Route.PUZZLES,), (Route.EXPERT,),
        (Route.LEVELS, kind, "classic", "easy"), (Route.LEVELS, kind, "showpieces", "easy"), (Route.LESSON, kind),
        (Route.CHAPTER, chapters(kind)[1]), (Route.PRACTICE, kind, "long-run"), (Route.TODAY,), (Route.NIGHTS,),
        (Route.BOARD, GeneratedBoard(NewBoardMode("expert"), PuzzleSpec(kind, 16, 16, "expert"))),
        (Route.WORKSHOP,), (UnfinishedScene,), (Route.SHARE, game), (PrintScene, (entry.puzzle, other)),
        (RenameScene, "", "", lambda title, author: None), (WishesScene, Draft.of(other)), (EditPriceScene, game),
        (EditorScene, Draft.of(other)), (RestoreScene,), (Route.PHOTO, png_of(other)), (Route.HELP, entry.puzzle),
        (Route.ALBUM,), (Route.SETTINGS,), (Route.PAUSE,), (DawnScene,), (PictureScene, chapters()[0].pictures[0]),
    )  # fmt: skip
    return [
        by(),
        by(then=["Menu"]),
        by(Route.NIGHT_RUN, kind),
        review,
        by(Route.WORKSHOP, then=["Make a puzzle"]),
        by(EditorScene, Draft.of(other), then=[Command.TEST_PLAY]),
        by(EditorScene, Draft.of(levels_of(kind, "medium")[0].puzzle), then=[Command.EXPLAIN_BOTTLENECKS]),
        *(by(*page) for page in pages),
    ]


def _first_chapter(player):
    player.press("Menu", "Home")
    player.settle()
    yield "title"
    player.press("I know these puzzles")
    yield "expert"
    player.press("Close", "Town")
    yield "sleeping town"
    player.press("Play")
    yield "first move"
    player.mark(*player.scene.next_move.moves[0])
    yield "first success"
    player.press("Next")
    yield "lesson"
    player.take_lesson(until_step=2)
    yield "drag"
    player.take_lesson()
    player.settle()
    yield "first board"
    player.solve()
    player.wait(3)
    yield "lit window"
    while player.board.entry != chapters()[0].boards[-1]:
        player.press("Next")
        moves = player.moves_left()
        for move in moves[:-4]:
            player.mark(*move)
        if player.board.entry == chapters()[0].boards[-1]:
            yield "last window"
        player.solve()
    player.wait(0.7)
    yield "reveal"
    player.wait(5)
    yield "last window lit"
    player.press("Next")
    player.wait(1.3)
    yield "waking house"
    player.press("Next")
    yield "town"
    player.press("Play")
    yield "new trick"
    player.press("Show me")
    yield "trick explained"
    player.press("Back", "Back")


def _a_daily_and_the_album(player):
    player.press(Command.CHOOSE_DAILY)
    player.settle()
    yield "today"
    player.press("Play")
    player.wait_for(lambda: isinstance(player.scene, PlayScene))
    player.err()
    player.wait(5)
    player.press("Undo")
    moves = player.moves_left()
    for move in moves[:-1]:
        player.mark(*move)
    yield "daily"
    player.wait(40)
    player.mark(*moves[-1])
    player.wait(8)
    player.settle()
    yield "daily won"
    player.press("Review")
    player.settle()
    yield "review"
    player.press("A wrong mark")
    player.settle()
    yield "moment"
    player.press("Put the hint away", "Back", "Next")
    player.settle()
    yield "title later"
    for stop, presses in (
        ("title's menu", ("Menu",)),
        ("houses", ("Album", (Command.RESIDENT, 1))),
        ("framed picture", (Command.OPEN_PICTURE,)),
        ("weeks", ("Close", "Weeks")),
        ("badges", ("Badges",)),
        ("records", ("Records",)),
    ):
        player.press(*presses)
        yield stop
    player.go(DawnScene)
    player.wait(6)
    yield "dawn"
    player.press("Play on")
    player.wait()
    player.press(Command.PUZZLES)


def tour(player):
    """Yields the name of each stop."""
    player.app.clock.wall = lambda: datetime(2027, 1, 4, 12)
    yield from _first_chapter(player)
    yield from _a_daily_and_the_album(player)
    player.open_level(
        "Heyawake", next(each.number for each in levels_of("heyawake", "medium") if each.puzzle.cols == 10)
    )
    yield "board"
    player.press("Skip")
    player.mark(1, "#")
    player.mark(2, "#")
    yield "broken rule"
    player.press("Check")
    player.settle()
    yield "wrong marks"
    player.press("Menu", "Restart", "Trial")
    yield "trial"
    player.press("Keep")
    while len(player.hint().chain) < 2:
        player.press("Hint")
    yield "hint"
    player.press("Why?")
    yield "reason"
    for stop, presses in (
        ("offer of the solution", ("Solution",)),
        ("solution", ("Show it",)),
        ("number box", ("Solution", "Level number")),
        ("pause", ("Clock",)),
        ("menu", ("Play on", "Menu")),
        ("puzzles", ("Puzzles",)),
        ("showpieces", ("Showpieces",)),
        ("level map", ("Back", "Levels")),
        ("unfinished", ("Back", "Unfinished")),
        ("settings", ("Back", "Back", "Menu", "Settings")),
        ("restore", ("Restore",)),
        ("no puzzles of my own", ("Close", "Back", "Menu", "Workshop")),
        ("share", ("Back", "Menu", "Share")),
        ("rules", ("Close", "Menu", "Help")),
        ("controls", ("Controls",)),
        ("technique", ((Command.HELP_PAGE, "neighbours"),)),
        ("practice", ("Practise",)),
        ("patterns", ("Back", "Shakashaka", "Patterns chart")),
        ("nights", ("Back", "Menu", "Home", Command.CHOOSE_NIGHT)),
    ):
        player.press(*presses)
        yield stop
    player.go(Route.BOARD, GeneratedBoard(NewBoardMode("expert"), PuzzleSpec("heyawake", 16, 16, "expert")))
    yield "making"
    player.press("Cancel", "No timer", "Start")
    yield "night run"
    player.mark(*wrong_piece(player.scene.run))
    player.settle()
    yield "slip"
    player.play_the_night()
    player.wait(3)
    yield "choice"
    crew = [Seat(1, 7), Seat(3, 3), Seat(9), Seat(10)]
    player.go(NightScene, run_on("heyawake", 5, 5, is_timed=False, boss="spider", crew=crew, number=9))
    player.play_the_night(2)
    yield "boss"
    player.play_the_night()
    player.wait(3)
    yield "morning"
    player.paste(open_board(30, 30))
    player.settle()
    player.press("Zoom in", "Move")
    yield "large board with a notice"
    player.go(Route.BOARD, levels("heyawake")[2])
    player.press("Menu", "Share", "Edit a copy")
    yield "price of the editor"
    player.press("Not now", "Menu", "Workshop")
    yield "my puzzles"
    for stop, presses in (
        ("set-up", ("Make a puzzle",)),
        ("editor", ("Heyawake", "6×6", "Next")),
        ("idea", ("Your idea", (Command.WISHED_NUMBER, 2), (Command.TIER, "medium"))),
        ("suggestion", ("Draw", (Command.TOOL, DraftTool.SIZE), "Suggest a clue")),
        ("test play", ("Test",)),
        ("print", ("Back", "Share", "Print")),
        ("drafts", ("Back", "Back")),
        ("rename", ("Rename",)),
    ):
        player.press(*presses)
        player.settle()
        yield stop
    player.press("Close", "Print", Command.EDIT_TITLE)
    player.keys(*["Backspace"] * len("Puzzles"))
    player.type("2027")
    player.keys("Enter")
    player.settle()
    yield "booklet"
    player.press("Back", "Remove these", "Back", "Menu", "Workshop", "Removed")
    player.settle()
    yield "removed"
    player.press("Back", "Back")
    player.go(EditorScene, Draft.of(levels_of("heyawake", "medium")[0].puzzle))
    player.settle()
    yield "sound draft"
    player.press("Why?")
    player.settle()
    yield "bottleneck"
    player.press("Back", "Back")
    player.go(Route.PHOTO, png_of(levels("heyawake")[1].puzzle))
    yield "reading a picture"
    player.settle()
    yield "picture"
    player.press("Set the corners")
    yield "corners"
    player.press("Back", "Back")
    player.open_level("Starwacky", 1)
    player.send(pygame.MOUSEMOTION, pos=player.control("Hint").rect.center, buttons=(0, 0, 0))
    player.wait(1)
    yield "tooltip"
    player.solve()
    yield "win"
