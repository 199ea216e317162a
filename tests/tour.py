"""A walk through every scene and most of their states."""

from datetime import datetime
from inspect import isabstract

import pygame

from game.content.chapters import chapters
from game.content.packs import levels
from game.modes.endless import endless_board
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.play.puzzle_pool import PuzzleSpec
from game.progression.next_level import tier_levels
from game.progression.progress import RushRun
from game.ui import routes
from game.ui.commands import Command
from game.ui.scenes.arcade.rush_run import COUNTDOWN, RushScene
from game.ui.scenes.base.scene import Scene
from tests.boards import open_board
from tests.drawn import png_of


def scene_classes(base=Scene):
    return {leaf for each in base.__subclasses__() for leaf in scene_classes(each)} | (
        set() if isabstract(base) else {base}
    )


def ways_to_every_scene(player):
    """For each scene, a function that leads there from anywhere."""
    entry = levels("heyawake")[0]
    other = levels("heyawake")[1].puzzle  # A copy of the board on screen would ask first.
    kind = "heyawake"

    def by(*way):
        def go():
            for route in (routes.PackLevel(entry), *way):
                player.go(route)

        return go

    def rush():
        by()()
        player.start_rush()

    def try_out():
        by(routes.EditCopy(other))()
        player.press("Test")

    pages = (
        routes.Home(), routes.Town(), routes.Town(kind, chapters(kind)[0]), routes.Library(), routes.LevelMap(kind),
        routes.LevelMap(kind, "showpieces"), routes.Lesson(kind), routes.IntoChapter(chapters(kind)[1]),
        routes.Practice(kind, "long-run"), routes.TierComplete(entry), routes.Dailies(), routes.Endless(kind),
        routes.Generated(endless_board(PuzzleSpec(kind, 16, 16, "expert"))), routes.RushStart(kind),
        routes.RushResult(kind, RushRun(), 0, False, True), routes.MyPuzzles(), routes.Unfinished(),
        routes.Share(entry.puzzle, entry.puzzle.blank), routes.Print((entry.puzzle, other)),
        routes.Rename("", "", lambda title, author: None), routes.NewDraft(kind),
        routes.EditCopy(other), routes.Restore(), routes.PictureCheck(png_of(other)),
        routes.Help(entry.puzzle), routes.Statistics(), routes.Rewards(),
        routes.Settings(), routes.Pause(), routes.Menu(Game(entry.puzzle, mode_of_entry(entry))),
    )  # fmt: skip
    return [by(routes.EditCopy(entry.puzzle)), by(), rush, try_out, *map(by, pages)]


def _journey(player):
    player.press("Menu", "Home")
    player.settle()
    yield "title"
    player.press("Town")
    yield "sleeping town"
    player.press("Play")
    yield "goal"
    player.press("Next")
    yield "trap"
    player.mark(*player.scene.next_move.moves[0])
    yield "fallen"
    player.take_lesson()
    player.settle()
    yield "first board"
    for _ in range(2):
        player.solve()
        player.wait(3)
        if not player.can_press("Step up"):
            player.press("Next")
    yield "lit window"
    player.press("Step up")
    for move in player.moves_left()[:-4]:
        player.mark(*move)
    yield "boss"
    player.solve()
    player.wait(1)
    yield "boss beaten"
    player.press("Next")
    player.wait(1.2)
    yield "waking house"
    player.wait(3)
    yield "town"
    player.press("Play")
    yield "new trick"
    player.press("Show me")
    yield "trick explained"
    player.press("Back", "Back", "Daily")
    player.wait_for(lambda: player.app.context.pool.first(next(iter(player.scene.orders))))
    yield "daily"
    for stop, presses in (
        ("statistics", ("Back", "Statistics")),
        ("unlocks", ("Back", "Rewards")),
        ("badges", ("Badges",)),
        ("title later", ("Back",)),
    ):
        player.press(*presses)
        yield stop
    player.press("Lucky pick")


def tour(player):
    """Yields the name of each stop."""
    player.app.clock.wall = lambda: datetime(2027, 1, 4, 12)
    yield from _journey(player)
    player.open_level("Heyawake", 200)
    yield "board"
    player.press("Skip")
    player.settle()
    yield "technique card"
    player.mark(1, "#")
    player.mark(2, "#")
    yield "broken rule"
    player.press("Check")
    player.settle()
    yield "wrong marks"
    player.press("Restart", "Trial")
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
        ("library", ("Levels",)),
        ("showpieces", ("Showpieces",)),
        ("level map", ("Back", "Shakashaka")),
        ("settings", ("Back", "Back", "Menu", "Settings")),
        ("restore", ("Restore",)),
        ("unfinished", ("Close", "Back", "Menu", "Unfinished")),
        ("no puzzles of my own", ("Back", "Menu", "My puzzles")),
        ("share", ("Back", "Menu", "Share")),
        ("rules", ("Close", "Rules")),
        ("controls", ("Controls",)),
        ("technique", ((Command.HELP_PAGE, "neighbours"),)),
        ("practice", ("Practise",)),
        ("patterns", ("Back", "Shakashaka", "Patterns chart")),
        ("endless", ("Back", "Menu", "Endless")),
        ("making", ("16×16", "Expert", "Next")),
        ("rush start", ("Cancel", "Back", "Menu", "Rush")),
    ):
        player.press(*presses)
        yield stop
    player.press("Next")
    player.wait_for(lambda: isinstance(player.scene, RushScene))
    yield "countdown"
    player.wait(COUNTDOWN)
    player.solve()
    player.wait(1)
    player.settle()
    player.press("Give up")
    player.wait(3)
    player.press("Go again")
    player.wait_for(lambda: isinstance(player.scene, RushScene))
    player.wait(COUNTDOWN)
    for move in player.moves_left()[:-1]:
        player.mark(*move)
    yield "rush"
    player.wait(500)
    player.wait(3)
    yield "rush result"
    player.paste(open_board(30, 30))
    player.settle()
    player.press("Zoom in", "Move")
    yield "large board with a notice"
    player.go(routes.PackLevel(levels("heyawake")[2]))
    player.press("Menu", "Share", "Edit a copy")
    yield "price of the editor"
    player.press("Not now", "Menu", "My puzzles")
    yield "my puzzles"
    for stop, presses in (
        ("set-up", ("Make a puzzle",)),
        ("editor", ("Heyawake", "6×6", "Next")),
        ("suggestion", ("Suggest a clue",)),
        ("test play", ("Test",)),
        ("print", ("Back", "Share", "Print")),
        ("drafts", ("Back", "Back")),
        ("rename", ("Rename",)),
        ("booklet", ("Close", "Print")),
        ("removed", ("Back", "Remove these", "Back", "Menu", "My puzzles", "Removed")),
    ):
        player.press(*presses)
        player.settle()
        yield stop
    player.press("Back", "Back")
    player.go(routes.PictureCheck(png_of(levels("heyawake")[1].puzzle)))
    yield "reading a picture"
    player.settle()
    yield "picture"
    player.press("Set the corners")
    yield "corners"
    player.press("Back", "Back")
    player.app.store.progress.stars.update({entry.key: 1 for entry in tier_levels("starwacky", "starter")[1:]})
    player.open_level("Starwacky", 1)
    player.send(pygame.MOUSEMOTION, pos=player.control("Hint").rect.center, buttons=(0, 0, 0))
    player.wait(1)
    yield "tooltip"
    player.solve()
    yield "win"
    player.press("Next")
    yield "tier complete"
