"""Turns routes into scenes."""

import os
from random import Random
from typing import assert_never

from game.editing.draft import Draft
from game.editing.edits import blank_puzzle
from game.generate.generator import Level
from game.play.rush import RUSH_AHEAD, rush_terms
from game.play.supply import PuzzleSupply, random_recipes
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.storage.packs import levels
from game.ui import routes
from game.ui.context import Context
from game.ui.scenes.arcade.daily import DailyScene
from game.ui.scenes.arcade.endless import EndlessScene
from game.ui.scenes.arcade.making import MakingScene
from game.ui.scenes.arcade.rush_run import RushScene
from game.ui.scenes.arcade.rush_start import RushStartScene
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.journey.lesson import LessonScene
from game.ui.scenes.journey.level_map import LevelMapScene
from game.ui.scenes.journey.practice import PracticeScene
from game.ui.scenes.journey.tier import TierScene
from game.ui.scenes.menus.help import HelpScene
from game.ui.scenes.menus.home import HomeScene
from game.ui.scenes.menus.menu import MenuScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.scenes.menus.statistics import StatisticsScene
from game.ui.scenes.menus.unfinished import UnfinishedScene
from game.ui.scenes.play.pause import PauseScene
from game.ui.scenes.workshop.editor import EditorScene
from game.ui.scenes.workshop.my_puzzles import MyPuzzlesScene
from game.ui.scenes.workshop.printing import PrintScene
from game.ui.scenes.workshop.set_up import SetUpScene
from game.ui.scenes.workshop.share import ShareScene
from game.ui.scenes.workshop.try_out import TryOutScene
from game.ui.shell.opener import GameOpener
from game.ui.shell.stack import Stack

_USUAL_SIZE = (10, 10)


class Navigator:
    def __init__(self, context: Context, stack: Stack, opener: GameOpener, random: Random) -> None:
        self._context, self._stack, self._opener, self._random = context, stack, opener, random

    def go(
        self, route: routes.Back | routes.NewDraft | routes.EditCopy | routes.ScreenRoute | routes.GameRoute
    ) -> None:
        match route:
            case routes.Back():
                if len(self._stack.all) > 1:
                    self._stack.pop()
                    self._stack.top.resume()
            case routes.NewDraft(kind):
                draft = self._draft_of(blank_puzzle(KINDS[kind], *_USUAL_SIZE))
                self.go(routes.EditDraft(draft))
                self.go(routes.SetUp(draft))
            case routes.EditCopy(puzzle):
                self.go(routes.EditDraft(self._draft_of(puzzle)))
            case routes.LevelMap(kind) | routes.RandomLevel(kind) | routes.ContinueKind(kind) if not levels(kind):
                self.go(routes.Endless(kind))
            case _ if isinstance(route, routes.GameRoute):
                self._opener.open(route)
            case _:
                self._stack.push(self._scene_for(route))

    def _draft_of(self, puzzle: Puzzle) -> Draft:
        return Draft(f"draft{os.urandom(6).hex()}", [puzzle])

    def _scene_for(self, route: routes.ScreenRoute) -> Scene:
        context = self._context
        match route:
            case routes.Menu(game):
                return MenuScene(context, game)
            case routes.Home(kind):
                return HomeScene(context, kind)
            case routes.LevelMap(kind):
                return LevelMapScene(context, kind)
            case routes.Lesson(kind):
                return LessonScene(context, kind)
            case routes.Practice(kind, technique):
                return PracticeScene(context, kind, technique)
            case routes.TierComplete(entry):
                return TierScene(context, entry)
            case routes.Daily():
                return DailyScene(context)
            case routes.Endless(kind):
                return EndlessScene(context, kind)
            case routes.RushStart(kind):
                return RushStartScene(context, kind, None)
            case routes.RushResult(kind):
                return RushStartScene(context, kind, route)
            case routes.RushRun(kind):
                return self._making_rush(kind)
            case routes.MyPuzzles():
                return MyPuzzlesScene(context)
            case routes.Unfinished():
                return UnfinishedScene(context)
            case routes.Share(puzzle, marks):
                return ShareScene(context, puzzle, marks)
            case routes.Print(puzzles):
                return PrintScene(context, puzzles)
            case routes.EditDraft(draft):
                return EditorScene(context, draft)
            case routes.SetUp(draft):
                return SetUpScene(context, draft)
            case routes.TestPlay(puzzle):
                return TryOutScene(context, puzzle)
            case routes.Help(puzzle, technique):
                return HelpScene(context, puzzle, technique)
            case routes.Statistics():
                return StatisticsScene(context)
            case routes.Settings():
                return SettingsScene(context)
            case routes.Pause():
                return PauseScene(context)
        assert_never(route)

    def _making_rush(self, kind: str) -> Scene:
        supply = PuzzleSupply(self._context.jobs, random_recipes(kind, rush_terms, self._random), RUSH_AHEAD)

        def begin(level: Level) -> None:
            self._stack.pop()  # The wait.
            self._stack.pop()  # The start page, which comes back with the run's result.
            self._stack.push(RushScene(self._context, supply, level))

        return MakingScene(self._context, supply, supply.close, begin)
