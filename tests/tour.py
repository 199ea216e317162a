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
from game.progression.pack_standing import tier_levels
from game.progression.progress import RushRun
from game.ui import routes
from game.ui.commands import Command
from game.ui.scenes.arcade.rush_run import COUNTDOWN, RushScene
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.play.play import PlayScene
from game.workshop.editing.draft import Draft
from game.workshop.scenes.draft_gestures import DraftTool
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
        player.press(Command.TEST_PLAY)

    def bottlenecks():
        by(routes.EditCopy(tier_levels("heyawake", "medium")[0].puzzle))()
        player.settle()
        player.press(Command.EXPLAIN_BOTTLENECKS)

    def review():
        by()()
        if player.can_press(Command.RESTART):  # It may have wrong marks.
            player.press(Command.RESTART)
        player.solve()
        player.press(Command.REVIEW)

    def drill():
        by(routes.Drills(kind))()
        player.wait(4)  # A round waits for the study of the last win, which starts after a pause.
        player.wait_for(lambda: player.can_press(Command.NEXT))
        player.press(Command.NEXT)

    pages = (
        routes.Home(), routes.Town(), routes.Town(kind, chapters(kind)[0]), routes.Library(), routes.LevelMap(kind),
        routes.LevelMap(kind, "showpieces"), routes.Lesson(kind), routes.IntoChapter(chapters(kind)[1]),
        routes.Practice(kind, "long-run"), routes.TierComplete(entry), routes.Dailies(), routes.Endless(kind),
        routes.Generated(endless_board(PuzzleSpec(kind, 16, 16, "expert"))), routes.RushStart(kind),
        routes.RushResult(kind, RushRun(), 0, False, True), routes.MyPuzzles(), routes.Unfinished(),
        routes.Share(entry.puzzle, entry.puzzle.blank), routes.Print((entry.puzzle, other)),
        routes.Rename("", "", lambda title, author: None), routes.NewDraft(kind), routes.DraftWishes(Draft.of(other)),
        routes.EditCopy(other), routes.Restore(), routes.PictureCheck(png_of(other)),
        routes.Help(entry.puzzle), routes.Statistics(), routes.Rewards(),
        routes.Settings(), routes.Pause(), routes.Menu(kind, Game(entry.puzzle, mode_of_entry(entry))),
        routes.Sky(kind), routes.Dawn(), routes.Decorate(chapters(kind)[0]), routes.Drills(kind),
    )  # fmt: skip
    return [by(routes.EditCopy(entry.puzzle)), by(), rush, try_out, bottlenecks, review, drill, *map(by, pages)]


def _first_chapter(player):
    player.press("Menu", "Home")
    player.settle()
    yield "title"
    player.press("Town")
    yield "sleeping town"
    player.press("Play")
    yield "first move"
    player.mark(*player.scene.next_move.moves[0])
    yield "first success"
    player.press("Next")
    yield "lesson"
    player.take_lesson()
    player.settle()
    yield "first board"
    player.press("Stuck?")
    player.settle()
    yield "nudge"
    player.press("Ask about a cell")
    yield "which cell"
    player.press("Cancel")
    player.solve()
    player.press("Next")
    yield "a control arrives"
    player.solve()
    player.wait(3)
    yield "lit window"
    player.press("Skip to the boss")
    player.wait(0.6)
    yield "entrance"
    for move in player.moves_left()[:-4]:
        player.mark(*move)
    player.settle()
    yield "boss"
    player.solve()
    player.wait(1)
    yield "boss beaten"
    player.press("Next")
    player.wait(1.3)
    yield "waking house"
    player.press("Next")
    yield "town"
    player.press("Decorate")
    yield "decorate"
    player.press("Bench")
    yield "thanks"
    player.press("Play")
    yield "new trick"
    player.press("Show me")
    yield "trick explained"
    player.press("Back", "Back")


def _a_daily_and_its_lessons(player):
    player.settle()
    player.press("Today's puzzle")
    player.wait_for(lambda: isinstance(player.scene, PlayScene))
    player.err()
    player.wait(5)
    player.press("Undo")
    moves = player.moves_left()
    for move in moves[:-1]:
        player.mark(*move)
    player.settle()
    yield "combo"
    player.wait(40)
    player.mark(*moves[-1])
    player.wait(4)
    player.settle()
    yield "daily won"
    player.press("Review")
    player.settle()
    yield "review"
    player.press("A wrong mark")
    player.settle()
    yield "moment"
    player.press("Put the hint away", "Drill the hard parts")
    player.wait_for(lambda: player.can_press("Start"))
    yield "drills"
    player.press("Start")
    yield "drill"
    player.press((Command.ANSWER, player.scene.question.answer))
    yield "drill answered"
    player.press("Next", "Show me")
    yield "drill explained"
    player.press("Back")
    yield "drills done"
    player.press("Back", "Back", "Past days")
    yield "daily"
    player.press("Back", "Next")
    player.settle()
    yield "title later"
    for stop, presses in (
        ("title's menu", ("Menu",)),
        ("sky", ("Your sky",)),
        ("statistics", ("Back", "Menu", "Statistics")),
        ("unlocks", ("Back", "Menu", "Rewards")),
        ("badges", ("Badges",)),
    ):
        player.press(*presses)
        yield stop
    player.go(routes.Dawn())
    player.wait(6)
    yield "dawn"
    player.press("Play on")
    player.press("Lucky pick")


def tour(player):
    """Yields the name of each stop."""
    player.app.clock.wall = lambda: datetime(2027, 1, 4, 12)
    yield from _first_chapter(player)
    yield from _a_daily_and_its_lessons(player)
    player.open_level(
        "Heyawake", next(each.number for each in tier_levels("heyawake", "medium") if each.puzzle.cols == 10)
    )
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
        ("endless by choice", ("Choose my own",)),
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
    player.wait(player.scene.rush.seconds_left - 6)
    yield "last seconds"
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
    player.press("Back", "Remove these", "Back", "Menu", "My puzzles", "Removed")
    player.settle()
    yield "removed"
    player.press("Back", "Back")
    player.go(routes.EditCopy(tier_levels("heyawake", "medium")[0].puzzle))
    player.settle()
    yield "sound draft"
    player.press("Why?")
    player.settle()
    yield "bottleneck"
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
