"""Where a scene can send the player. A route is data; only the shell knows what stands behind it."""

from dataclasses import dataclass

from game.editing.draft import Draft
from game.formats.building import Opened
from game.play.daily import Daily
from game.play.game import Game
from game.play.supply import Terms
from game.rules.puzzle import Puzzle
from game.storage import progress
from game.storage.chapters import Chapter
from game.storage.packs import CLASSIC, Entry


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class Quit:
    pass


@dataclass(frozen=True)
class Home:
    """The title screen, in place of all that is open."""


@dataclass(frozen=True)
class Onward:
    """Into a chapter: its lesson if that is due, else this board or its next."""

    chapter: Chapter
    board: Entry | None = None


# Screens that open over the present one


@dataclass(frozen=True)
class Menu:
    game: Game


@dataclass(frozen=True)
class Town:
    kind: str = ""  # Without one, the district in which the Journey goes on.
    waking: Chapter | None = None  # The house that has just been lit.


@dataclass(frozen=True)
class Library:
    pass


@dataclass(frozen=True)
class Rewards:
    pass


@dataclass(frozen=True)
class LevelMap:
    kind: str
    pack: str = CLASSIC


@dataclass(frozen=True)
class Lesson:
    kind: str


@dataclass(frozen=True)
class Practice:
    kind: str
    technique: str


@dataclass(frozen=True)
class TierComplete:
    entry: Entry


@dataclass(frozen=True)
class Dailies:
    pass


@dataclass(frozen=True)
class Endless:
    kind: str


@dataclass(frozen=True)
class RushStart:
    kind: str


@dataclass(frozen=True)
class RushRun:
    kind: str


@dataclass(frozen=True)
class RushResult:
    kind: str
    run: progress.RushRun
    board_points: int
    is_record: bool
    is_time_up: bool


@dataclass(frozen=True)
class MyPuzzles:
    pass


@dataclass(frozen=True)
class Unfinished:
    pass


@dataclass(frozen=True)
class Share:
    puzzle: Puzzle
    marks: str


@dataclass(frozen=True)
class Print:
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class NewDraft:
    kind: str


@dataclass(frozen=True)
class EditCopy:
    puzzle: Puzzle


@dataclass(frozen=True)
class EditDraft:
    draft: Draft


@dataclass(frozen=True)
class SetUp:
    draft: Draft


@dataclass(frozen=True)
class TestPlay:
    puzzle: Puzzle


@dataclass(frozen=True)
class Help:
    puzzle: Puzzle  # The rules are shown as they hold for it.
    technique: str = ""


@dataclass(frozen=True)
class Statistics:
    pass


@dataclass(frozen=True)
class Settings:
    pass


@dataclass(frozen=True)
class Pause:
    pass


# Games, which take the place of all that is open


@dataclass(frozen=True)
class Resume:
    """The unfinished game, else a random level near the last one."""


@dataclass(frozen=True)
class PackLevel:
    entry: Entry


@dataclass(frozen=True)
class RandomLevel:
    kind: str


@dataclass(frozen=True)
class AfterLesson:
    """The board that the player had begun, else the next of the kind's first chapter."""

    kind: str


@dataclass(frozen=True)
class SavedGame:
    key: str


@dataclass(frozen=True)
class Replay:
    game: Game


@dataclass(frozen=True)
class DailyPuzzle:
    daily: Daily


@dataclass(frozen=True)
class EndlessPuzzle:
    terms: Terms
    ends_run: bool = False


@dataclass(frozen=True)
class Imported:
    opened: Opened


@dataclass(frozen=True)
class Pasted:
    """Whatever the clipboard holds."""


ScreenRoute = (
    Menu | Town | Library | LevelMap | Lesson | Practice | TierComplete | Dailies | Endless | RushStart | RushResult
    | MyPuzzles | Unfinished | Share | Print | EditDraft | SetUp | TestPlay | Help | Statistics | Rewards | Settings
    | Pause
)  # fmt: skip
GameRoute = (
    Resume | PackLevel | RandomLevel | AfterLesson | SavedGame | Replay | DailyPuzzle
    | EndlessPuzzle | Imported | Pasted
)  # fmt: skip
Way = Back | Home | Onward | RushRun | NewDraft | EditCopy | ScreenRoute | GameRoute
Route = Quit | Way
