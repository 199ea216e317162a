"""Turns routes into scenes. It imports them all, so the title screen does not wait for it."""

from collections.abc import Callable
from random import Random
from typing import assert_never

from game.content.chapters import Chapter
from game.content.packs import Entry, levels
from game.modes.rush import rush_spec
from game.progression import journey
from game.rules.kinds import KINDS
from game.rules.level import Level
from game.rules.puzzle import Puzzle
from game.storage.bulk_imports import resume_imports
from game.storage.scan_saves import scan_saves
from game.ui import routes
from game.ui.context import Context
from game.ui.scenes.arcade.daily import DailyScene
from game.ui.scenes.arcade.endless import EndlessScene
from game.ui.scenes.arcade.rush_result import RushResultScene
from game.ui.scenes.arcade.rush_run import RushScene
from game.ui.scenes.arcade.rush_start import RushStartScene
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.help.book import HelpScene
from game.ui.scenes.journey.dawn import DawnScene
from game.ui.scenes.journey.decorate import DecorateScene
from game.ui.scenes.journey.lesson import LessonScene
from game.ui.scenes.journey.practice import PracticeScene
from game.ui.scenes.journey.town import TownScene
from game.ui.scenes.journey.trick import TrickScene
from game.ui.scenes.learning.drill_round import DrillRoundScene
from game.ui.scenes.learning.drills import DrillsScene
from game.ui.scenes.learning.review import ReviewScene
from game.ui.scenes.learning.sky import SkyScene
from game.ui.scenes.levels.level_map import LevelMapScene
from game.ui.scenes.levels.library import LibraryScene
from game.ui.scenes.levels.tier import TierScene
from game.ui.scenes.menus.menu import MenuScene
from game.ui.scenes.menus.restore import RestoreScene
from game.ui.scenes.menus.rewards import RewardsScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.scenes.menus.statistics import StatisticsScene
from game.ui.scenes.menus.unfinished import UnfinishedScene
from game.ui.scenes.play.pause import PauseScene
from game.ui.scenes.play.play import PlayScene
from game.ui.shell.importer import Importer
from game.ui.shell.opener import GameOpener
from game.ui.shell.restorer import restore_from
from game.ui.shell.stack import SceneStack
from game.ui.shell.studies import Studies
from game.workshop.editing.draft import Draft
from game.workshop.editing.edits import blank_puzzle
from game.workshop.scenes.bottlenecks import BottleneckScene
from game.workshop.scenes.edit_price import EditPriceScene
from game.workshop.scenes.editor import EditorScene
from game.workshop.scenes.my_puzzles import MyPuzzlesScene
from game.workshop.scenes.picture_check import PictureCheckScene
from game.workshop.scenes.printing import PrintScene
from game.workshop.scenes.rename import RenameScene
from game.workshop.scenes.set_up import SetUpScene
from game.workshop.scenes.share import ShareScene
from game.workshop.scenes.try_out import TryOutScene
from game.workshop.scenes.wishes import WishesScene

_USUAL_SIZE = (10, 10)


class Navigator:
    def __init__(
        self,
        context: Context,
        stack: SceneStack,
        opener: GameOpener,
        random: Random,
        forget_notices: Callable[[], None],
    ) -> None:
        self._context = context
        self._stack = stack
        self._random = random
        self.opener = opener
        self.importer = Importer(context, stack, forget_notices)
        self.studies = Studies(context)

    def catch_up(self) -> None:
        store = self._context.store
        scan_saves(store)
        resume_imports(store, self._context.clock.stamp)
        self.opener.settle_last_win()

    def go(self, route: routes.NavigatorRoute) -> None:
        match route:
            case routes.Back():
                if len(self._stack.all) > 1:
                    self._stack.pop()
                    self._stack.top.resume()
            case routes.Pasted():
                self.importer.paste()
            case routes.IntoChapter(chapter, board):
                self._go_into(chapter, board)
            case routes.RushRun(kind):
                self.opener.when_made(rush_spec(kind, 0), self._begin_rush)
            case routes.NewDraft(kind):
                draft = Draft.of(blank_puzzle(KINDS[kind], *_USUAL_SIZE))
                self.go(routes.EditDraft(draft))
                self.go(routes.SetUp(draft))
            case routes.EditCopy(puzzle):
                self._edit_copy(puzzle)
            case routes.RestoreFrom(path):
                restore_from(self._context, path)
            case routes.LevelMap(kind) | routes.RandomLevel(kind) if not levels(kind):
                self.go(routes.Endless(kind))
            case _ if isinstance(route, routes.GameRoute):
                self.opener.open(route)
            case _:
                self._stack.push(self._scene_for(route))

    def _edit_copy(self, puzzle: Puzzle) -> None:
        """The editor can show the solution, which for an unsolved board has its price."""
        board = self._stack.top
        if isinstance(board, PlayScene) and board.game.puzzle == puzzle and board.has_a_solution_to_spoil:
            self._stack.push(EditPriceScene(self._context, board.game))
        else:
            self.go(routes.EditDraft(Draft.of(puzzle)))

    def _scene_for(self, route: routes.ScreenRoute) -> Scene:
        context = self._context
        match route:
            case routes.Menu(kind, game):
                return MenuScene(context, kind, game)
            case routes.Decorate(chapter):
                return DecorateScene(context, chapter)
            case routes.Dawn():
                return DawnScene(context)
            case routes.Sky(kind):
                return SkyScene(context, kind)
            case routes.Review(game):
                return ReviewScene(context, game)
            case routes.Drills(kind, technique):
                return DrillsScene(context, kind, technique, self._random)
            case routes.DrillRound(questions, answers):
                return DrillRoundScene(context, questions, answers)
            case routes.Town(kind, waking):
                return TownScene(context, kind, waking)
            case routes.Library():
                return LibraryScene(context)
            case routes.LevelMap(kind, pack):
                return LevelMapScene(context, kind, pack)
            case routes.Rewards():
                return RewardsScene(context)
            case routes.Lesson(kind):
                return LessonScene(context, kind)
            case routes.Practice(kind, technique):
                return PracticeScene(context, kind, technique)
            case routes.TierComplete(entry):
                return TierScene(context, entry)
            case routes.Dailies():
                return DailyScene(context)
            case routes.Endless(kind):
                return EndlessScene(context, kind)
            case routes.RushStart(kind):
                return RushStartScene(context, kind)
            case routes.RushResult():
                return RushResultScene(context, route)
            case routes.MyPuzzles():
                return MyPuzzlesScene(context)
            case routes.Unfinished():
                return UnfinishedScene(context)
            case routes.Share(puzzle, marks):
                return ShareScene(context, puzzle, marks)
            case routes.Rename(title, author, rename):
                return RenameScene(context, title, author, rename)
            case routes.Print(puzzles):
                return PrintScene(context, puzzles)
            case routes.EditDraft(draft, is_correction):
                return EditorScene(context, draft, is_correction)
            case routes.PictureCheck(data):
                return PictureCheckScene(context, data)
            case routes.SetUp(draft):
                return SetUpScene(context, draft)
            case routes.DraftWishes(draft):
                return WishesScene(context, draft)
            case routes.TestPlay(draft):
                return TryOutScene(context, draft)
            case routes.Bottlenecks(level, bottlenecks):
                return BottleneckScene(context, level, bottlenecks)
            case routes.Help(puzzle, technique):
                return HelpScene(context, puzzle, technique)
            case routes.Statistics():
                return StatisticsScene(context)
            case routes.Settings():
                return SettingsScene(context)
            case routes.Pause():
                return PauseScene(context)
            case routes.Restore():
                return RestoreScene(context)
        assert_never(route)

    def _go_into(self, chapter: Chapter, board: Entry | None) -> None:
        progress = self._context.store.progress
        is_new = not journey.is_begun(chapter, progress) and not any(
            entry.key in progress.unfinished for entry in chapter.boards
        )
        if chapter.place == 1 and is_new:
            self.go(routes.Lesson(chapter.kind))
        elif is_new and board in (None, chapter.boards[0]):
            self._stack.push(TrickScene(self._context, chapter))
        else:
            self.go(routes.PackLevel(board or journey.board_to_play(chapter, progress)))

    def _begin_rush(self, level: Level) -> None:
        if isinstance(self._stack.top, RushResultScene):
            self._stack.pop()
        self._stack.push(RushScene(self._context, level))
