"""`shakawake levels`"""

from argparse import ArgumentParser, Namespace

from game.cli.descriptions import size_and_grade
from game.cli.output import answer
from game.content import packs
from game.content.chapters import chapter_of
from game.generate.themes import themes_of
from game.rules.kinds import KINDS, kind_named

SUMMARY = "list the shipped levels"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", metavar="KIND", nargs="?", help=", ".join(KINDS))
    names = (*packs.PACKS, packs.DAILY)
    parser.add_argument("--pack", type=str.lower, choices=names, default=packs.CLASSIC, help="(default: classic)")


def run(options: Namespace) -> None:
    kinds = [kind_named(options.kind).name] if options.kind else KINDS
    for entry in packs.levels_in(options.pack, kinds):
        _list_level(options, entry)


def _list_level(options: Namespace, entry: packs.Entry) -> None:
    level = entry.level
    data = packs.level_record(level) | {"number": entry.number}
    notes = [size_and_grade(level)]
    if entry.pack != packs.CLASSIC:
        themes = themes_of(level.puzzle, level.solution)
        data |= {"themes": themes}
        notes = [entry.kind, *notes, *themes]
    if chapter := chapter_of(entry):
        is_boss = entry == chapter.boards[-1]
        in_house = entry in chapter.boards
        data |= {"chapter": chapter.number, "technique": chapter.technique, "boss": is_boss, "in_house": in_house}
        place = f"chapter {chapter.number} ({chapter.technique})"
        notes.insert(1, f"boss of {place}" if is_boss else place if in_house else f"practice for {place}")
    if entry.pack == packs.DAILY:
        data |= {"day": entry.day}
        notes.insert(1, f"day {entry.day}")
    if entry.drawing:
        data |= {"drawing": entry.drawing.record()}
        notes.append("a picture")  # Its name would spoil it.
    answer(options, data, lambda: f"{entry.address:16}{', '.join(notes)}")
