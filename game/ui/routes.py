"""Where a scene can send the player. A route is data; only the shell knows what stands behind it."""

from dataclasses import dataclass

from game.editing.draft import Draft
from game.formats.building import Opened
from game.play.game import Game
from game.rules.puzzle import Puzzle
from game.storage.packs import Entry


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class Quit:
    pass


# Screens that open over the present one


@dataclass(frozen=True)
class Menu:
    game: Game


@dataclass(frozen=True)
class Home:
    kind: str  # The one that was played last.


@dataclass(frozen=True)
class LevelMap:
    kind: str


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
class Daily:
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
    when: str
    solved: int
    is_record: bool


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
class ClassicLevel:
    entry: Entry


@dataclass(frozen=True)
class RandomLevel:
    kind: str


@dataclass(frozen=True)
class ContinueKind:
    kind: str


@dataclass(frozen=True)
class AfterLesson:
    """The board that the player had begun, else the kind's easiest unsolved level."""

    kind: str


@dataclass(frozen=True)
class SavedGame:
    key: str


@dataclass(frozen=True)
class Replay:
    game: Game


@dataclass(frozen=True)
class DailyPuzzle:
    kind: str


@dataclass(frozen=True)
class EndlessPuzzle:
    kind: str
    side: int
    tier: str


@dataclass(frozen=True)
class Imported:
    opened: Opened


@dataclass(frozen=True)
class Pasted:
    """Whatever the clipboard holds."""


ScreenRoute = (
    Menu | Home | LevelMap | Lesson | Practice | TierComplete | Daily | Endless | RushStart | RushRun | RushResult
    | MyPuzzles | Unfinished | Share | Print | EditDraft | SetUp | TestPlay | Help | Statistics | Settings | Pause
)  # fmt: skip
GameRoute = (
    Resume | ClassicLevel | RandomLevel | ContinueKind | AfterLesson | SavedGame | Replay | DailyPuzzle
    | EndlessPuzzle | Imported | Pasted
)  # fmt: skip
Route = Back | Quit | NewDraft | EditCopy | ScreenRoute | GameRoute
