"""One file of the player's folder, saved as changes to whatever it holds by then, so that no copy undoes another."""

from collections.abc import Callable
from typing import Generic

from game.storage.folder import Content, FileType, Folder


class Document(Generic[Content]):
    def __init__(self, folder: Folder, name: str, file_type: FileType[Content]) -> None:
        self.name = name
        self._folder = folder
        self._type = file_type
        # What has not reached the disk yet. The window appends, and the saving thread takes from the front.
        self.changes: list[Callable[[Content | None], Content]] = []
        self._known: bytes | None = None  # The file as this copy last saw it whole.
        self._parsed: Content | None = None  # Spares parsing it again while no other copy has written.

    def load(self) -> Content | None:
        data = self._folder.read(self.name)
        content = self._folder.load(self.name, self._type, data)
        if content is not None and self._known is None:
            self._known = data
        return content

    def save(self) -> None:
        changes = self.changes.copy()
        data = self._folder.read(self.name)
        content = self._parsed if data == self._known else None
        self._parsed = None
        content = content or self._folder.load(self.name, self._type, data)
        if content is None and self._known:  # It was lost under our hands.
            content = self._type.parse(self._known)
        for change in changes:
            content = change(content)
        if content is not None:
            text = self._type.text(content)
            if text != data:
                self._folder.write(self.name, text)
            self._known = text
            self._parsed = content
        del self.changes[: len(changes)]
