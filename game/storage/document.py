"""One file of the player's folder, saved as changes to whatever it holds by then, so that no copy undoes another."""

from collections.abc import Callable
from typing import Generic

from game.storage.copies import Copies, Recovered
from game.storage.folder import Folder
from game.storage.save_file import Content, SaveFile


class Document(Generic[Content]):
    def __init__(self, folder: Folder, file: SaveFile[Content]) -> None:
        self.file = file
        self._folder = folder
        # These have not reached the disk yet. The window appends, and the saving thread takes from the front.
        self.changes: list[Callable[[Content | None], Content]] = []
        self._known: bytes | None = None  # The file as this copy last saw it whole.
        self._parsed: Content | None = None  # Spares parsing it again while no other copy has written.

    def load(self) -> Content | None:
        found = self._folder.load(self.file, self._folder.read(self.file.name))
        if found.content is not None and self._known is None:
            self._known = found.data or (self.file.text(found.content) if found.damage else None)
        return found.content

    def save(self) -> None:
        """Without changes, it only makes the file and its backup whole and alike."""
        changes = self.changes.copy()
        copies = self._folder.read(self.file.name)
        if not changes and copies.main == copies.backup:
            return
        found = self._present(copies)
        content = found.content
        for change in changes:
            content = change(content)
        if content is not None:
            data = found.data if found.data and not changes else self.file.text(content)
            self._folder.write(self.file.name, data, copies._replace(main=None) if found.damage else copies)
            self._known = data
            self._parsed = content
        del self.changes[: len(changes)]

    def _present(self, copies: Copies) -> Recovered[Content]:
        parsed = self._parsed
        self._parsed = None  # The changes alter it, and they may fail to reach the disk.
        if parsed is not None and copies.main == self._known:
            return Recovered(parsed, self._known)
        found = self._folder.load(self.file, copies)
        if found.content is None and self._known:  # Both copies were lost under our hands.
            return found._replace(content=self.file.parse(self._known))
        return found
