"""Where a scene can send the player. A route is data; only the shell knows what stands behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, dataclass_transform

from game.content.chapters import Chapter, chapters
from game.content.packs import CLASSIC, Entry
from game.formats.opened import Opened
from game.play.game import Game
from game.play.mode import Destination, GeneratedBoard, Mode, Place
from game.progression import progress
from game.rules.level import Level
from game.rules.puzzle import Puzzle
from game.workshop.editing.draft import Draft

if TYPE_CHECKING:  # The title screen does not wait for the engine.
    from game.progression.drills import Drill
    from game.review.questions import Question
    from game.review.rounds import Answer
    from game.workshop.editing.diagnosis import Bottleneck

Shape = TypeVar("Shape")


@dataclass_transform()
def _route(shape: type[Shape]) -> type[Shape]:
    """Routes are never compared or printed, and making those methods for so many would slow each start."""
    return dataclass(shape, eq=False, repr=False)


@_route
class Back:
    pass


@_route
class Quit:
    pass


@_route
class Home:
    """The title screen takes the place of all that is open."""


@_route
class IntoChapter:
    """It leads into a chapter: to its lesson if that is due, else this board or its next."""

    chapter: Chapter
    board: Entry | None = None


# Screens that open over the present one


@_route
class Menu:
    kind: str
    game: Game | None = None  # The board on screen, if there is one.


@_route
class Town:
    kind: str = ""  # Without one, the district in which the Journey goes on.
    waking: Chapter | None = None  # The house that has just been lit.


@_route
class Decorate:
    chapter: Chapter  # What is chosen goes in front of its house.


@_route
class Dawn:
    pass


@_route
class Sky:
    kind: str


@_route
class Review:
    game: Game


@_route
class Drills:
    kind: str
    technique: str = ""


@_route
class DrillRound:
    questions: "list[tuple[Question, Drill | None]]"
    answers: "list[Answer]"  # The round adds to it.


@_route
class Library:
    pass


@_route
class Rewards:
    pass


@_route
class LevelMap:
    kind: str
    pack: str = CLASSIC


@_route
class Lesson:
    kind: str


@_route
class Practice:
    kind: str
    technique: str


@_route
class TierComplete:
    entry: Entry


@_route
class Dailies:
    pass


@_route
class Endless:
    kind: str


@_route
class RushStart:
    kind: str


@_route
class RushRun:
    kind: str


@_route
class RushResult:
    kind: str
    run: progress.RushRun
    board_points: int
    is_record: bool
    is_time_up: bool


@_route
class MyPuzzles:
    pass


@_route
class Unfinished:
    pass


@_route
class Share:
    puzzle: Puzzle
    marks: str


@_route
class Print:
    puzzles: tuple[Puzzle, ...]


@_route
class Rename:
    title: str
    author: str
    rename: Callable[[str, str], None]


@_route
class NewDraft:
    kind: str


@_route
class EditCopy:
    puzzle: Puzzle


@_route
class EditDraft:
    draft: Draft
    is_correction: bool = False  # The player means to solve it, so the editor keeps its findings to itself.


@_route
class PictureCheck:
    data: bytes  # Of a picture's file.


@_route
class SetUp:
    draft: Draft


@_route
class DraftWishes:
    draft: Draft


@_route
class TestPlay:
    draft: Draft


@_route
class Bottlenecks:
    level: Level
    bottlenecks: "tuple[Bottleneck, ...]"


@_route
class Help:
    puzzle: Puzzle  # The rules are shown as they hold for it.
    technique: str = ""


@_route
class Statistics:
    pass


@_route
class Settings:
    pass


@_route
class Pause:
    pass


@_route
class Restore:
    pass


# Games, which take the place of all that is open


@_route
class Resume:
    """It opens the unfinished game, else a random level that fits the player."""


@_route
class PackLevel:
    entry: Entry


@_route
class RandomLevel:
    kind: str


@_route
class AfterLesson:
    """It opens the board that the player had begun, else the next of the kind's first chapter."""

    kind: str


@_route
class SavedGame:
    key: str


@_route
class Replay:
    game: Game


@_route
class Generated:
    """It opens a generated board of any mode. The player waits for it, unless it was made ahead."""

    board: GeneratedBoard


@_route
class Imported:
    opened: Opened


@_route
class RestoreFrom:
    path: Path


@_route
class Pasted:
    """It opens whatever the clipboard holds."""


ScreenRoute = (
    Menu | Town | Library | LevelMap | Lesson | Practice | TierComplete | Dailies | Endless | RushStart | RushResult
    | MyPuzzles | Unfinished | Share | Print | Rename | EditDraft | SetUp | DraftWishes | TestPlay | Bottlenecks
    | Help | Statistics | Rewards
    | Settings | Pause | Restore | Decorate | Dawn | Sky | Review | Drills | DrillRound | PictureCheck
)  # fmt: skip
GameRoute = (
    Resume | PackLevel | RandomLevel | AfterLesson | SavedGame | Replay | Generated | Imported
)  # fmt: skip
NavigatorRoute = Back | RestoreFrom | Pasted | IntoChapter | RushRun | NewDraft | EditCopy | ScreenRoute | GameRoute
Route = Quit | Home | NavigatorRoute


def route_to(destination: Destination, kind: str, mode: Mode | None = None) -> Route:
    """Finds the route for what a mode offers. `mode` is that of the board on screen, if there is one."""
    if isinstance(destination, Entry):
        return PackLevel(destination)
    if isinstance(destination, GeneratedBoard):
        return Generated(destination)
    entry = mode.entry if mode else None
    places: dict[Place, Route] = {
        Place.HOME: Home(),
        Place.TOWN: Town(kind if chapters(kind) else ""),
        Place.WAKING_HOUSE: Town(kind, mode.chapter if mode else None),
        Place.LIBRARY: Library(),
        Place.LEVEL_MAP: LevelMap(kind, entry.pack if entry else CLASSIC),
        Place.TIER_COMPLETE: TierComplete(entry) if entry else Library(),
        Place.RANDOM_LEVEL: RandomLevel(kind),
        Place.DAILIES: Dailies(),
        Place.ENDLESS_START: Endless(kind),
        Place.RUSH_START: RushStart(kind),
        Place.DRILLS: Drills(kind),
    }
    return places[destination]
