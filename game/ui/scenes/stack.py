"""The stack of scenes."""

from game.ui.graphics.canvas import Canvas
from game.ui.scenes.scene import Scene

_DIMMING = 0.5


class Stack:
    def __init__(self) -> None:
        self.all: list[Scene] = []
        self.has_changed = False

    @property
    def active(self) -> Scene:
        return next(scene for scene in reversed(self.all) if scene.is_modal)

    def push(self, scene: Scene) -> None:
        if self.all and scene.is_modal:
            self.active.suspend()
        self.all.append(scene)
        self.has_changed |= scene.is_modal

    def pop(self) -> None:
        self.all.pop().close()
        self.has_changed = True

    def swap(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def clear(self) -> None:
        while self.all:
            self.pop()

    def update(self) -> None:
        """The active scene, and those that lie over it."""
        for scene in self.all[self.all.index(self.active) :]:
            scene.update()

    def draw(self, canvas: Canvas) -> None:
        controls, pointer, active = canvas.controls, canvas.controls.pointer, self.active
        first = max(at for at, scene in enumerate(self.all) if not scene.is_overlay)
        controls.pointer = (-1, -1)  # Nothing lights up behind a dialog.
        for scene in self.all[first:]:
            if scene is active:
                controls.pointer = pointer
            if scene.is_modal:
                controls.shown = []
                if scene.is_overlay:
                    canvas.dim(_DIMMING)
            scene.draw(canvas)
