"""The one table of scenes. Areas reach each other only through it, and each is imported when it is first needed."""

from collections.abc import Callable
from enum import Enum
from pkgutil import resolve_name


class Route(Enum):
    """Each names what is called with the context and the route's arguments. If that returns a scene, it goes on top."""

    HOME = "ui.scenes.menus.title:go_home"
    MENU = "ui.scenes.menus.menu:MenuScene"  # kind, game, restart
    ALBUM = "ui.scenes.menus.album:AlbumScene"  # tab
    SETTINGS = "ui.scenes.menus.settings:SettingsScene"
    RESTORE = "ui.scenes.menus.restore:restore_from"  # path, then
    HELP = "ui.scenes.help.book:HelpScene"  # puzzle, technique
    TOWN = "ui.scenes.journey.town:TownScene"  # kind, waking
    CHAPTER = "ui.scenes.journey.lesson:enter_chapter"  # chapter, board
    LESSON = "ui.scenes.journey.lesson:LessonScene"  # kind
    PRACTICE = "ui.scenes.journey.practice:PracticeScene"  # kind, technique
    PUZZLES = "ui.scenes.puzzles.choice:PuzzlesScene"
    EXPERT = "ui.scenes.puzzles.choice:ExpertScene"
    LEVELS = "ui.scenes.puzzles.level_map:LevelMapScene"  # kind, pack, section
    TODAY = "ui.scenes.puzzles.today:TodayScene"
    NIGHT_RUN = "ui.scenes.night.start:go_out"  # kind
    NIGHTS = "ui.scenes.night.start:NightsScene"
    REVIEW = "ui.scenes.play.review:ReviewScene"  # game
    PAUSE = "ui.scenes.base.waiting:PauseScene"
    # These put a game in the place of all that is open.
    BOARD = "ui.scenes.play.opening:open_board"  # board
    DAILY = "ui.scenes.play.opening:open_daily"  # daily
    REPLAY = "ui.scenes.play.opening:replay"  # key
    GAME = "ui.scenes.play.opening:open_game"  # game
    SAVED_GAME = "ui.scenes.play.opening:open_saved"  # key
    RESUME = "ui.scenes.play.opening:resume"
    IMPORTED = "ui.scenes.play.opening:open_imported"  # opened
    # The workshop has one door.
    WORKSHOP = "workshop.door:MyPuzzlesScene"
    SHARE = "workshop.door:share"  # game
    PASTE = "workshop.door:paste"
    DROP = "workshop.door:take_drop"  # files, lines
    PHOTO = "workshop.door:check_photo"  # data
    UNSAVED_IMPORTS = "workshop.door:resume_imports"

    @property
    def opener(self) -> Callable[..., object]:
        opener: Callable[..., object] = resolve_name(f"game.{self.value}")
        return opener
