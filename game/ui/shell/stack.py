"""The stack of scenes. The top one gets the input and the time."""

from pygame import FRect

from game.play.puzzle_pool import PuzzleSpec
from game.ui.graphics.canvas import Screen
from game.ui.scenes.base.scene import Scene
from game.ui.town.sky import draw_dimmed_sky
from game.ui.widgets.controls import NOWHERE
from game.ui.widgets.frame import Frame

_DIMMING = 0.5


class SceneStack:
    def __init__(self) -> None:
        self.all: list[Scene] = []
        self.has_changed = False

    @property
    def top(self) -> Scene:
        return self.all[-1]

    @property
    def _visible(self) -> list[Scene]:
        topmost_opaque = max(at for at, scene in enumerate(self.all) if not scene.is_overlay)
        return self.all[topmost_opaque:]

    @property
    def district(self) -> str:
        return next((scene.district for scene in reversed(self.all) if scene.district), "")

    def tune(self, chosen: str) -> str:
        """The player's choice takes the place of the districts' own."""
        scene = next((scene for scene in reversed(self.all) if scene.tune or scene.district), self.top)
        return scene.tune or chosen or scene.district

    @property
    def orders(self) -> dict[PuzzleSpec, int]:
        """These are the puzzles that the scenes want kept ready, those of the top scene first."""
        orders: dict[PuzzleSpec, int] = {}
        for scene in reversed(self.all):
            for spec, count in scene.orders.items():
                orders.setdefault(spec, count)
        return orders

    def push(self, scene: Scene) -> None:
        if self.all:
            self.top.suspend()
        self.all.append(scene)
        self.has_changed = True

    def pop(self) -> None:
        self.top.suspend()
        self.all.pop().close()
        self.has_changed = True

    def clear(self) -> None:
        while self.all:
            self.pop()

    def lay_out(self, screen: Screen) -> None:
        for scene in self._visible:
            scene.lay_out(screen)

    def draw(self, frame: Frame) -> None:
        pointer = frame.pointer
        if not self._visible[0].draws_own_sky:
            draw_dimmed_sky(frame, self.district)
        for scene in self._visible:
            frame.controls = []
            frame.writing = []
            frame.pointer = pointer if scene is self.top else NOWHERE
            if scene.is_overlay:
                frame.dim(_DIMMING)
                frame.board = FRect()
                frame.beside_board = FRect()
                frame.drifts = False
            scene.draw(frame)
