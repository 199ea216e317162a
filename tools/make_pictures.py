"""Sets the boards that the drawings lack, or checks drawings. A board stays for as long as it suits its drawing."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from game.content import packs
from game.content.chapters import chapters
from game.content.drawings import DRAWINGS, Drawing, read_drawing
from game.formats.record import Record
from game.rules.level import Level
from tools.pack_files import pack_record, stored_record, write_pack
from tools.pictures.chapters import chapter_board
from tools.pictures.checks import MOST_LIKENESS, drawing_faults, estimate, likeness, subject_share
from tools.pictures.dailies import daily_level
from tools.pictures.glass import Glass
from tools.pictures.proofs import fit_faults
from tools.pictures.sheet import window, write_sheet

_SLOTS = "*/[0-9][0-9]-[0-9].toml"


class Wanted(NamedTuple):
    """This is one board that a drawing must have."""

    pack: str
    kind: str
    place: Record  # As `pack_record` takes it.
    make: Callable[[Glass, Random], Level | None]


def _slot_of(path: Path) -> str:
    return f"{path.resolve().parent.name}/{path.stem}"


def _wanted_for(slot: str) -> list[Wanted]:
    folder, name = slot.split("/")
    group, member = map(int, name.split("-"))
    if folder == packs.JOURNEY:
        chapter = chapters()[group - 1]
        place = {"technique": chapter.technique, "drawing": slot}
        return [Wanted(folder, chapter.kind, place, partial(chapter_board, chapter, member))]
    day = 7 * (group - 1) + member - 1
    return [
        Wanted(
            packs.DAILY,
            kind,
            {"number": packs.daily_number(day, kind, is_tough), "drawing": slot},
            partial(daily_level, kind, is_tough, member - 1),
        )
        for kind, is_tough in packs.DAILY_CHOICES
    ]


def _read(path: Path) -> Drawing | str:
    """Returns the drawing, or what is wrong with its file."""
    try:
        drawing = read_drawing(path.read_text(encoding="utf-8"))
    except KeyError as key:
        return f"it has no {key}"
    except (OSError, ValueError, IndexError, AttributeError) as error:
        return str(error)
    return "; ".join(drawing_faults(drawing)) or drawing


def _check(paths: list[Path]) -> Iterator[str]:
    """Prints each drawing's figures, and yields the faults."""
    everything = {_slot_of(path): _read(path) for path in (*DRAWINGS.glob(_SLOTS), *paths)}
    drawings = {slot: drawing for slot, drawing in everything.items() if isinstance(drawing, Drawing)}
    for path in paths:
        slot = _slot_of(path)
        if not (drawing := drawings.get(slot)):
            yield f"{slot}: {everything[slot]}"
            continue
        glass = Glass(drawing)
        wanted = _wanted_for(slot if path.resolve().match(f"drawings/{_SLOTS}") else "daily/01-1")
        estimates = [estimate(glass, kind) for kind in dict.fromkeys(board.kind for board in wanted)]
        figures = ", ".join(each.figures for each in estimates)
        print(f"{slot} {drawing.name}: {drawing.cols}x{drawing.rows}, subject {subject_share(drawing):.0%}, {figures}")
        yield from (f"{slot}: {each.fault}" for each in estimates if each.fault)
        for other_slot, other in drawings.items():
            if other_slot != slot and (other.names.english == drawing.names.english):
                yield f"{slot}: {other_slot} has the same name"
            if other_slot != slot and likeness(drawing, other) > MOST_LIKENESS:
                yield f"{slot}: it is {likeness(drawing, other):.0%} like {other_slot}"


class Pictures:
    """These are the picture boards of both packs, each under its slot and its number among the dailies."""

    def __init__(self, is_anew: bool, seed: str) -> None:
        entries = (entry for entry in (*packs.journey(), *packs.listed_as(packs.DAILY)) if "drawing" in entry.fields)
        stored = {(entry.fields["drawing"], entry.fields.get("number", 0)): entry for entry in entries}
        self._records = {key: stored_record(entry) for key, entry in stored.items()}
        self._reusable = {} if is_anew else stored
        self._seed = seed
        self._unwritten: set[str] = set()

    def set_on(self, path: Path) -> Iterator[str]:
        """Sets the boards that a drawing lacks, and yields what could not be done."""
        slot = _slot_of(path)
        drawing = _read(path)
        if isinstance(drawing, str):
            yield f"{slot}: {drawing}"
            return
        glass = Glass(drawing)
        for wanted in _wanted_for(slot):
            key = (slot, wanted.place.get("number", 0))
            old = self._reusable.get(key)
            if old and not any(fit_faults(glass, old.puzzle, old.picture("solution"))):
                continue
            started = process_time()
            if level := wanted.make(glass, Random(f"{key} {self._seed}")):
                self._records[key] = pack_record(level, wanted.place)
                self._unwritten.add(wanted.pack)
                print(f"{slot}: {wanted.kind}, {level.grade.tier}, {process_time() - started:.1f} s", flush=True)
            else:
                yield f"{slot}: no {wanted.kind} board was found; try another --seed, or a plainer drawing"

    def write(self) -> None:
        for pack in self._unwritten:
            plain = [stored_record(entry) for entry in packs.listed_as(pack) if "drawing" not in entry.fields]
            pictures = [record for (slot, _number), record in sorted(self._records.items()) if slot.startswith(pack)]
            write_pack(pack, plain + pictures)
        self._unwritten.clear()


def _set_boards(paths: list[Path], options: Namespace) -> Iterator[str]:
    """Writes the packs after each house or week, so that a later run goes on from there."""
    pictures = Pictures(options.anew, options.seed)
    for _house_or_week, group in groupby(paths, lambda path: _slot_of(path).partition("-")[0]):
        for path in group:
            yield from pictures.set_on(path)
        pictures.write()


def _draw_sheet(paths: list[Path], options: Namespace) -> None:
    tiles = []
    for path in paths:
        if isinstance(drawing := _read(path), Drawing):
            tiles.append((window(drawing), path.stem if options.no_names else f"{path.stem} {drawing.name}"))
    if tiles:
        write_sheet(options.sheet, tiles)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a drawing (default: all)")
    parser.add_argument("--check", action="store_true", help="set nothing, but say whether the drawings will do")
    parser.add_argument("--sheet", type=Path, metavar="PNG", help="set nothing, but draw the finished windows")
    parser.add_argument("--no-names", action="store_true", help="leave the names off the sheet")
    parser.add_argument("--anew", action="store_true", help="also replace boards that suit their drawings")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    paths = options.files or sorted(DRAWINGS.glob(_SLOTS))
    if options.sheet:
        _draw_sheet(paths, options)
        if not options.check:
            return
    has_failed = False
    for fault in _check(paths) if options.check else _set_boards(paths, options):
        print(f"FAULT {fault}", flush=True)
        has_failed = True
    raise SystemExit(has_failed)


if __name__ == "__main__":
    main()
