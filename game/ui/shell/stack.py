"""The stack of scenes. The top one gets the input and the time."""

from game.ui.graphics.canvas import Screen
from game.ui.scenes.base.scene import Scene
from game.ui.widgets.controls import NOWHERE
from game.ui.widgets.frame import Frame

_DIMMING = 0.5


class Stack:
    def __init__(self) -> None:
        self.all: list[Scene] = []
        self.has_changed = False

    @property
    def top(self) -> Scene:
        return self.all[-1]

    @property
    def _visible(self) -> list[Scene]:
        return self.all[max(at for at, scene in enumerate(self.all) if not scene.is_overlay) :]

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
        for scene in self._visible:
            frame.controls, frame.pointer = [], pointer if scene is self.top else NOWHERE
            if scene.is_overlay:
                frame.dim(_DIMMING)
            scene.draw(frame)
