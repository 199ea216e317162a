"""Every file is kept twice. This decides what the two copies hold together."""

from contextlib import suppress
from typing import Generic, NamedTuple

from game.storage.fields import DamagedError
from game.storage.save_file import Content, NewerError, SaveFile
from game.words import Words, _

BACKUP_FOLDER = "backup"


class Copies(NamedTuple):
    main: bytes | None
    backup: bytes | None


class Recovered(NamedTuple, Generic[Content]):
    content: Content | None
    data: bytes | None  # The copy that holds just this content, if either does.
    damage: Words | None = None  # What is wrong with the main copy.
    is_from_backup: bool = False


def _main_content(file: SaveFile[Content], main: bytes, backup: bytes | None) -> Content:
    content = file.parse(main)
    if backup and backup.startswith(main) and backup[len(main) :].strip():
        raise DamagedError(_("It is empty or cut off."))
    return content


def _sound_content(file: SaveFile[Content], data: bytes | None) -> Content | None:
    with suppress(DamagedError, NewerError):
        return None if data is None else file.parse(data)
    return None


def _part_before_the_cut(file: SaveFile[Content], data: bytes) -> Content | None:
    """It ends with the last whole line or, where that is inside a list, with the last whole table."""
    parts = (data.rpartition(end)[0] + b"\n[end]" for end in (b"\n", b"\n\n"))
    return next(filter(None, (_sound_content(file, part) for part in parts)), None)


def recovered(file: SaveFile[Content], copies: Copies) -> Recovered[Content]:
    """The backup stands in for a main copy that is lost or damaged. `NewerError` is left to the caller."""
    main, backup = copies
    damage = None
    if main is not None:
        try:
            content = _main_content(file, main, backup)
        except DamagedError as error:
            damage = error.cause
        else:
            # They differ when another computer's file was copied over ours, which then survives only as the backup.
            earlier = None if backup == main or file.is_edited_by_hand else _sound_content(file, backup)
            return Recovered(content, main) if earlier is None else Recovered(file.merged(content, earlier), None)
    spare = _sound_content(file, backup)
    if spare is not None:
        return Recovered(spare, backup, damage, is_from_backup=True)
    return Recovered(_part_before_the_cut(file, main) if main and file.is_useful_in_part else None, None, damage)
