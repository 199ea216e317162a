"""The small boards that teach, as games that are not saved."""

from game.generate.generator import Level
from game.hints.difficulty import Grade
from game.hints.ladder import TIERS
from game.play.game import Game, Mode
from game.storage.packs import Entry


def teaching_board(entry: Entry) -> tuple[Game, Level]:
    level = Level(entry.puzzle, entry.picture("solution"), Grade(TIERS[0], 0))
    return Game(entry.puzzle, Mode.PRACTICE, start=entry.picture("marks")), level
