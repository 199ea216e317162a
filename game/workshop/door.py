"""The workshop's one door: all that the game can ask of it. The table of scenes names these."""

from game.play.game import Game
from game.ui.scene import Context, Scene
from game.workshop.importing import check_photo, paste, resume_imports, take_drop
from game.workshop.scenes.editor import edit_copy
from game.workshop.scenes.my_puzzles import MyPuzzlesScene
from game.workshop.scenes.share import ShareScene

__all__ = ["MyPuzzlesScene", "check_photo", "paste", "resume_imports", "share", "take_drop"]


def share(context: Context, game: Game) -> Scene:
    return ShareScene(context, game.puzzle, game.marks, context.link(edit_copy, game))
